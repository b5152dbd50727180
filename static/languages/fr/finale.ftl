finale-races = { $count ->
    [one] { $count } course
   *[other] { $count } courses
  }
finale-races-off = { $count ->
    [one] { $count } course
   *[other] { $count } courses
  }, { $off ->
    [one] { $off } annulée
   *[other] { $off } annulées
  }

finale-no-winner = Soirée à l’eau : personne ne gagne
finale-dead-heat = Ex æquo, à { $count } de front
finale-winners = { $count ->
    [one] { $names } remporte la soirée
   *[other] { $names } se partagent la soirée
  }

finale-you = Tu finis en { ORDINAL($place) ->
    [one] { $place }re
   *[other] { $place }e
  } position sur { $count }.
finale-your-team = Ton équipe finit { ORDINAL($place) ->
    [one] { $place }re
   *[other] { $place }e
  } sur { $count }.
finale-story = Le film de la soirée
finale-replays = Voir les replays
finale-download = Télécharger le journal
