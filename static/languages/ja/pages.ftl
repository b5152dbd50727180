preview-site = 2つのレースボードゲーム。リンクを送って、今夜は友だちとレース！
preview-room-title = Schmorter Speedwayで{ $title }
preview-room = 招待が届きました。リンクを開いて名前を入れたら、レース開始！
preview-tv = 大画面用のボードです。QRコードを読み取って参加しよう。
preview-replay = 勝負のゆくえを、1手ずつ見てみよう。

page-play = 遊んでみる
page-rewinding = 巻き戻し中
page-print-title = ボードを印刷
page-print-intro = 紙1枚と、コインかミニカーがあれば、食卓がサーキットに。

page-needs-script = このページにはJavaScriptが必要です。
too-old-title = このブラウザは古くて走れません
too-old-update = 更新するか、別の端末でリンクを開いてください。ChromeかEdge 108、Firefox 121、iOS 16のSafari以降が必要です。
too-old-tv = テレビの場合は、パソコンかスマホでリンクを開き、キャストするかケーブルでつないでください。

error-headline =
    { $status ->
        [404] 道をまちがえました
        [410] レッカー移動されました
        [429] スピード違反です
        [503] ただいまピットイン中
       *[other] この先、通行止め
    }
error-again = もう一度
error-home = スタートに戻る
error-number = エラー{ $status }：
