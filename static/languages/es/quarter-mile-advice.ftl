qm-chance-change = Opciones { $before } → <b>{ $after }</b>
qm-share-change = Premio medio { $before } → <b>{ $after }</b>
qm-chance-said = Tus opciones de tener al ganador pasan de { $before } a { $after }.
qm-share-said = Tu premio medio, en schmorters, pasa de { $before } a { $after }.

qm-worth-legend = Bajo cada carta: sus opciones de ganar y su valor medio en schmorters, restadas las multas.
qm-worth-said = { $percent } de opciones, vale { $worth }

qm-deals = Tratos sugeridos
qm-no-deals = Ahora ningún trato conviene a ambas partes. Puedes proponer el tuyo.
qm-deal-swap = { $name } también mejora sus opciones
qm-deal-buy = { $name } saca una pequeña ganancia
qm-deal-sell = { $name } paga por tener más opciones
qm-deal-send = Enviar
qm-deal-send-to = Enviar este trato a { $name }
