show-title = Soirée derby
show-pitch = Tout le monde joue : 100 schmorters à parier sur les courses.
show-pitch-driving = Tout le monde prendra le volant.
show-arrived = { $count ->
    [one] { $count } fan est là
   *[other] { $count } fans sont là
  }

show-bet = À vos paris
show-bet-cue = Voici les partants. Faites vos jeux !
show-runners = Partants
show-chance = Chances
show-staked = Mises
show-pays = Cote
show-pool = Cagnotte
show-bettors = { $count ->
    [one] { $count } sur { $fans } a parié
   *[other] { $count } sur { $fans } ont parié
  }

show-photo = Photo-finish
show-wins = { $runner } gagne
show-margin = { $steps ->
    [one] Gagné d’un cheveu
   *[other] { $steps } pas d’avance
  }

show-shared = { $count ->
    [one] Une seule personne rafle la cagnotte de { $pool }.
   *[other] { $count } fans se partagent la cagnotte de { $pool }.
  }
show-unbacked = Personne n’a misé sur { $runner }.
show-returned = Course annulée. Les mises sont rendues.
show-payouts = Plus gros gains
show-stake = mise { $amount }
show-carried = Report sur la prochaine course
show-pauls = Paul garde la monnaie

show-leaders = Classement
show-chasing = Le peloton
show-no-bets = Personne n’a encore parié.
show-next = Bientôt au volant

show-champion = { $count ->
    [one] Star de la soirée
   *[other] Stars de la soirée
  }
show-champion-cue = { $count ->
    [one] La star de la soirée, c’est { $names } !
   *[other] Les stars de la soirée sont { $names } !
  }
show-dead-heat = Ex æquo !
show-no-champion = Personne n’a parié : pas de star ce soir.
