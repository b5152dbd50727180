host-bar = Commandes de l’hôte
host-in-charge = Tu es l’hôte
host-close-bets = Clore paris
host-pause = Pause
host-at-door = { $count ->
   *[other] { $count } à l’entrée
  }
host-people = Public
host-desk = Régie

host-title = Titre de la soirée
host-title-example = Le Derby du vendredi
host-cars = Nommer les voitures
host-cars-hint = Un sponsor, une table, un animal… Les noms s’affichent sur chaque téléphone et sur la TV.
host-car-name = Nom de la voiture { $lane }
host-races = Les courses
host-follow = Enchaîner les courses
host-follow-hint = Tu lances la première. Un bot remplace quiconque s’éclipse.
host-interval = Pause entre les courses
host-bet-time = Durée des paris
host-bet-time-hint = Avant chaque course. Tu peux les clore plus tôt.
host-no-betting = Sans
host-rotate = Piloter à tour de rôle
host-rotate-hint = Après chaque course, les places vont à qui a le moins piloté.
host-between-races = Se change entre deux courses.
host-crowd = Le public
host-door = Filtrer l’entrée
host-door-hint = Tu valides chaque arrivée. Seul moyen d’empêcher une personne de compter pour plusieurs fans.
host-hide-code = Masquer le code
host-hide-code-hint = Ni code du salon ni QR code sur la TV, pour un stream par exemple.
host-reactions = Réactions
host-reactions-hint = Bravos et huées des tribunes.
host-picks = Pronos
host-picks-hint = Le public devine qui va gagner.

host-search = Chercher un nom
host-refresh = Actualiser la liste
host-found = { $count ->
    [0] Personne n’a ce nom.
    [one] { $count } personne
   *[other] { $count } personnes, les plus récentes d’abord
  }
host-more = Voir plus
host-role = { $role ->
    [driver] Au volant
    [queue] Dans la file
    [bench] Sur le banc
    [past] N’est plus là
    [tipster] Fait des pronos
   *[fan] En tribune
  }
host-rename = Renommer
host-rename-who = Renommer { $who }
host-new-name = Nouveau nom
host-rename-means = L’ancien nom disparaît de tous les écrans, résultats passés et replays compris.
host-remove-means = Son nom disparaît de tous les écrans. Cette personne peut encore regarder, mais son téléphone ne peut revenir que si tu filtres l’entrée et le laisses passer.

host-door-title = À l’entrée
host-door-empty = Personne n’attend.
host-let-in = Accepter
host-turn-away-who = Refuser { $who }
host-let-all-in = { $count ->
   *[other] Accepter les { $count }
  }
host-let-everyone-in = Tout accepter
