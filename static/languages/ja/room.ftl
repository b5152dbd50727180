home-link = Schmorter Speedwayのホーム
top-room = ルーム
rules = ルール
menu = メニュー
mute = ミュート
unmute = ミュート解除
crowd-count = { $count }人が観戦中
notices = お知らせ

attention =
    { $call ->
       *[yours] あなたの番
        [theirs] { $who }の番
        [seat] 席につきました
    }
attention-said =
    { $call ->
       *[yours] あなたの番です。
        [theirs] { $who }の番です。
        [seat] 席につきました。
    }

join-invites = { $host }からレースのお誘い
join-drivers = ルーム{ $code }にドライバー{ $count }人
join-locked = ホストがルームをロックしています。観戦はできます。
join-full = 満席です。観戦はできます。
join-full-queue = 満席です。参加すると、空席の順番待ちに並べます。
join-racing = ただいまレース中。今参加すれば、次から走れます。
join-your-name = あなたの名前
join-their-name = 追加する人の名前
join = 参加する
join-add = 追加
join-watch = 観戦する
join-have-seat = 自分の席に戻る
take-seat = 席につく
add-player = この端末で1人追加
numbered = 「{ $typed }」に似た名前の人がいるので、「{ $name }」になりました。
numbered-ghost = その名前はゴーストレーサーのものなので、「{ $name }」になりました。
numbered-keep = この名前でOK
numbered-change = 変更

lobby-tonight = 今夜のレース
lobby-set-up = ホストの設定
lobby-all-options = すべての設定
lobby-open-seat = 空席
lobby-start = スタート
lobby-needs-two =
    { $way ->
       *[friend] 2人から遊べます。友だちを招待するか、CPUを追加しよう。
        [crowd] 2人から遊べます。みんなを招待するか、CPUを追加しよう。
        [here] 2人から遊べます。この端末でプレイヤーかCPUを追加しよう。
    }
show-on-tv = テレビに映す
switch-game = { $title }に変更
switch-game-sure = { $title }に変更する？
switch-game-final = 今の順位で確定します。席は全員そのままです。
switch-game-yes = 変更する
play-again = もう一度遊ぶ
host-picks-next = 次は{ $host }が決めます
last-result = 前回の結果
last-standings = 前回の最終順位

invite-label = 招待
invite-friends = 友だちを招待
invite-code = ルームコード
invite-how = QRコードを読み取るか、コードを入力してもらおう。
invite-local = このリンクは、このパソコンでしか開けません。
invite-local-how = このアドレスはスマホから使えません。同じWi-Fiの友だちと遊ぶには{ $lan }を、プロキシ経由なら{ $url }を付けてサーバーを起動してください。
invite-locked = ルームはロック中です。新しく来た人は観戦のみです。

roster-title = 出場者
roster-tally = { $taken }/{ $seats }
players = プレイヤー
queue = 順番待ち
roster-add-bot = CPUを追加
roster-remove = { $who }を外す
roster-seat = { $who }の席
roster-look = { $who }の色とコマ
bot-title = CPUを追加
bot-easy = よわい
bot-easy-hint = まだ若葉マークです。
bot-normal = ふつう
bot-normal-hint = 道を知っている正統派。
bot-hard = つよい
bot-hard-hint = 先を読んで、本気で来ます。

garage = 色とコマ
garage-colour = 色
garage-piece = コマ
colour-name =
    { $colour ->
        [1] そら
        [2] オレンジ
        [3] みどり
        [4] ピンク
        [5] サンド
        [6] あお
        [7] こはく
        [8] すみれ
        [9] ライム
        [10] ベリー
        [11] アイス
       *[12] シルバー
    }
piece-name =
    { $piece ->
       *[car] レースカー
        [coin] コイン
        [eraser] 消しゴム
        [toy] アヒル
    }

presets = プリセット
preset-friends = 友だち
preset-friends-hint = スマホは1人1台で4レース。時間切れなら自動で進みます。
preset-family = 家族
preset-family-hint = 1台を回して遊ぶ短いレース。時間制限はなし。
preset-night = レースナイト
preset-night-hint = 大人数と大画面に。全員がゲーム用のコインを賭け、交代で走ります。
preset-pub = お店
preset-pub-hint = ホストは走らず、テレビで進行。お客さんは順番に席につきます。
preset-own =
    { $races ->
        [0] カスタム：レース数は無制限、1手{ $time }。
       *[other] カスタム：{ $races }レース、1手{ $time }。
    }
preset-own-no-clock =
    { $races ->
        [0] カスタム：レース数は無制限、時間制限なし。
       *[other] カスタム：{ $races }レース、時間制限なし。
    }
option-seconds = { $seconds }秒
option-minutes = { $minutes }分
option-no-clock = なし
option-any-races = 無制限
option-evening = 大会
option-clock = 持ち時間
option-clock-hint = 時間切れになると、その手番は自動で進みます。
option-pace = CPUの考える時間
option-pace-hint = CPUが1手にかける時間です。
option-chat-hint = プレイヤーがルームに書きこめます。
option-races = レース数
option-races-hint = すべて終わると、最終順位の発表です。
option-races-extra = だれにも賞金が出なかったレースは数えません。
option-seats = 席の数
option-seats-hint = 座れない人は観戦します。
option-queue-hint = 観客が空席を待って並べます。
option-host-plays = ホストも走る
option-host-plays-hint = オフにするとホストは進行に専念し、交代もしません。
option-one-device = 1台で遊ぶ
option-one-device-hint = 全員がホストの画面で遊びます。
options-later = ほかの設定は、レースの合間に変更できます。

menu-title = ルーム{ $code }
menu-players-watched = プレイヤー（観戦{ $count }人）
menu-read-board = 盤面を読む
menu-board = 盤面
menu-nothing-told = まだ何もありません。
menu-replays = リプレイ
menu-results = 結果
menu-make-club = クラブにする
menu-home = ホーム
menu-host = ホスト
menu-play-for = { $who }の番を進める
menu-play-for-someone = 代わりに番を進める
menu-pause = 一時停止
resume = 再開
menu-lock = ルームをロック
menu-unlock = ロックを解除
menu-sound = サウンド
menu-caller = 実況ボイス
menu-caller-hint = レースを音声で実況します。
menu-glue = タイヤを接着
menu-glue-hint = この画面のアニメーションを止めます。
rules-fetching = ルールブックを読み込み中…
rules-missing = ルールブックが届きませんでした。接続を確認して、開き直してください。

seat-rename = 名前を変更
seat-move = 別の端末に移る
seat-move-how = 別の端末でこのリンクを開いてください。使えるのは1回だけで、開いた人がこの席で走ります。
seat-leave = ルームを出る
seat-leave-queue = 順番待ちをやめる
seat-roll-for-me = 自動で振る
seat-roll-for = { $who }の分を自動で振る
seat-roll-hint = サイコロはおまかせ。交換と観戦に集中できます。
seat-stand-in = CPUに代走させる
seat-hand-back = 入れなくなった席を返す
seat-hand-back-title = 席を返す
seat-hand-back-how = { $who }だけに渡してください。使えるのは1回だけで、開いた人がその席で走ります。
seat-make-host = ホストにする
seat-make-host-sure = { $who }をホストにする？
seat-swap = このルームではホストは走りません。{ $who }が抜けて、代わりにあなたが走ります。
seat-swap-next = このルームではホストは走りません。次のレースから{ $who }が抜けて、代わりにあなたが走ります。
seat-swap-yes = 交代する
seat-host-moved = { $who }は新しい端末に移りました。ホスト権限は自動では引き継がれません。
seat-host-away = ホストは{ $who }です。戻るまで、あなたが代理です。
seat-remove = ルームから退出させる
seat-remove-sure = { $who }を退出させる？
seat-remove-means = 席はなくなりますが、観戦はできます。再参加を防ぐには、ルームをロックしてください。
seat-remove-yes = 退出させる

news-renamed =
    { $whose ->
       *[yours] ホストがあなたの名前を「{ $name }」に変えました。
        [theirs] ホストが{ $who }の名前を「{ $name }」に変えました。
    }
news-kicked =
    { $whose ->
       *[yours] ホストがあなたを席から外しました。
        [theirs] ホストが{ $who }を席から外しました。
    }
news-given-up =
    { $whose ->
       *[yours] 別の端末が、あなたの席を手放しました。
        [theirs] 別の端末が、{ $who }の席を手放しました。
    }
news-stand-in =
    { $whose ->
       *[yours] CPUがあなたの代走中です。
        [theirs] CPUが{ $who }の代走中です。
    }
news-seat-gone = あなたの席はなくなりました。
news-seated =
    { $race ->
        [this] 席が空きました！このレースから走れます。
       *[next] 席が空きました！次のレースから走れます。
    }
news-seated-clock =
    { $race ->
        [this] 席が空きました！このレースから走れます。持ち時間は1手{ $seconds }秒です。
       *[next] 席が空きました！次のレースから走れます。持ち時間は1手{ $seconds }秒です。
    }

strip-watching =
    { $others ->
        [0] 観戦中
       *[other] ほかの{ $others }人と観戦中
    }
strip-queue-up = 並ぶ
strip-lost-seat = 席に戻る？
strip-queued = 順番待ちの{ $place }番目です
strip-running = あなたが進行役です
strip-next-race = 次のレースから参加します
strip-turn = { $who }の番
strip-playing-as = { $who }でプレイ中
strip-switch = 交代する
strip-switch-title = 端末を持っているのは？
strip-back = ただいま
strip-paused = 一時停止中：時計もCPUも待機。
strip-away = { $who }は離席中。
strip-play-for = 番を進める
strip-send-bot = CPUが代走

chat = チャット
chat-unread = チャット、未読{ $count }件
chat-messages = メッセージ一覧
chat-message = メッセージ
chat-send = 送信
chat-empty = 無線はまだ静かです。
chat-earlier = 前のメッセージ
chat-off = ホストがチャットをオフにしています。
chat-needs-seat = 席につくと書きこめます。
chat-queueing = 席の順番が来たら書きこめます。
