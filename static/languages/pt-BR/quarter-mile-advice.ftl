qm-chance-change = Chance { $before } → <b>{ $after }</b>
qm-share-change = Ganho esperado { $before } → <b>{ $after }</b>
qm-chance-said = Sua chance de ter o vencedor vai de { $before } para { $after }.
qm-share-said = Seu ganho esperado, em schmorters, vai de { $before } para { $after }.

qm-worth-legend = Sob cada carta: a chance de vencer e quantos schmorters ela vale em média, tirando as multas.
qm-worth-said = { $percent } de chance, vale { $worth }

qm-deals = Trocas sugeridas
qm-no-deals = Nenhuma troca serve aos dois lados agora. Mas você pode montar a sua.
qm-deal-swap = { $name } também ganha chance
qm-deal-buy = { $name } lucra um pouco
qm-deal-sell = { $name } paga por mais chance
qm-deal-send = Enviar
qm-deal-send-to = Enviar esta troca para { $name }
