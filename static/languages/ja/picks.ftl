pick-crowd = 観客席に{ $count }人
pick-react = リアクション
pick-backing = 予想：{ $pick }
pick-due = 勝者を予想

pick-title = 観客席
pick-name = あなたの名前
pick-ballot = 勝つのは？
pick-backers = { $count }人
pick-open = 勝つのは？スタート前に予想しよう。
pick-open-backed = あなたの予想は{ $pick }。スタートまで変更できます。
pick-closed = { $until ->
    [evening] 次の大会でまた予想できます。
   *[race] このレースのあと、また予想できます。
  }
pick-closed-backed = { $until ->
    [evening] あなたの予想は{ $pick }。次の大会でまた予想できます。
   *[race] あなたの予想は{ $pick }。このレースのあと、また予想できます。
  }
pick-no-tipsters = まだだれもいません。予想すると、ここに名前がのります。

pick-needs-name = ランキング用の名前を入れてから予想しよう。
pick-made = { $pick }に予想しました。
pick-lapsed = { $pick }はこのレースを走らないため、予想は無効です。選び直そう。
pick-won = 予想的中！{ $pick }の勝ち！
pick-lost = 残念、{ $pick }はハズレでした。
