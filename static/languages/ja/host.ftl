host-bar = ホストの操作
host-in-charge = あなたがホスト
host-close-bets = 締め切る
host-pause = 一時停止
host-at-door = 入口に{ $count }人
host-people = 参加者
host-desk = 進行設定

host-title = イベント名
host-title-example = 花金ダービー
host-cars = 車に名前をつける
host-cars-hint = スポンサーやテーブル、ペットの名前など。全員のスマホとテレビに出ます。
host-car-name = { $lane }号車の名前
host-races = レース
host-follow = 自動で次のレースへ
host-follow-hint = 最初だけホストが開始します。席を外した人はCPUが代走します。
host-interval = レース間の休憩
host-bet-time = ベットの時間
host-bet-time-hint = 各レースの前です。早めに締め切ることもできます。
host-no-betting = なし
host-rotate = 交代で走る
host-rotate-hint = レースごとに、走った回数の少ない人へ席を回します。
host-between-races = レースの合間に変更できます。
host-crowd = 観客
host-door = 入口で承認
host-door-hint = 来た人を1人ずつ通します。1人が何人分も参加するのを防げるのは、この設定だけです。
host-hide-code = コードを隠す
host-hide-code-hint = テレビにルームコードとQRコードを出しません。配信などに。
host-reactions = リアクション
host-reactions-hint = 観客席からの応援やブーイング。
host-picks = 予想
host-picks-hint = 観客が勝者を予想します。

host-search = 名前で検索
host-refresh = リストを更新
host-found = { $count ->
        [0] その名前の人はいません。
       *[other] { $count }人（新しい順）
    }
host-more = もっと見る
host-role = { $role ->
        [driver] ドライバー
        [queue] 順番待ち
        [bench] ベンチ
        [past] 退出済み
        [tipster] 予想で参加
       *[fan] 観客席
    }
host-rename = 名前を変更
host-rename-who = { $who }の名前を変更
host-new-name = 新しい名前
host-rename-means = 元の名前は、過去の結果やリプレイも含め、すべての画面から消えます。
host-remove-means = 名前がすべての画面から消えます。観戦はできますが、「入口で承認」で通さないかぎり、そのスマホからは再参加できません。

host-door-title = 入場待ち
host-door-empty = 待っている人はいません。
host-let-in = 通す
host-turn-away-who = { $who }の入場を断る
host-let-all-in = { $count }人とも通す
host-let-everyone-in = 全員を通す
