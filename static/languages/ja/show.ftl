show-title = レースナイト
show-pitch = 全員参加！100シュモーターを元手に毎レース勝負。
show-pitch-driving = みんなが交代でハンドルを握ります。
show-arrived = { $count }人が来場

show-bet = ベット 受付中
show-bet-cue = 出走車が出そろいました。さあ、どれに賭ける？
show-runners = 出走車
show-chance = 勝率
show-staked = 賭け金
show-pays = 配当
show-pool = プール
show-bettors = { $fans }人中{ $count }人がベット

show-photo = 写真判定
show-wins = { $runner }の勝ち
show-margin =
    { $steps ->
        [1] ハナ差で勝利
       *[other] { $steps }マス差で勝利
    }

show-shared =
    { $count ->
        [1] プールの{ $pool }コインを1人で総取り！
       *[other] プールの{ $pool }コインを{ $count }人で山分け！
    }
show-unbacked = { $runner }に賭けた人はいません。
show-returned = レースは中止。賭け金は全額お返しします。
show-payouts = 高額配当
show-stake = 賭け{ $amount }
show-carried = 次のレースに持ち越し
show-pauls = おつりはPaulのもの

show-leaders = ランキング
show-chasing = 追走グループ
show-no-bets = まだだれも賭けていません。
show-next = 次に走る人

show-champion =
    { $count ->
       *[other] 今夜のチャンピオン
    }
show-champion-cue =
    { $count ->
       *[other] 今夜のチャンピオンは、{ $names }！
    }
show-dead-heat = 同点優勝！
show-no-champion = だれも賭けなかったので、今夜はチャンピオンなしです。
