qm-chance-change = 的中率 { $before } → <b>{ $after }</b>
qm-share-change = 期待値 { $before } → <b>{ $after }</b>
qm-chance-said = 勝つ車のカードを持っている確率は、{ $before }から{ $after }になります。
qm-share-said = 取り分の期待値は、{ $before }から{ $after }シュモーターになります。

qm-worth-legend = カードの下の数字は、勝率と、罰金を引いた平均の価値（シュモーター）です。
qm-worth-said = 勝率{ $percent }、価値{ $worth }

qm-deals = おすすめの交換
qm-no-deals = 今はおたがいに得な交換がありません。自分で提案はできます。
qm-deal-swap = { $name }も的中率アップ
qm-deal-buy = { $name }はちょっともうかる
qm-deal-sell = { $name }はコインで的中率アップ
qm-deal-send = 送る
qm-deal-send-to = この提案を{ $name }に送る
