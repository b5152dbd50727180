club-records = 歴代記録
club-record =
    { $record ->
        [longest_streak] 最多連続優勝
        [biggest_pot] ポット最高額
        [most_boxed_in] 閉じこめた最多台数
       *[other] クラブ記録
    }
club-replay = リプレイを見る
club-honours = 歴代チャンピオン
club-honour =
    { $points ->
       *[other] シーズン{ $season }、{ $points }pt
    }
