lr-car = { $car }号車
lr-driver-car = { $name }の{ $car }号車
lr-cars = { $n }台
lr-laps = { $n }周
lr-points = { $n }点
lr-field = { $rows }列、{ $lanes }レーン、{ $direction ->
    [clockwise] 時計回り
   *[counterclockwise] 反時計回り
  }に{ $laps }周、障害物{ $blocks }個
lr-spot = 列{ $row }、レーン{ $lane }
lr-spot-line = ライン上、レーン{ $lane }
lr-spot-finish = ゴール、レーン{ $lane }
lr-spot-behind = ラインの{ $rows }列後ろ、レーン{ $lane }
lr-thing-car = { $car }号車
lr-thing-still = バリケード
lr-thing-forward = コーン
lr-thing-sweep = ドラム缶
lr-thing-kerb = 縁石

lr-block-still = バリケード
lr-block-forward = コーン
lr-block-sweep = ドラム缶
lr-does-still = その場から動かない
lr-does-forward = 毎ターン、じわりと1列進む
lr-does-sweep = 毎ターン横に1レーン転がり、端や行き止まりで折り返す
lr-block-at = { $block }は列{ $row }、レーン{ $lane }。
lr-block-heading = { $block }は列{ $row }、レーン{ $lane }。次は列{ $toRow }、レーン{ $toLane }へ。

lr-board = コース
lr-board-keys = コース。上で前進、左右でハンドル、下で戻し、Enterで決定。
lr-zoom-in = 拡大
lr-zoom-out = 縮小
lr-zoom-back = 今の場面に戻る
lr-sign-line = スタート/ゴール
lr-sign-first = 先頭は1マス
lr-sign-last = 後ろほど進める
lr-drive-to = { $spot }へ進む
lr-start-from = { $spot }からスタート
lr-flag-boxed = 立ち往生
lr-drivers = ドライバー
lr-running-order = 現在の順位
lr-legend = コースの見方
lr-lit = 光るマス
lr-lit-does = ここで止まれる
lr-lap = { $lap }周目
lr-lap-of = { $lap }/{ $laps }周
lr-turn = ターン{ $turn }
lr-grid = グリッド
lr-finish = ゴール
lr-order = 動く順番
lr-motto-placing = この順番で車を置きます。
lr-motto-racing = 後ろにいるほど、たくさん進める。
lr-card-pick = <b>{ $place }</b>番目
lr-card-pick-you = <b>{ $place }</b>番目
lr-card-move = <b>{ $steps }</b>マス
lr-card-move-you = <b>{ $steps }</b>マス

lr-final-lap = ファイナルラップ
lr-photo-finish = 写真判定！
lr-first-home = { $who }が1位でゴール！
lr-first-home-you = あなたが1位でゴール！
lr-home = { $who }が{ $place }位でゴール
lr-home-you = あなたは{ $place }位でゴール

lr-this-move = この手番
lr-move-of = { $name }の番
lr-move-you = あなたの番
lr-title-home = ゴール！
lr-title-wait = 走行中
lr-title-boxed = { $name }、立ち往生！
lr-title-boxed-you = 立ち往生！
lr-doing = { $doing ->
    [placing] { $car }号車、位置につきました。
    [towed] { $car }号車、レッカー移動中。
    [home] { $car }号車、ゴールしました。
   *[racing] { $car }号車、移動中。
  }
lr-doing-you = { $doing ->
    [placing] 位置につきました。
    [towed] レッカー移動中です。
    [home] ゴールしました。
   *[racing] 移動中です。
  }
lr-in-team = { $car }号車は{ $team }。
lr-in-team-you = あなたは{ $team }。
lr-where = { $car }号車はどこからスタート？
lr-where-you = どこからスタートする？
lr-steps = { $car }号車は{ $steps }位、ぴったり{ $steps }マス。
lr-steps-you = 今{ $steps }位、ぴったり{ $steps }マス。
lr-in-reach = { $car }号車は{ $place }位、ゴールに届く！
lr-in-reach-you = 今{ $place }位、ゴールに届く！
lr-boxed-short = { $count ->
   *[other] { $things }がじゃまで、{ $steps }マス中{ $room }マスしか動けません。
  }
lr-boxed-shut = { $count ->
   *[other] { $things }がじゃまで動けません。
  }
lr-traffic-short = 渋滞で{ $steps }マス中{ $room }マスしか動けません。
lr-traffic-shut = 渋滞で動けません。
lr-back-to-line = ラインに戻ります。
lr-pick = 光るマスを選ぼう。
lr-pick-restart = 光るマスからやり直そう。
lr-confirm-drive = 「決定」で進みます。
lr-confirm-start = ここでよければ「決定」。
lr-confirm-restart = 「決定」でやり直します。
lr-confirm = 決定
lr-keys = キー操作：↑前進、←→ハンドル、↓戻す、Enter決定

lr-held = { $spot }。
lr-held-step = { $step }マス目：{ $spot }。
lr-held-ready = 決定できます。
lr-held-none = 選択を解除しました。
lr-no-steps = もう動けません。Enterで決定、下で1マス戻します。
lr-no-way = { $thing }があって通れません。
lr-read-field = { $field }。ピットに一番近いのがレーン0です。
lr-read-to-move = { $who }が{ $steps }マス動く番です。
lr-read-to-place = { $who }がグリッドの位置を選ぶ番です。
lr-read-boxed = この車は立ち往生しています。
lr-read-finished = { $car }号車、{ $name }：{ $place }位でゴール、{ $points }点。
lr-read-waiting = { $car }号車、{ $name }：まだグリッドにいません。
lr-read-car = { $car }号車、{ $name }：{ $spot }。
lr-read-car-lap = { $car }号車、{ $name }：{ $spot }、{ $lap }周目。

lr-primer-steps = 1位は1マス、2位は2マス、3位は3マス動きます。
lr-primer-tap = 光るマスをタップして進もう。先に回りきれば勝ち！
lr-primer-block = 立ち往生したらその周はやり直し。道をふさごう！
lr-lesson-place = 先に回りきれば勝ち！スタートする光るマスをタップして「決定」。
lr-lesson-move = 1位は1マス、2位は2マス…と動きます。光るマスをタップしてルートを見よう。
lr-lesson-lead = 先頭はノロノロ運転。横に1マス動けば、後ろの道をふさげるかも。
lr-lesson-block = 動ききれない車は、その周をやり直し。すき間をふさごう！
lr-lesson-restart = 動ききれないので、この周はやり直し。でも後ろほどたくさん進めます。

lr-say-drawn = 第{ $race }レース！抽選の結果、最初にグリッドを選ぶのは{ $who }！
lr-say-last-first = 第{ $race }レース！前回の下位から配置、最初に選ぶのは{ $who }！
lr-say-placed =
  .a = { $who }、最前列の{ $side ->
      [inside] イン側
      [outside] アウト側
     *[middle] 真ん中
    }につけた。
  .b = { $who }、最前列の{ $side ->
      [inside] イン側
      [outside] アウト側
     *[middle] 真ん中
    }に一発で車庫入れ！
  .c = { $who }、最前列の{ $side ->
      [inside] イン側
      [outside] アウト側
     *[middle] 真ん中
    }を場所取りだ。
lr-say-placed-back =
  .a = { $who }、{ $rows }列後ろの{ $side ->
      [inside] イン側
      [outside] アウト側
     *[middle] 真ん中
    }につけた。
  .b = { $who }、{ $rows }列後ろの{ $side ->
      [inside] イン側
      [outside] アウト側
     *[middle] 真ん中
    }に一発で車庫入れ！
  .c = { $who }、{ $rows }列後ろの{ $side ->
      [inside] イン側
      [outside] アウト側
     *[middle] 真ん中
    }で虎視眈々。
lr-say-green = 青信号、スタート！先頭は{ $who }、まずは1マスから！
lr-say-leader =
  .a = { $who }がトップに！ごほうびは、たったの1マス！
  .b = 先頭に立ったのは{ $who }！お気の毒さまです。
  .c = トップ交代！{ $who }が前に出た！
lr-say-trap =
  .a = { $who }、{ $steps }マス動いて{ $victim }を通せんぼ！
  .b = { $who }、{ $steps }マス動いて絶妙な駐車！{ $victim }、行き場がない！
  .c = { $who }、{ $steps }マス。{ $victim }は見えなかったと供述しています。
lr-say-pass =
  .a = { $count ->
     *[other] { $who }、{ $steps }マスで{ $others }を一気にかわした！
    }
  .b = { $who }、{ $steps }マス！ウインカーも出さずに{ $others }を抜いた！
  .c = { $who }、{ $steps }マス！{ $others }にテールランプを見せつける！
  .d = { $who }、すき間を見つけた！{ $steps }マスで{ $others }の前へ！
  .e = { $who }、{ $steps }マス。{ $others }に「お先に失礼します」！
  .f = おーっと{ $who }、{ $steps }マスで{ $others }を出し抜いた！
  .g = { $who }、{ $steps }マス！{ $others }はもうミラーの中だ！
lr-say-sideways =
  .a = { $who }、真横に{ $steps }マス。これも作戦です。
  .b = { $who }、横へ{ $steps }マス！見事なカニ走りだ！
  .c = { $who }、ミラーをちらりと見て横へ{ $steps }マス。
lr-say-held-back =
  .a = { $who }、{ $steps }マス。あと{ $spare }列行けたはず…あやしいぞ。
  .b = { $who }、アクセルをゆるめた！{ $steps }マスでわずか{ $rows }列。何かたくらんでいる！
lr-say-crawl =
  .a = { $who }、1マス。トップとは孤独で、そして遅い。
  .b = { $who }、1マス前進。教習所なら満点です。
  .c = { $who }、景色を楽しみながら1マス。
  .d = { $who }、1マス。後ろはまるで帰省ラッシュ！
  .e = { $who }、1マス。焼きいも屋さんのペースです。
  .f = { $who }、1マス。これぞ牛歩戦術！
  .g = { $who }、そろりと1マス。これより遅いと駐車です。
lr-say-straight =
  .a = { $who }、アクセル全開！まっすぐ{ $steps }マス！
  .b = { $who }、ハンドルいらずの{ $steps }マス！
  .c = { $who }、前はガラ空き！{ $steps }マス走りきった！
  .d = { $who }、踏んだ踏んだ！{ $steps }マス！
  .e = { $who }、定規で引いたような{ $steps }マス！
  .f = { $who }、{ $steps }マス。カーナビも「しばらく道なりです」。
  .g = { $who }、猪突猛進！一気に{ $steps }列！
lr-say-weave =
  .a = { $who }、ハンドルさばきで{ $steps }マス、{ $rows }列前進！
  .b = { $side ->
      [outside] { $who }、大外から{ $steps }マス！
     *[inside] { $who }、インに飛びこんで{ $steps }マス！
    }
  .c = { $who }、急がば回れの{ $steps }マス。
  .d = { $who }、渋滞をぬって{ $steps }マス！
  .e = { $who }、{ $steps }マス。車線はただの模様だそうです。
lr-say-restart =
  .a = { $who }、立ち往生で{ $rows }列後退！レッカー車が「毎度どうも」！
  .b = { $who }、八方ふさがり！{ $rows }列戻ってやり直しだ！
  .c = あーっと{ $who }、立ち往生！同じ{ $rows }列をもう一度お楽しみください。
lr-say-stuck =
  .a = { $who }、立ち往生！でも失うものは何もない！
  .b = { $who }、立ち往生！エンジン音だけは元気です。
lr-say-lap =
  .a = { $who }、{ $lap }周目クリア！残り{ $left }周！
  .b = { $who }、{ $lap }周目をがっちり確保！
lr-say-won =
  .a = { $who }、トップでチェッカー！{ $points }点獲得！
  .b = { $who }、今1位でゴールイン！{ $points }点！
lr-say-home =
  .a = { $who }、{ $place }位で帰ってきた！{ $points }点。
  .b = 続いて{ $who }、{ $place }位でゴール！{ $points }点。
lr-say-last =
  .a = { $who }、あたたかい拍手の中{ $place }位。{ $points }点です。
  .b = { $who }は{ $place }位で{ $points }点。戸締まり、お願いします。
lr-say-time = 会場に「蛍の光」が流れてきました。{ $who }は{ $place }位、{ $points }点です。
lr-say-blocks =
  .a = 工事現場が移動します。ご協力ください。
  .b = 予告どおり、障害物がずれていく！
  .c = 障害物が動いたぞ、前方注意！
lr-say-scored = このレース、{ $points }点で{ $team }の勝利！
lr-say-called-off = 赤旗！レースは中止です。

lr-next-field = 次のコース
lr-summary = { $field }、車{ $cars }台。
lr-edit = コースを編集
lr-cars-each = 1人の台数
lr-cars-each-hint = 自動では、3人までは2台、4人以上は1台です。
lr-auto = 自動
lr-last-first = 下位から配置
lr-last-first-hint = 2レース目から、グリッドの抽選の代わりに使います。
lr-teams = チーム
lr-teams-hint = 得点はチームの車の合計。仲間のためにブロックしよう。
lr-line-ups = チーム分け
lr-team-of = { $name }のチーム
lr-no-team = チームなし
lr-team = チーム{ $name }
lr-team-nitro = ニトロ
lr-team-diesel = ディーゼル
lr-team-turbo = ターボ
lr-team-rust = サビ
lr-team-chrome = クローム
lr-team-handbrake = ブレーキ

refused-too-many-cars = それでは{ $cars }台になります。{ $most }台までなので、1人の台数を減らしてください。
refused-too-few-rows = { $cars }台で走るには、{ $rows }列以上のコースが必要です。
refused-block-off-field = 列{ $row }、レーン{ $lane }の障害物はコースの外です。コースは列0～{ $last_row }、レーン0～{ $last_lane }です。
refused-two-blocks = 列{ $row }、レーン{ $lane }に障害物が2個あります。1マスに1個までです。
refused-block-on-grid = 列{ $row }、レーン{ $lane }の障害物が、{ $cars }台分のグリッドに重なっています。動かしてください。
refused-road-shut = 列{ $row }で通行止めです。車の通り道を残してください。
lr-warning-crowded = { $lanes }レーンに{ $cars }台では、ほぼ運まかせ。レーンを増やそう。
lr-warning-no-blocks = 障害物がないと波乱が起きません。1個置いてみよう。
lr-warning-unequal-teams = チームの人数がそろっていません。車が多いほど得点も増えます。
lr-warning-one-team = 全員が同じチームです。たぶんそのチームが勝ちます。
lr-mend-blocks = 置けない障害物を外す
lr-mend-cars = 1人{ $cars }台で走る
lr-mend-rows = 1人{ $cars }台、{ $rows }列で走る

lr-result = 結果
lr-called-off = レース中止
lr-wins = 第{ $race }レースは{ $team }の勝ち
lr-wins-you = 第{ $race }レースはあなたの勝ち！
lr-came-you = あなたは{ $place }位で{ $points }点。
lr-came-team = あなたのチームは{ $place }位で{ $points }点。
lr-review = コーチに聞く
lr-new-field = 次は別のコースで
lr-level-race = 同点のため、最上位の車で決着です。
lr-level-wins = 同点のため、勝利数で決着です。
lr-level-last = 得点も勝利数も同じため、最後のレースで決着です。
lr-evening-whole = 大会の総合成績
lr-evening-so-far = ここまでの成績
lr-by-car = 車ごとの成績
lr-column-race = レース
lr-column-total = 合計
lr-chart-points = レースごとの得点
lr-chart-places = ターンごとの順位
lr-chart-moves = 手数
lr-chart-car = { $name } { $car }号車

lr-awards = 特別賞
lr-award-traps = 走る通行止め
lr-award-traps-for = ライバルを{ $n }回閉じこめた
lr-award-passes = ごぼう抜き名人
lr-award-passes-for = { $n }台を追い抜いた
lr-award-led = 渋滞の先頭
lr-award-led-for = { $n }ターン先頭を走った
lr-award-restarts = ふりだしの常連
lr-award-restarts-for = { $n }回やり直した

lr-take-back = 待ったをかける
lr-taken-back = 待った！
lr-say-asked = { $name }から「待った」がかかった！
lr-say-refused = { $by }の答えは「待ったなし」！そのまま続行です。
lr-say-withdrawn = { $name }、やっぱり待ったを取り下げました。
lr-say-lapsed = 時間内に全員の同意がそろわず、そのまま続行です。
lr-say-played-on = レースが先に進んだため、待ったはなしです。
lr-say-taken-back =
  .a = { $name }が1手戻します。実況席は何も見ていません。
  .b = { $name }、バックします、ご注意ください！1手戻しました。
  .c = { $name }が1手戻します。審判はちょうどお昼休み。
lr-next-level = { $level ->
    [hard] 次はCPU「つよい」に挑戦
   *[normal] 次はCPU「ふつう」に挑戦
  }
