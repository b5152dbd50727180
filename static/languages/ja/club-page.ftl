club-page-title = Schmorter Speedwayのレース結果
club-page-about = 順位表と、大会ごとの結果。自慢できるのはだれ？
club-room-results = { $code }の結果
club-to-room = ルームへ
club-loading = ポイントを集計中
club-jammed = スコアボードが止まりました
club-retry = もう一度

club-top = トップ3
club-points-short =
    { $points ->
       *[other] { $points }pt
    }
club-scoring = 大会ごとに、出場で1pt、1人に勝つたびに1pt。名前をタップすると対戦成績が見られます。
club-download = 表計算ファイルで保存
club-chart = ポイントの推移
club-correct = 結果を修正

club-form = 最近の調子
club-form-hint = 直近の順位（古い順）
club-duels = 対戦成績
club-duel = { $won }勝{ $lost }敗
club-duel-level = { $won }勝{ $lost }敗{ $level }分

club-won =
    { $count ->
        [1] { $names }が優勝
       *[other] { $names }が同点優勝
    }
club-dead-heat =
    { $count ->
       *[other] { $count }人が横一線で優勝
    }
club-alone = { $names }がCPUと対戦
club-struck = 無効：集計されません
club-standings = { $day }の順位
club-score = スコア
club-earlier = 以前の大会
