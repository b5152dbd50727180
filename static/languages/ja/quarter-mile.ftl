qm-car = { $lane }号車
qm-card-H = { $lane ->
    [11] ハートのJ（11）
    [12] ハートのQ（12）
   *[other] ハートの{ $lane }
  }
qm-card-S = { $lane ->
    [11] スペードのJ（11）
    [12] スペードのQ（12）
   *[other] スペードの{ $lane }
  }
qm-card-D = { $lane ->
    [11] ダイヤのJ（11）
    [12] ダイヤのQ（12）
   *[other] ダイヤの{ $lane }
  }
qm-card-C = { $lane ->
    [11] クラブのJ（11）
    [12] クラブのQ（12）
   *[other] クラブの{ $lane }
  }
qm-the-card = { $card }
qm-nothing = 「なし」
qm-empty-side = なし
qm-schmorters = { $amount }シュモーター
qm-coin = { $amount ->
   *[other] シュモーター
  }
qm-moneys = { $moneys ->
   *[other] { $figure }マネー
  }
qm-under = <{ $percent }

qm-wins = { $car }の勝ち
qm-is-off = レース中止
qm-dealt = 配り終わり
qm-trade-or-ready = 交換か準備OK
qm-trading = 交換タイム
qm-waiting-for = { $name }を待っています
qm-waiting-for-some = あと{ $count }人待ち
qm-flat = パンク
qm-dice-down = { $you ->
    [yes] サイコロが落ちた
   *[no] { $name }のサイコロが落下
  }
qm-to-roll = { $you ->
    [yes] あなたの番
   *[no] { $name }の番
  }
qm-rolling = { $you ->
    [yes] 出目は…
   *[no] { $name }の出目は…
  }
qm-rolled = { $you ->
    [yes] あなたの出目は{ $sum }
   *[no] { $name }の出目は{ $sum }
  }
qm-paused = 一時停止中
qm-caught = 違反車 { $count }/{ $all }台
qm-crosses = { $car }がゴール
qm-leads = 先頭{ $car }、あと{ $steps }マス
qm-level = 横一線
qm-green = 青信号
qm-full-stop = { $text }。

qm-strip = コース
qm-head-parked = 違反車
qm-head-chance = 勝率
qm-head-steps = 残りマス
qm-head-mine = 手札
qm-out = 失格
qm-ticket = キップ：罰金{ $amount }
qm-won = 1着
qm-to-go = { $steps ->
   *[other] マス
  }
qm-undercover = 覆面警官
qm-last-roll = 前の出目
qm-in-pot = ポット
qm-for-paul = Paulのもの
qm-sealed = { $dice ->
    [real] 山札は封印済み：
   *[server] 出目は封印済み：
  }
qm-sealed-next = { $dice ->
    [real] 次の山札は封印済み：
   *[server] 次の出目は封印済み：
  }

qm-lane-parked = { $lane }号車は違反車で、キップは{ $ticket }です。
qm-lane-brian = { $lane }号車はBrianで、キップは{ $ticket }です。
qm-lane-won = { $lane }号車が勝ちました。
qm-lane-steps = { $lane }号車はあと{ $steps }マス。
qm-lane-odds = { $lane }号車はあと{ $steps }マス、勝率{ $percent }。
qm-lane-held = 手札に{ $count }枚あります。
qm-dice = 前の出目：{ $first }と{ $second }
qm-no-dice = まだだれも振っていません
qm-pot-holds = ポットは{ $amount }シュモーターです。
qm-driver = { $name }：{ $facts }。{ $count ->
    [0] 手札はありません。
   *[other] 手札は{ $cards }。
  }
qm-paul-holds = { $count ->
    [0] Paulの手札はありません。
   *[other] Paulの手札は{ $cards }。
  }

qm-drivers = ドライバー
qm-dice-go = 順番は反時計回り
qm-dossiers = ドライバーと手札
qm-is-your-roll = あなたの番
qm-is-rolling = 振る番
qm-is-no-licence = 免許なし
qm-is-out = お休み
qm-is-ready = 準備OK
qm-is-next = 次
qm-owes = 借金{ $amount }
qm-borrowed = 借金{ $amount }
qm-strikes = 警告{ $count }回
qm-tow-driver = レッカー係
qm-holds-winner = 的中率{ $percent }
qm-borrows = 借金+{ $amount }
qm-ghost = ゴーストレーサー
qm-ghost-is = ゴーストレーサーはサイコロも支払いも交換もしません。賞金はポットに残ります。
qm-bump-with = 台ゆらし：{ $name }
qm-trade-with = 交換：{ $name }

qm-hand = { $you ->
    [yes] あなたの手札
   *[no] { $name }の手札
  }
qm-hand-chance = 手札のどれかが勝つ確率 <b>{ $percent }</b>
qm-hand-chance-brief = 的中率 <b>{ $percent }</b>
qm-hand-unlicensed = 免許がないので、次に配られるまで手札なしです。
qm-hand-empty = 手札がありません。買うか、貸してもらおう。
qm-discarded = 捨て札
qm-trade = 交換
qm-ready = 準備OK
qm-roll = 振る
qm-grab = 拾う
qm-grabs = { $name }が拾う
qm-bump = ゆらし
qm-call-flat-brief = パンク
qm-call-bump = 台ゆらしを宣告
qm-call-flat = パンクを宣告
qm-who-bumped = テーブルを揺らしたのは？

qm-real-dice = 本物のサイコロ
qm-tap-faces = { $you ->
    [yes] 出た目を2つタップ
   *[no] { $name }の出た目を2つタップ
  }
qm-other-die = { $face }と、もう1つは？
qm-face = { $face }の目
qm-already-in = その出目は入力済みです。
qm-clear = 消す
qm-undo-roll = 出目を戻す
qm-undo-brief = 戻す
qm-undo-ask = 前の出目を取り消す？
qm-undo-yes = 取り消す
qm-mistyped = 前の出目は入力ミスですか？
qm-undo-also = { $count ->
   *[other] { $dealings }も取り消されます。
  }
qm-dealing-trade = { $from }と{ $to }の交換
qm-dealing-bump = { $name }への飲酒運転の警告
qm-dealing-tow = { $name }のレッカー代

qm-pit = ピットレーン
qm-no-offers = 提案はありません。
qm-no-offers-yet = 提案はありません。手札をタップすれば、いつでも出せます。
qm-tower-waits = 実況席、スタンバイ中。
qm-more = ほか{ $count }件
qm-offers-trade = { $you ->
    [yes] { $from }から交換の提案
   *[no] { $from }から{ $to }へ交換の提案
  }
qm-offers-loan = { $you ->
    [yes] { $from }から貸し出しの提案
   *[no] { $from }から{ $to }へ貸し出しの提案
  }
qm-lot-get = もらう
qm-lot-give = 渡す
qm-lot-gives = 渡す
qm-lot-for = 希望
qm-accept = 受ける
qm-decline = 断る
qm-withdraw = 取り下げ
qm-see-deals = おすすめ
qm-plea = カードを貸す
qm-plea-who = { $name }の手札がありません
qm-plea-why = 1枚貸せば、また振れます。
qm-lend = 貸す
qm-not-now = あとで
qm-lend-to = { $name }にカードを貸す
qm-lend-how = 貸すカードをタップしよう。相手はレースに復帰し、そのカードの賞金も相手のものになります。
qm-lend-late = { $name }には、もうカードを貸さなくて大丈夫です。

qm-primer-cards = 手札が賭け先。7のカードなら7号車を応援！
qm-primer-dice = 7が出たら7号車が前進。違反車の番号なら罰金。
qm-primer-pot = 勝った車のカードがあれば、ポットを山分け！
qm-hint-trading = 黄色い印の車が、手札の賭け先です。どれかが勝てばポットを山分け！
qm-hint-speeders = 最初の4回で違反車が決まります。その車は失格、カードを持っていると罰金です。
qm-hint-racing = { $lane }が出たら{ $lane }号車が1マス前進。違反車の番号なら、キップの額だけ罰金です。

qm-go = スタート！
qm-brian = 覆面警官Brian！
qm-brian-text = { $lane }号車がレースに復帰。勝たれたら賞金はなし！
qm-lemon = ポンコツだった！
qm-lemon-text = 捨て札をつかまされた{ $to }、{ $from }に1シュモーター。
qm-dwi = 飲酒運転：{ $name }
qm-dwi-text = { $strike ->
    [1] テーブルを揺らした！警告1回目、ポットに2コイン。
    [2] また揺らした！2回目は弁護士費用、全員に2コイン。
   *[3] 3回目！免許取り消し、手札もすべて没収。
  }
qm-tow = レッカー出動！
qm-tow-text = { $name }がレッカー係になりました。
qm-photo-finish = 写真判定！
qm-flag = ゴール！
qm-flag-text = 勝ったのは{ $car }！
qm-flat-banner = パンク！
qm-flat-text = { $you ->
    [yes] サイコロが床に！だれにも拾われませんように。
   *[no] 最初に拾った人に1シュモーター！
  }

qm-say-dealt = 第{ $race }レース、カードが配られました！最初は{ $name }。
qm-say-hand = { $count ->
   *[other] あなたの手札は{ $lanes }。
  }
qm-say-trap = スピード違反の取り締まり開始！{ $name }のサイコロで4台がつかまります。
qm-say-again = { $name }の出目は{ $sum }。その車はもうつかまっている！振り直し！
qm-say-roll = { $name }の出目は{ $sum }。
qm-say-pulled-over =
  .a = { $lane }号車、つかまった！{ $lane }のカードは1枚につき罰金{ $amount }。
  .b = 「{ $lane }号車、左に寄せて止まりなさい」！{ $lane }のカードは1枚につき罰金{ $amount }。
  .c = { $lane }号車、話は署で聞くそうです。{ $lane }のカードは1枚につき罰金{ $amount }。
  .d = { $lane }号車に「お急ぎでしたか？」の声。{ $lane }のカードは1枚につき罰金{ $amount }。
  .e = { $lane }号車のミラーに白バイが！{ $lane }のカードは1枚につき罰金{ $amount }。
  .f = { $lane }号車、免許証のつもりが診察券！{ $lane }のカードは1枚につき罰金{ $amount }。
  .g = { $lane }号車、あえなく御用！{ $lane }のカードは1枚につき罰金{ $amount }。
qm-say-you-lose = { $count ->
   *[other] { $lane }号車がスピード違反！あなたは{ $amount }コイン払い、{ $cards }を失います。
  }
qm-say-loses = { $count ->
   *[other] { $lane }号車がスピード違反！{ $name }は{ $amount }コイン払い、{ $cards }を失います。
  }
qm-say-brian = なんと{ $lane }号車の正体は覆面警官Brian！レースに参戦だ！
qm-say-green = 青信号、スタート！
qm-say-out = { $count ->
   *[other] { $names }は手札がなく、お休みです。
  }
qm-say-ticket =
  .a = { $name }、{ $sum }を出してスピード違反！ポットに{ $amount }コイン。
  .b = { $name }、{ $sum }でオービスが光った！ポットに{ $amount }コイン。
  .c = { $name }、{ $sum }！「流れに乗っていただけ」は通じない！ポットに{ $amount }コイン。
  .d = { $name }、{ $sum }！愛想笑いも効果なし！ポットに{ $amount }コイン。
  .e = { $name }、{ $sum }！メーターのせいにしています。ポットに{ $amount }コイン。
  .f = { $name }、{ $sum }！その標識は目標タイムではない！ポットに{ $amount }コイン。
  .g = { $name }、{ $sum }！カメラに向かってピース！ポットに{ $amount }コイン。
  .h = { $name }、{ $sum }！「アイスが溶けそうで」と弁明。ポットに{ $amount }コイン。
  .i = { $name }、{ $sum }！さらばゴールド免許！ポットに{ $amount }コイン。
  .j = { $name }、{ $sum }！おまわりさんとはもう顔なじみ。ポットに{ $amount }コイン。
  .k = { $name }、{ $sum }！追い風参考記録も罰金です。ポットに{ $amount }コイン。
qm-say-borrows = { $name }、お金が足りない！{ $amount }シュモーターの借金です。
qm-say-first =
  .a = { $car }、ようやく1速に入った！
  .b = { $car }、サイドブレーキに気がついた！
  .c = { $car }、飛び出した！
  .d = { $car }、二度寝から目覚めて発進！
  .e = { $car }、三度目の正直でエンジン始動！
  .f = { $car }、ミラーよし、右よし、左よし、発進！
  .g = { $car }、空気を読んでスタート。
  .h = { $car }、屋根にお弁当をのせたまま発進！
  .i = { $car }、ぷすんと言ってから動いた！
  .j = { $car }、カギはポケットにあった！
  .k = { $car }、若葉マークを貼って出発！
qm-say-plain =
  .a = { $car }、車1台分前へ！
  .b = { $car }、ハトを追い抜いた！
  .c = { $car }、アクセルをゆるめない！
  .d = { $car }、ちょっと焦げくさいが前進！
  .e = { $car }、シフトアップ！
  .f = { $car }、カーナビの案内を無視！
  .g = { $car }、ガタゴト進む！
  .h = { $car }、何か部品が落ちた！軽量化成功！
  .i = { $car }、タイヤが鳴いている！
  .j = { $car }、サービスエリアも素通りだ！
  .k = { $car }、ぐいぐい来る！
  .l = { $car }、車内はカラオケ大会！
  .m = { $car }、ここで火事場の馬力！
  .n = { $car }、いい走りです。
  .o = { $car }、ウインカーがずっと出ています。
  .p = { $car }、修理代の高そうな音がした！
  .q = { $car }、出前の途中らしい！
qm-say-level =
  .a = { $car }、並んだ、並んだ！
  .b = { $car }、トップの横につけて軽く会釈。
  .c = { $car }が来た！横一線だ！
  .d = { $car }、並んだが目は合わせない！
  .e = { $car }、先頭をとらえた！
qm-say-lead =
  .a = { $car }、一気にトップへ！
  .b = { $car }、ハナの差で前に出た！
  .c = { $car }、ウインカーなしで先頭へ！
  .d = { $car }がトップ！見事なドヤ顔だ！
  .e = { $car }が先頭！自分が一番驚いている！
  .f = { $car }、トランク全開でトップに立った！
  .g = { $car }、先頭を奪った！
qm-say-last =
  .a = { $car }、ゴールまであと1マス！
  .b = { $car }、もうシャンパンを振っている！
  .c = { $car }、王手をかけた！
  .d = { $car }、あと1マス！インタビューの練習を始めた！
  .e = { $car }、ゴールは目と鼻の先！
qm-say-roll-pays = { $name }の出目は{ $sum }、罰金{ $amount }。
qm-say-brian-moves =
  .a = Brian、じわりと忍び寄る。
  .b = Brian、口笛を吹いてごまかした。
  .c = Brianはどう見てもふつうのレーサーです。
  .d = Brian、袖口に何かささやいた。
  .e = Brian、あんパンと牛乳を隠した！
qm-say-roll-wins = { $name }の出目は{ $sum }、決まったー！
qm-say-wins = { $car }の勝利！
qm-say-collect = { $count ->
    [1] { $names }が{ $amount }コイン獲得！
   *[other] { $names }が{ $amount }コインずつ獲得！
  }
qm-say-unclaimed = 的中者なし！ポットは持ち越しです。
qm-say-brian-wins = 勝ったのはBrian！警察手帳を見せて、ポットは持ち越しです。
qm-say-off = { $reason ->
    [host] ホストが赤旗を振った！レースは中止、ポットは持ち越しです。
   *[no_cards] だれも手札がありません！レースは中止、ポットは持ち越しです。
  }
qm-say-offer = { $from }から{ $to }へ提案。{ $give }を出して、{ $take }がほしいとのこと。
qm-say-offer-loan = { $from }が{ $to }に、{ $give }を貸そうと提案。
qm-say-deal = 交渉成立！{ $to }は{ $give }、{ $from }は{ $take }を手にした！
qm-say-loan = { $from }が{ $to }に{ $give }を貸した！太っ腹！
qm-say-declined =
  .a = { $to }、{ $from }の提案に「今回はご縁がなかったということで」。
  .b = { $to }、{ $from }の提案を笑い飛ばした！交渉決裂！
  .c = { $to }、{ $from }の提案を丁重にお断り。
qm-say-lapsed = { $from }から{ $to }への提案は無効になりました。
qm-say-withdrawn = { $from }から{ $to }への提案は取り下げられました。
qm-say-lemon = { $count ->
   *[other] ポンコツだ！{ $from }、捨て札の{ $cards }を{ $to }に売りつけて1コインいただき！
  }
qm-say-bump = { $strike ->
    [1] { $name }、テーブルを揺らした！飲酒運転でポットに2コイン。
    [2] { $name }、また揺らした！弁護士費用として全員に2コイン。
   *[3] { $name }、3度目の台ゆらし！免許も手札も没収だ！
  }
qm-say-undone = { $count ->
   *[other] 審議の結果、前の出目は取り消し。{ $dealings }も取り消しです。
  }
qm-say-flat = パンクだ！{ $name }のサイコロが床に落ちた！さあ拾え！
qm-say-towed = { $name }がサイコロを救出して1コイン！レッカー係に就任です。
qm-say-no-tow = レッカー車は来ません。{ $name }が自分で拾って、お代はなし。

qm-result = 結果
qm-you-win = { $amount }コイン獲得！
qm-stays = ポットに残る
qm-unpaid-brian = 警察は賞金を受け取りません。
qm-unpaid-paul = カードはPaulが持っていました。
qm-unpaid = 的中者はいません。
qm-pot-kept = ポットの{ $amount }シュモーターは、次のレースに持ち越しです。
qm-pot-pauls = ポットの{ $amount }コインはPaulのものです。
qm-uncounted = このレースはノーカウント。もう1レースあります。
qm-own-place = { $way ->
    [up] あなたは{ $count }人中{ $place }、通算でプラス{ $amount }。
    [down] あなたは{ $count }人中{ $place }、通算でマイナス{ $amount }。
   *[even] あなたは{ $count }人中{ $place }、収支はトントン。
  }
qm-tonight = 今夜の収支

qm-purses = レースごとの所持金
qm-col-driver = 名前
qm-col-purse = 所持金
qm-col-stake = 元手
qm-col-borrowed = 借金
qm-col-net = 収支
qm-paul-leaves = Paulはポットに残った{ $amount }シュモーターを持って、すうっと消えました。
qm-awards = 特別賞
qm-award-best_trade = わらしべ長者
qm-for-best_trade = 交換したカードでの1レース最高賞金：{ $value }
qm-award-most_tickets = スピードのとりこ
qm-for-most_tickets = 違反キップの最多枚数：{ $value }
qm-award-biggest_win = 一攫千金
qm-for-biggest_win = 1レースの最高賞金：{ $value }
qm-award-most_loans = 仏のドライバー
qm-for-most_loans = 貸したカードの最多枚数：{ $value }
qm-award-most_tricks = 口車の達人
qm-for-most_tricks = ポンコツの最多販売数：{ $value }
qm-award-most_tows = ロードサービス
qm-for-most_tows = サイコロの最多救出数：{ $value }
qm-award-most_borrowed = 火の車
qm-for-most_borrowed = 借金の最高額：{ $value }

qm-chart-odds = 各車の勝率
qm-chart-steps = 各車の進み具合
qm-chart-moves = 手数
qm-chart-early = 勝率はまだ出ません

qm-board = ボード
qm-board-sprint = スプリント
qm-board-street = ストリート
qm-board-marathon = マラソン
qm-board-classic = クラシック
qm-board-custom = カスタム
qm-about-sprint = サクッと短期決戦。
qm-about-street = いつもの定番ボード。
qm-about-marathon = 一番長くて、一番公平。
qm-about-classic = 昔ながらの木のボード。2と12がやたらと勝ちます。
qm-about-custom = 手持ちのボードに合わせて、レーンの長さを決められます。
qm-board-tag = { $board }ボード
qm-fairness = { $verdict ->
    [fair] 公平
    [uneven] やや不公平
   *[lopsided] かなり不公平
  }：一番有利なレーンの勝率は、一番不利なレーンの{ NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) }倍。
qm-hopeless = かなり不公平：ほぼ勝ち目のないレーンがあります。
qm-rolls = 1レースで約{ $count }回振ります。
qm-plan-lane = { $lane }号車：{ $steps }マス、勝率{ $percent }
qm-lane = レーン{ $lane }
qm-to-win = 勝率{ $percent }
qm-print = このボードを印刷
qm-house-rules = ハウスルール
qm-rule-brian = 覆面警官Brian
qm-rule-dealer = 中古車ディーラー
qm-rule-dwi = 飲酒運転
qm-rule-tow_truck = レッカー車
qm-about-brian = 2台目の違反車がレースに復帰。勝たれたらポットは持ち越しです。
qm-about-dealer = 捨て札を売りこもう。だまされた相手から1コインもらえます。
qm-about-dwi = テーブルを揺らすと、罰金、弁護士費用、最後は免許取り消し。
qm-about-tow_truck = サイコロが床に！最初に拾った人に1コイン。
qm-bumps = 台ゆらし
qm-flats = パンク
qm-mishap-hint = 自然に起きる頻度です。ホストはいつでも宣告できます。
qm-one-in = 1/{ $odds }
qm-never = なし
qm-dice-kind = サイコロ
qm-dice-hint = 本物なら、自分で振って出た目を入力します。ボードと銀行はアプリにおまかせ。
qm-screen-dice = 画面で振る
qm-odds = 勝率表示
qm-odds-hint = 各車の正確な勝率を表示します。
qm-paul = ゴーストレーサーPaul
qm-paul-hint = Paulにもカードを配り、その賞金はポットに残ります。2人のときは必ず参加します。
qm-pause = 交換タイム
qm-pause-hint = カードを配ったあと、違反車が決まる前の時間です。
qm-seconds = { $seconds }秒
qm-no-pause = なし
qm-stake = 元手
qm-stake-hint = 各プレイヤーが最初に持つシュモーター（{ $moneys }）。
qm-stake-late = 途中参加の元手
qm-stake-late-hint = すでに走った人の所持金はそのまま。次の大会からは全員がこの額になります。
qm-starter = 最初の人
qm-starter-next = 次：{ $name }
qm-starter-draw = 抽選する
qm-gimmick =
  .a = いちばん最近、バックで車をぶつけた人は？
  .b = いちばん最近、駐車違反をした人は？
  .c = いちばん長く洗車していない人は？
  .d = いちばん最近、渋滞にはまった人は？
  .e = 教習所にいちばん長く通った人は？
  .f = いちばん最近、駐車場で車を見失った人は？
  .g = 免許証の写真をいちばん見せたくない人は？
  .h = いちばん最近、カーナビに逆らって迷った人は？
