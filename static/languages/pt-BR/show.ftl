show-title = Noite de GP
show-pitch = Todo mundo joga: 100 schmorters para apostar nas corridas.
show-pitch-driving = Todo mundo tem sua vez ao volante.
show-arrived = { $count ->
    [0] { $count } fãs na área
    [one] { $count } fã na área
   *[other] { $count } fãs na área
  }

show-bet = Façam suas apostas
show-bet-cue = Aí estão os competidores. Façam suas apostas!
show-runners = No páreo
show-chance = Chance
show-staked = Apostado
show-pays = Paga
show-pool = Bolão
show-bettors = { $count ->
    [0] { $count } de { $fans } apostaram
    [one] { $count } de { $fans } apostou
   *[other] { $count } de { $fans } apostaram
  }

show-photo = Photo finish
show-wins = { $runner } vence
show-margin = { $steps ->
    [one] Por um nariz
   *[other] Por { $steps } passos
  }

show-shared = { $count ->
    [one] Uma pessoa leva o bolão de { $pool }.
   *[other] { $count } fãs dividem o bolão de { $pool }.
  }
show-unbacked = Ninguém apostou em { $runner }.
show-returned = Corrida cancelada. As apostas são devolvidas.
show-payouts = Maiores prêmios
show-stake = pôs { $amount }
show-carried = Acumulou para a próxima
show-pauls = Paul fica com o troco

show-leaders = Ranking
show-chasing = O pelotão
show-no-bets = Ninguém apostou ainda.
show-next = Próximos ao volante

show-champion = { $count ->
   *[other] O título da noite
  }
show-champion-cue = { $count ->
    [one] O título da noite vai para { $names }!
   *[other] Dividem o título da noite: { $names }!
  }
show-dead-heat = Deu empate!
show-no-champion = Ninguém apostou, então ninguém leva o título.
