feed-title = 実況席から
feed-empty = 実況席、スタンバイ中。
told-arrival =
    .a = { $who }、さっそうとグリッドに登場！
    .b = { $who }が到着！ちょっと煙が出ていますが大丈夫。
    .c = { $who }、きちんとウインカーを出して入場です。
told-queued = { $who }が順番待ちに並びました。
told-late = { $who }が到着！次のレースから参戦です。
told-seated = { $who }が空いた席につきました。
told-next-drivers = { $count ->
       *[other] 次に走るのは{ $drivers }！
    }
told-kicked = { $who }に黒旗！退場です。
told-left = { $who }がサーキットをあとにしました。
told-back = { $who }が帰ってきた！
told-back-queued = { $who }が戻って、順番待ちに並びました。
told-renamed = { $before }あらため、{ $name }！
told-host = { $who }がホストになりました。
told-locked = ルームがロックされました。
told-unlocked = ルームのロックが解除されました。
told-paused = セーフティカー出動！時計もCPUも一時停止です。
told-resumed = セーフティカーが戻って、レース再開！
told-stand-in = { $who }に代わって、CPUがハンドルを握ります。
told-stand-in-over = { $who }が運転席に戻りました。
told-auto-roll = { $who }、自動運転をオン。
told-auto-roll-over = { $who }、自動運転をオフ。
told-pass = { $by }が{ $who }の席のリンクを作りました。
told-pass-used = { $who }が別の端末に乗り換えました。
told-handed-back = { $by }の確認で、{ $who }が新しい端末から復帰しました。
told-taken-back = { $who }の席が前の端末に戻りました。
told-chat = { $who }：{ $text }
told-game = 続いての種目は{ $title }！
told-undone = 審議の結果、前の出目は取り消しです。
told-host-played = { $who }の番はホストが進めました。
told-clock-played = 時間切れ！{ $who }の番は自動で進みました。
told-evening-won =
    { $count ->
       *[other] 今大会の優勝は、{ $winners }！
    }
told-evening-over = 大会はこれにて終了です。

trouble-stalled = サーバーが今は操作を受け付けられません。復旧しだい反映されます。
trouble-offline = ピットイン：再接続中…
trouble-blocked = サーバーは応答していますが、リアルタイム接続ができません。プロキシがWebSocketのアップグレードを通していないようです。サーバーの管理者に知らせてください。
trouble-gone = このルームはレッカー移動されました。
trouble-start-another = 新しく作る
trouble-reload = 再読み込み

warming-up = エンジンを暖めています
stands-label = 観客席

progress-lobby = ロビー
progress-finished = 終了
race-name = 第{ $race }レース
race-name-evening = 第{ $evening }回大会 第{ $race }レース
progress-race-of = レース { $race }/{ $races }
progress-raced = { $count }レース終了
progress-raced-of = { $count }/{ $races }レース終了

time-left = 残り時間
time-left-minutes = { $minutes }分

badge-host = ホスト
badge-bot =
    { $level ->
        [easy] CPUよわい
        [hard] CPUつよい
       *[normal] CPU
    }
badge-sits-out = 進行役
badge-left = 退出
badge-away = 離席
badge-stand-in = 代走中
badge-waiting = 次から
badge-auto-roll = 自動
seat-yours = （自分）
seat-here = （この端末）
seat-away = 離席中：

primer-title = 遊び方
podium = 表彰台
options = 設定
next-race = 次のレース
final-standings = 最終順位
next-race-soon = まもなく次のレース
waiting-for-any-host = 次に席についた人がホストです
waiting-for-host = { $host }がレースを始めるのを待っています
end-evening = 大会を終了
end-evening-short = 終了
end-evening-sure = 大会を終了する？
end-evening-final = 今の順位で確定します。
end-evening-calls-off = このレースは中止になり、今の順位で確定します。

replaced =
    { $game ->
        [quarter-mile] ボードを置き換えました。
        [loop-race] コースを置き換えました。
       *[other] 設定を置き換えました。
    }
replaced-how = 「戻す」で元どおりになります。
replaced-undo =
    { $game ->
        [quarter-mile] 元のボードに戻します。
        [loop-race] 元のコースに戻します。
       *[other] 元の設定に戻します。
    }

chart-start = 開始
chart-off = 中止
chart-summary = { $title }。最終値：{ $values }。

fair-check-dice = サイコロを検証
fair-check-draw = 抽選を検証

bets-open = ベット受付中
bets-first = 締め切るとレースが始まります。
