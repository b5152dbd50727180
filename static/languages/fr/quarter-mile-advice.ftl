qm-chance-change = Chances { $before } → <b>{ $after }</b>
qm-share-change = Part attendue { $before } → <b>{ $after }</b>
qm-chance-said = Tes chances de détenir la gagnante passent de { $before } à { $after }.
qm-share-said = Ta part attendue, en schmorters, passe de { $before } à { $after }.

qm-worth-legend = Sous chaque carte : ses chances de gagner, et sa valeur moyenne en schmorters, amendes déduites.
qm-worth-said = { $percent } de chances, vaut { $worth }

qm-deals = Échanges suggérés
qm-no-deals = Aucun échange n’arrange les deux camps pour l’instant. Tu peux proposer le tien.
qm-deal-swap = { $name } gagne aussi en chances
qm-deal-buy = { $name } fait un petit bénéfice
qm-deal-sell = { $name } paie pour plus de chances
qm-deal-send = Envoyer
qm-deal-send-to = Envoyer cette offre à { $name }
