home-eyebrow = みんなで遊べる2つのレースボードゲーム
home-tagline = リンクを送って、今夜は友だちとレース！
home-to-code = コード入力

home-game = ゲーム
home-game-facts =
    { $game ->
        [quarter-mile] サイコロとカードで賞金争い、2～12人
        [loop-race] サイコロなし、先頭ほど遅い、2～12台
       *[other] レースのボードゲーム
    }
home-choose = 選ぶ
home-selected = 選択中

home-name = あなたの名前
home-password = パスワード
home-start = ルームを作る
home-bots = CPUとおためし
home-puzzle = 今日のパズル
home-rookie = ルーキー
home-code = コードで参加
home-join = 参加
home-tv = TV
home-tv-label = TV画面を開く
home-no-code = ホストの画面にある6文字を入力してください。
home-recent = 最近のルーム
home-forget = { $code }を履歴から消す
home-print = ボードを印刷
