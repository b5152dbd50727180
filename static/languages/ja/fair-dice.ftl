fair-how = { $luck ->
    [draw] サーバーはレース前に秘密のシードを封印し、レース後に公開します。このブラウザが、そのシードからグリッドの順番を抽選し直します。
   *[dice] サーバーはレース前に秘密のシードを封印し、レース後に公開します。このブラウザが、そのシードからカードと出目をすべて再現します。
  }
fair-limit = { $luck ->
    [draw] サーバーのデータベースを読める人が抽選結果を先に見ていても、この検証ではわかりません。
   *[dice] サーバーのデータベースを読める人が出目を先に見ていても、この検証ではわかりません。
  }
fair-yourself = 自分のパソコンで確かめるには、ログに対して{ $command }を実行します。
fair-download = ログをダウンロード

fair-working = { $luck ->
    [draw] すべて抽選し直しています…
   *[dice] すべて振り直しています…
  }
fair-all = { $luck ->
    [draw] 抽選は公正でした
   *[dice] サイコロは公正でした
  }
fair-servers = サーバーの抽選は公正でした
fair-some = 一部は検証できませんでした
fair-failures = { $count }レースが検証で不合格でした
fair-none = 終わったレースはまだありません
fair-missing = 検証を読み込めませんでした。ページを再読み込みしてお試しください。

fair-race = <b>{ $race }：</b>{ $finding }
fair-sealed = 封印中です。シードはゴール後に公開されます。
fair-match = 公正です。シードは封印と合い、抽選{ $count }回分が一致しました。
fair-typed = 本物のサイコロで振った{ $count }回分は検証できません。
fair-partly = レース中にルームが移動または復元されたため、一部だけ検証しました。それ以降の抽選{ $count }回分は一致しました。
fair-failed-unrevealed = 不合格です。シードが公開されませんでした。
fair-failed-seal = 不合格です。公開されたシードが、封印されたものと違います。
fair-failed-impossible = 不合格です。実際には起こりえないレースが記録されています。
fair-failed-draw = 不合格です。{ $what }：ログでは「{ $logged }」ですが、シードからは「{ $drawn }」になります。
fair-seal = 封印
fair-secret = シード
fair-salt = ソルト
fair-no-salt = なし

fair-col-draw = 抽選
fair-col-logged = ログの記録
fair-col-drawn = シードで再現
fair-row-starter = 最初の席
fair-row-hand = { $name }の手札
fair-row-turn = ターン{ $turn }
fair-row-grid = 抽選結果
fair-row-order = 配置順
fair-cell-dice = { $first }と{ $second }
fair-cell-bump = 台ゆらし
fair-cell-flat = パンク
fair-cell-server = サーバーのサイコロ
fair-cell-real = 本物のサイコロ
fair-cell-nothing = なし
