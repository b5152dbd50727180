rank-tipsters = 予想ランキング
rank-called = { $right }/{ $picks }的中

rank-fame = 殿堂
rank-fame-label = 歴代の大会優勝者
rank-winner = 優勝
rank-game = ゲーム
rank-score = スコア
rank-results = すべての結果
