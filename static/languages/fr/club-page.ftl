club-page-title = Résultats sur Schmorter Speedway
club-page-about = Le classement général, celui de chaque soirée, et qui a le droit de frimer.
club-room-results = Résultats du salon { $code }
club-to-room = Aller au salon
club-loading = On compte les points
club-jammed = Le tableau des scores est coincé
club-retry = Réessayer

club-top = Le trio de tête
club-points-short = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
  }
club-scoring = Chaque soirée rapporte 1 point de participation, et 1 par personne battue. Touche un nom pour voir ses duels.
club-download = Télécharger pour tableur
club-chart = Points, soirée par soirée
club-correct = Corriger les résultats

club-form = Forme
club-form-hint = Derniers résultats, du plus ancien au plus récent
club-duels = Duels
club-duel = { $won ->
    [one] { $won } gagné
   *[other] { $won } gagnés
  }, { $lost ->
    [one] { $lost } perdu
   *[other] { $lost } perdus
  }
club-duel-level = { $won ->
    [one] { $won } gagné
   *[other] { $won } gagnés
  }, { $level ->
    [one] { $level } nul
   *[other] { $level } nuls
  }, { $lost ->
    [one] { $lost } perdu
   *[other] { $lost } perdus
  }

club-won = { $count ->
    [one] { $names } a gagné
   *[other] { $names } ont gagné ex æquo
  }
club-dead-heat = { $count ->
   *[other] Ex æquo, à { $count } de front
  }
club-alone = { $names } a affronté les bots
club-struck = Rayée : elle ne compte pas
club-standings = Classement du { $day }
club-score = Score
club-earlier = Soirées précédentes
