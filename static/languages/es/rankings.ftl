rank-tipsters = Más aciertos
rank-called = { $right } de { $picks }

rank-fame = Salón de la fama
rank-fame-label = Quién ganó otras veladas
rank-winner = Ganó
rank-game = Juego
rank-score = Total
rank-results = Ver resultados
