co-title = 第{ $race }レースのふり返り
co-working = コーチがレースを分析中。数秒お待ちください。
co-again = もう一度

co-whose = だれのミスを見るか
co-driver =
    { $count ->
        [0] { $name }：目立つミスなし
       *[other] { $name }：ミス{ $count }回
    }
co-back = 前の場面
co-next = 次の場面
co-deciding = 勝負を決めた一手
co-mistake = ミス { $number }/{ $count }
co-clean = { $name }の走りに、明らかにもっとよいマスがあった場面は見つかりませんでした。

co-car = { $name }（{ $number }号車）
co-when = ターン{ $turn }・{ $car }
co-when-grid = グリッド・{ $car }
co-swing = この一手で、勝った{ $winner }の推定勝率は{ $before }から{ $after }になりました。
co-blameless = この一手に、明らかにもっとよいマスは見つかりませんでした。
co-cost = 推定勝率は、おすすめのマスなら{ $better }、選んだマスでは{ $taken }。
co-under = { $percent }未満
co-over = { $percent }超
co-board = 動く前のコース
co-taken = 選んだマス
co-better = おすすめのマス
co-spot = 列{ $row }、レーン{ $lane }。

co-why-finishes = そのままゴールできました。
co-why-boxed_next = おすすめのマスなら、次の手で立ち往生しにくくなります。
co-why-boxed_later = おすすめのマスなら、この先で立ち往生しにくくなります。
co-why-boxes_rival = おすすめのマスなら、次に{ $car }が立ち往生しやすくなります。
co-why-rival_later = おすすめのマスなら、この先で{ $car }が立ち往生しやすくなります。
co-why-boxes_mate = 選んだマスのせいで、味方の{ $car }が立ち往生しやすくなりました。
co-why-more_steps = おすすめのマスなら、次のターンは順位が下がって、多く動けそうです。
co-why-moves_sooner = おすすめのマスなら、次のターンは早めに動けそうです。
co-why-mate_steps = おすすめのマスなら、次のターンに味方の{ $car }が多く動けそうです。
co-why-rival_steps = おすすめのマスなら、次のターンに{ $car }が動ける数を減らせそうです。
co-why-blocks_rival = おすすめのマスなら、{ $car }にむだな横移動をさせられそうです。
co-why-open_road = おすすめのマスなら前が空きやすく、横移動を減らせそうです。
co-why-frees_mate = おすすめのマスなら、味方の{ $car }に道を空けられそうです。
co-why-further = おすすめのマスのほうが、{ $rows }列先です。
co-why-wins_more = はっきりした理由はありませんが、続きを試すと、おすすめのマスのほうが多く勝てました。

co-chances = 推定勝率
co-chances-cars = 各車が1位になる推定確率
co-strip = スタート時は{ $start }、最高はターン{ $turn }の{ $best }。
co-estimates = グラフはグリッドからゴールまで。点はミス、数字は破線の位置（表示中の手の直後）の値です。なるべく先へ進むドライバーで、その手の続きを{ $count }回走らせて推定しています。

refused-review-too-early = コーチの出番は、レースが終わってからです。
refused-no-review-game = このゲームには、コーチのアドバイスはありません。
refused-no-review-called-off = 中止になったレースは、ふり返れません。
refused-review-failed = コーチがこんがらがってしまいました。少し待ってからお試しください。
