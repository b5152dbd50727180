finale-races = 全{ $count }レース
finale-races-off = { $count }レース（ほかに中止{ $off }）

finale-no-winner = 雨天中止：今夜は優勝者なし
finale-dead-heat = なんと{ $count }者が同点優勝！
finale-winners = { $count ->
    [1] { $names }が優勝！
   *[other] { $names }が同点優勝！
  }

finale-you = あなたは{ $count }人中{ $place }位でした。
finale-your-team = あなたのチームは{ $count }チーム中{ $place }位でした。
finale-story = 大会をふり返る
finale-replays = リプレイを見る
finale-download = ログをダウンロード
