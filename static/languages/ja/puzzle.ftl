pz-title = 日替わりパズル
pz-page-title = Schmorter Speedwayの日替わりパズル
pz-page-about = 相手がどう動いても、1位でゴールしよう。ループレースのパズルを毎日1問お届け。
pz-task-label = お題
pz-home = ホーム
pz-menu = メニュー
pz-read-board = 盤面を読む
pz-sound = サウンド
pz-glue = タイヤを接着
pz-glue-hint = この画面のアニメーションを止めます。
pz-rookie = ルーキー
pz-missing = パズルがありません

pz-task = 相手がどう動いても、{ $moves }手で1位ゴールを決めよう。
pz-right = 正解！あと{ $moves }手。
pz-hinted = 盤面にルートを出しました。「決定」で進みます。
pz-progress = { $moves }手中{ $made }手
pz-hint = ヒント
pz-watch-again = リプレイ
pz-play-again = もう一度遊ぶ

pz-wrong = おしい！
pz-watch = 相手の返し手を見てみよう。
pz-beaten = ライバルが先にゴールしてしまいます。
pz-boxed-in = 立ち往生して、この周はやり直しです。
pz-out-of-moves = { $moves }手使っても、ゴールに届きません。
pz-retry = 再挑戦
pz-solved = クリア！
pz-share = シェア
pz-next-lesson = 次へ
pz-to-puzzle = パズルへ

pz-result-tries =
    { $tries ->
        [1] 一発クリア！
       *[other] { $tries }回目でクリア。
    }
pz-result-hints = ヒント{ $hints }回。
pz-result-streak = 連続記録{ $days }日。
pz-share-heading = あなたの結果
pz-share-title = Schmorter Speedway { $day }のパズル：{ $moves }手で勝て！
pz-copy = コピー
pz-send = 送る
pz-copied = 結果をコピーしました。
pz-copy-by-hand = 結果を選択しました。手動でコピーしてください。

pz-archive = 過去のパズル
pz-archive-about =
    { $days ->
        [0] 週末に近づくほど難しくなります。今日の問題を解いて、連続記録を始めよう。
       *[other] 週末に近づくほど難しくなります。連続記録は{ $days }日です。
    }
pz-today = 今日
pz-archive-solved = クリア
pz-archive-tried = 挑戦中
pz-archive-earlier = 前の週
pz-archive-later = 次の週
pz-archive-date = 日付を選ぶ

pz-lessons = レッスン
pz-lessons-offer = ループレースは初めて？1分のレッスン3つで、基本はばっちり。
pz-lessons-start = はじめる
pz-lessons-skip = あとで
pz-lesson-of = レッスン { $lesson }/{ $lessons }
pz-lesson-finish = さあ、ゴールしよう。
pz-steps = ぴったり動く
pz-steps-first = 1位は1マス、2位はぴったり2マス動きます。横移動も1マスです。2位のままでいられる光るマスをタップしよう。
pz-steps-second = まだ2位なので、また2マス。横に並ぼう。同じ列なら、内側の車が先に動けます。
pz-steps-moral = 後ろにいれば多く動ける。抜くのは最後の最後で！
pz-blocking = ブロック
pz-blocking-first = 今は先頭なので、動けるのは1マスだけ。ライバル2台が迫っています。横に動いて道をふさごう。
pz-blocking-second = 速いライバルを回り道させました。今度は2位なので2マス。ゴールしよう！
pz-blocking-moral = 車はすり抜けられない。前への1マスより、横への1マスが効くことも。
pz-boxing = 閉じこめる
pz-boxing-first = 動ききれない車は、その周をやり直し。後ろの車の逃げ道をふさごう。
pz-boxing-second = ライバルは立ち往生して、スタートへレッカー移動！さあ、ゴールへ。
pz-boxing-moral = バリケードは心強い味方。やり返されないように注意！

refused-bad-date = 日付が正しくありません。2026-12-25のように年、月、日を書いてください。
refused-puzzle-not-out = その日のパズルは、まだ公開前です。
refused-try-over = その挑戦は{ $move }手目で終わっています。
refused-try-spot = { $move }手目は、そのマスには止まれません。
