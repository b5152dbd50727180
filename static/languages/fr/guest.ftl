fan-invitation = Tout le monde reçoit de l’argent fictif, et parie sur chaque course.
fan-get-purse = Je veux parier
fan-welcome = Tu as { $purse ->
    [one] { $purse } schmorter
   *[other] { $purse } schmorters
  }
fan-how = Mise sur un partant avant chaque course. Les paris gagnants se partagent toutes les mises : cherche celui que la foule a oublié.
fan-opens-soon = Les paris ouvrent juste avant le départ.
fan-purse = Ton solde :
fan-place = { ORDINAL($place) ->
    [one] { $place }er
   *[other] { $place }e
  } sur { $count }
fan-crowd = { $count ->
    [one] { $count } fan
   *[other] { $count } fans
  } ici

fan-now-waiting = Avant le départ
fan-now-betting = À vos paris
fan-now-running = C’est parti
fan-now-paid = Le résultat
fan-now-over = Fin de soirée
fan-sheet = Tes paris
fan-see-board = Voir le plateau
fan-drive = Je veux piloter
fan-stop-queueing = Quitter la file
fan-stop-queueing-sure = Laisser ta place dans la file ?
fan-stop-queueing-means = Tu gardes ton solde et tu peux continuer à parier.

bet-runners = Les partants
bet-pays = Cote ×{ NUMBER($pays, maximumFractionDigits: 1) }
bet-unbacked = Aucun pari
bet-chance = Chances { $chance }
bet-yours = Ta mise :
bet-choose = Touche un partant, puis un jeton.
bet-how-much = Combien sur { $runner } ?
bet-sending = Envoi de ton pari…
bet-is-on = Tu as { $amount } sur { $runner }. Cagnotte : { $pool }.
bet-placed = { $amount ->
    [0] Tu n’as rien sur { $runner }.
   *[other] Tu as { $amount } sur { $runner }.
  }
bet-chip = Miser { $amount }
bet-all = Tout
bet-one-less = Un de moins
bet-one-more = Un de plus
bet-take-back = Reprendre
bet-too-much = { $most ->
    [0] Tout ton solde est sur d’autres partants. Reprends-en d’abord une partie.
   *[other] Tu n’as que { $most } à miser sur celui-ci.
  }
bet-lent = Tu étais à court : la maison t’a prêté { $lent }.

bet-none = Tu n’as pas parié sur cette course. Il y a toujours la suivante.
bet-stands-to-win = Ta mise de { $amount } fait ×{ NUMBER($pays, maximumFractionDigits: 1) } en cas de victoire.
bet-won = Tu gagnes { $won } !
bet-why = Sur { $runner }, tu avais misé { $amount } d’un total de { $all } : c’est ta part de la cagnotte de { $pool }.
bet-rest-lost = Ta mise de { $lost } sur les autres est perdue.
bet-winner = { $runner } gagne
bet-lost = Ta mise de { $staked } reste dans la cagnotte.
bet-sat-out = Tu n’avais pas parié cette fois.
bet-shared = { $count ->
    [one] { $count } fan rafle tout : { $pool }.
   *[other] { $count } fans se partagent { $pool }.
  }
bet-carried = Aucun pari gagnant : la cagnotte de { $carried } est reportée.
bet-called-off = Course annulée
bet-returned = Tu récupères ta mise de { $staked }.
bet-leaders = Classement
bet-champion-you = Tu es la star des tribunes !
bet-champions = { $count ->
    [one] { $names } est la star des tribunes
   *[other] { $names } sont les stars des tribunes
  }
bet-champions-many = Ex æquo au sommet des tribunes
bet-no-champion = Personne n’a parié ce soir
bet-pauls = Le reste de la cagnotte, { $carried }, revient à Paul.
