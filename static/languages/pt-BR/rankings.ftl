rank-tipsters = Melhores palpites
rank-called = { $right } de { $picks }

rank-fame = Hall da fama
rank-fame-label = Quem venceu as noites anteriores
rank-winner = Venceu
rank-game = Jogo
rank-score = Placar
rank-results = Ver resultados
