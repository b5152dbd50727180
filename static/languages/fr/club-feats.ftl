club-records = Records
club-record = { $record ->
    [longest_streak] Soirées gagnées d’affilée
    [biggest_pot] Plus gros pot
    [most_boxed_in] Le plus de voitures enfermées
   *[other] Record du club
  }
club-replay = Voir le replay
club-honours = Tableau d’honneur
club-honour = Saison { $season }, { $points ->
    [one] { $points } pt
   *[other] { $points } pts
  }
