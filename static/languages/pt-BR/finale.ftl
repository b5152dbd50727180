finale-races = { $count ->
    [0] { $count } corridas
    [one] { $count } corrida
   *[other] { $count } corridas
  }
finale-races-off = { $count ->
    [0] { $count } corridas
    [one] { $count } corrida
   *[other] { $count } corridas
  }, { $off ->
    [one] { $off } cancelada
   *[other] { $off } canceladas
  }

finale-no-winner = Choveu: ninguém venceu hoje
finale-dead-heat = Empate: { $count } lado a lado
finale-winners = { $count ->
    [one] { $names } vence a noite
   *[other] { $names } dividem a noite
  }

finale-you = Você ficou em { $place }º de { $count }.
finale-your-team = Sua equipe ficou em { $place }º de { $count }.
finale-story = Como foi
finale-replays = Ver os replays
finale-download = Baixar o registro
