qm-chance-change = Chance { $before } → <b>{ $after }</b>
qm-share-change = Anteil im Schnitt { $before } → <b>{ $after }</b>
qm-chance-said = Deine Chance auf die Siegerkarte geht von { $before } auf { $after }.
qm-share-said = Dein erwarteter Anteil geht von { $before } auf { $after } Schmorter.

qm-worth-legend = Unter jeder Karte: ihre Siegchance und ihr mittlerer Wert in Schmortern, nach Strafen.
qm-worth-said = { $percent } Siegchance, Wert { $worth }

qm-deals = Vorschläge
qm-no-deals = Gerade passt kein Deal beiden Seiten. Du kannst aber selbst etwas anbieten.
qm-deal-swap = Auch { $name } hat bessere Chancen
qm-deal-buy = { $name } macht etwas Gewinn
qm-deal-sell = { $name } zahlt für bessere Chancen
qm-deal-send = Senden
qm-deal-send-to = Senden: diesen Deal an { $name }
