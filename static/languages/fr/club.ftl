club-table = Classement
club-season = Saison { $season }
club-season-picker = Saison
club-and-season = { $name }, saison { $season }
club-all-results = Tous les résultats
club-more = Et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
  }

club-place = Rang
club-driver = Pilote
club-evenings = Soirées
club-wins = Vict.
club-points = Points

club-change = Évolution
club-moved-up = Gagne { $count ->
    [one] { $count } rang
   *[other] { $count } rangs
  }
club-moved-down = Perd { $count ->
    [one] { $count } rang
   *[other] { $count } rangs
  }
club-form-label = Derniers rangs : { $places }

club-table-empty = Le classement est encore vide. Finis une soirée, et la frime pourra commencer.
club-leads = { $count ->
    [one] { $names } mène au classement.
   *[other] { $names } se partagent la tête.
  }
club-takes-lead = { $count ->
    [one] { $names } prend la tête !
   *[other] { $names } prennent la tête !
  }
club-level = { $count ->
   *[other] { $count } pilotes sont à égalité en tête.
  }
club-champions = { $count ->
    [one] { $names } remporte la saison { $season }.
   *[other] { $names } remportent la saison { $season }.
  }
club-your-move = Tu gagnes { $gained ->
    [one] { $gained } point
   *[other] { $gained } points
  } { $way ->
    [up] et grimpes
    [down] mais recules
   *[same] et te classes
  } au { $place } rang.
club-not-here = { $more ->
    [0] { $count ->
        [one] { $names } n’est pas encore là.
       *[other] { $names } ne sont pas encore là.
      }
    [one] On attend encore { $names }, et { $more } autre.
   *[other] On attend encore { $names }, et { $more } autres.
  }

club-offer = On remet ça la semaine prochaine ?
club-offer-means = Nomme ce salon pour garder son lien et son classement.
club-make = En faire un club
club-make-means = Tout le monde ici devient membre, et toi propriétaire. Le lien ne change pas, les soirées passées comptent, et qui n’est pas là reste sur le banc.
club-name = Nom du club
club-name-example = Les Bolides du jeudi
club-made = { $name } : le club est ouvert. Même lien la prochaine fois !
club-rename = Renommer le club

club-yours = Tes clubs
club-your-place = Tu es au { $place } rang sur { $count }, avec { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
club-no-place = Pas encore de points en saison { $season }
