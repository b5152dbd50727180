takeback-title = 待ったをかける？
takeback-bots = CPUは必ずOKしますが、次も同じ走りをするとはかぎりません。
takeback-people = レース中のほかの全員の同意が必要です。そのあとに進んだ手も取り消されます。
takeback-ask = 1手戻す
takeback-ask-others = みんなに頼む
takeback-ask-for = { $name }の待ったを頼む

takeback-asked = 待ったを認める？
takeback-question = { $moves ->
    [1] { $name }が、直前の手に待ったをかけています。
   *[other] { $name }が待ったをかけています。全部で{ $moves }手戻ります。
  }
takeback-waiting = { $count ->
   *[other] { $names }の同意を待っています。
  }
takeback-no = ダメ
takeback-yes = いいよ
takeback-withdraw = やっぱりやめる

refused-takeback-game = このゲームは待ったなしです。
refused-takeback-betting = ベットのあるルームでは、待ったはできません。
refused-takeback-open = すでに別の待ったが返事待ちです。
refused-takeback-no-move = 戻せる手がありません。
refused-takeback-too-often = このレースでは、もう待ったはできません。
refused-not-asked = あなたの返事が必要な待ったはありません。
refused-no-weaker-bot = そのレベルより弱いCPUはいません。
