club-table = 順位表
club-season = シーズン{ $season }
club-season-picker = シーズン
club-and-season = { $name }・シーズン{ $season }
club-all-results = すべての結果
club-more =
    { $count ->
       *[other] ほか{ $count }人
    }

club-place = 順位
club-driver = 名前
club-evenings = 大会数
club-wins = 優勝
club-points = ポイント

club-change = 順位の変動
club-moved-up =
    { $count ->
       *[other] { $count }ランクアップ
    }
club-moved-down =
    { $count ->
       *[other] { $count }ランクダウン
    }
club-form-label = 最近の順位：{ $places }

club-table-empty = 順位表はまだまっさら。大会を終えたら、自慢合戦の始まりです。
club-leads =
    { $count ->
        [1] { $names }が首位です。
       *[other] { $names }が首位タイです。
    }
club-takes-lead =
    { $count ->
        [1] { $names }が首位に立った！
       *[other] { $names }が首位に並んだ！
    }
club-level =
    { $count ->
       *[other] { $count }人が首位で並んでいます。
    }
club-champions =
    { $count ->
       *[other] シーズン{ $season }のチャンピオンは{ $names }です。
    }
club-your-move =
    { $way ->
        [up] { $gained }pt獲得で、{ $place }に浮上しました。
        [down] { $gained }pt獲得しましたが、{ $place }に後退です。
       *[same] { $gained }pt獲得で、現在{ $place }です。
    }
club-not-here =
    { $more ->
        [0]
            { $count ->
               *[other] { $names }がまだ来ていません。
            }
       *[other] { $names }ほか{ $more }人がまだ来ていません。
    }

club-offer = 来週も集まる？
club-offer-means = ルームに名前をつけて、リンクと順位表を残そう。
club-make = クラブにする
club-make-means = ここにいる全員がメンバーに、あなたがオーナーになります。リンクはそのままで、これまでの大会も集計されます。いない人は欠場になります。
club-name = クラブの名前
club-name-example = 木曜夜のレース部
club-made = 「{ $name }」結成！次回も同じリンクで集まろう。
club-rename = クラブ名を変更

club-yours = あなたのクラブ
club-your-place =
    { $points ->
       *[other] { $count }人中{ $place }、{ $points }pt
    }
club-no-place = シーズン{ $season }はまだポイントなし
