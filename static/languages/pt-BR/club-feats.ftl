club-records = Recordes
club-record = { $record ->
    [longest_streak] Mais noites seguidas vencendo
    [biggest_pot] Maior pote
    [most_boxed_in] Mais carros fechados
   *[other] Recorde do clube
  }
club-replay = Ver o replay
club-honours = Galeria de títulos
club-honour = Temporada { $season }, { $points ->
    [0] { $points } pts
    [one] { $points } pt
   *[other] { $points } pts
  }
