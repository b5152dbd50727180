tv-watching = { $count }人が観戦中
tv-paused = 一時停止中
tv-host-picks = 次は{ $name }が決めます
tv-host-starts = { $name }のスタート待ち
tv-turn = { $name }の番
tv-turn-away = { $name }の番（離席中）

tv-invitation = 招待
tv-scan-join = スキャンで参加
tv-scan-play = スキャンで遊ぼう
tv-scan-queue = スキャンで並ぶ
tv-scan-watch = スキャンで観戦
tv-code = ルームコード
tv-qr = リンクのQRコード
tv-local-only = このアドレスはスマホから使えません。{ $lan }か{ $url }を付けてサーバーを起動してください。

tv-grid = 出場者
tv-free-seat = 空席
tv-tonight = 今夜のレース

tv-next-up = 次の出番
tv-queue = 順番待ち
tv-more = ほか{ $count }人
tv-favourites = みんなの予想

tv-sound = サウンド
tv-caller = 実況ボイス
