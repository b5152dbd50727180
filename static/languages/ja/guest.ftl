fan-invitation = 全員にゲーム用のコインを配ります。毎レース賭けて遊ぼう！
fan-get-purse = ベットに参加
fan-welcome = 所持金は{ $purse }シュモーター
fan-how = レースの前に、勝ちそうな車に賭けよう。当てた人で賭け金を山分けするので、ねらい目はみんなが見逃した大穴！
fan-opens-soon = ベットの受付はスタート直前です。
fan-purse = 所持金：
fan-place = { $count }人中{ $place }位
fan-crowd = ファン{ $count }人

fan-now-waiting = まもなく出走
fan-now-betting = ベット受付中
fan-now-running = スタート！
fan-now-paid = 結果発表
fan-now-over = 今夜はここまで
fan-sheet = あなたのベット
fan-see-board = 盤面を見る
fan-drive = 自分も走る
fan-stop-queueing = 順番待ちをやめる
fan-stop-queueing-sure = 順番待ちをやめますか？
fan-stop-queueing-means = 所持金はそのままで、引き続き賭けられます。

bet-runners = 出走車
bet-pays = 配当{ NUMBER($pays, maximumFractionDigits: 1) }倍
bet-unbacked = ベットなし
bet-chance = 勝率{ $chance }
bet-yours = あなたの賭け金：
bet-choose = 出走車、チップの順にタップ。
bet-how-much = { $runner }にいくら賭ける？
bet-sending = ベットを送信中…
bet-is-on = { $runner }に{ $amount }コイン。プールは{ $pool }コインです。
bet-placed =
    { $amount ->
        [0] { $runner }には賭けていません。
       *[other] { $runner }に{ $amount }コイン賭けています。
    }
bet-chip = { $amount }コイン賭ける
bet-all = 全額
bet-one-less = 1減らす
bet-one-more = 1増やす
bet-take-back = 取り消す
bet-too-much =
    { $most ->
        [0] 所持金はすべてほかの車に賭けています。先に少し戻そう。
       *[other] この車に賭けられるのは{ $most }コインまでです。
    }
bet-lent = 所持金が足りないので、銀行が{ $lent }コイン貸してくれました。

bet-none = このレースには賭けていません。次のチャンスを待とう。
bet-stands-to-win = 勝てば{ $amount }コインが{ NUMBER($pays, maximumFractionDigits: 1) }倍に。
bet-won = { $won }コイン獲得！
bet-why = { $runner }への賭け金{ $all }のうち、あなたの分は{ $amount }。その割合でプールの{ $pool }コインを分けます。
bet-rest-lost = ほかの車に賭けた{ $lost }コインはハズレです。
bet-winner = { $runner }の勝ち
bet-lost = 賭けた{ $staked }コインはプールに入りました。
bet-sat-out = 今回は賭けていませんでした。
bet-shared =
    { $count ->
        [1] 1人が{ $pool }コインを総取り！
       *[other] { $count }人で{ $pool }コインを山分け！
    }
bet-carried = 的中者なし！{ $carried }コインは持ち越しです。
bet-called-off = レース中止
bet-returned = { $staked }コインが戻りました。
bet-leaders = ランキング
bet-champion-you = あなたが観客席のチャンピオン！
bet-champions =
    { $count ->
       *[other] 観客席のチャンピオンは{ $names }
    }
bet-champions-many = 観客席のトップは横一線
bet-no-champion = 今夜はだれも賭けませんでした
bet-pauls = プールに残った{ $carried }コインはPaulのものです。
