rank-tipsters = As du prono
rank-called = { $right } sur { $picks }

rank-fame = Palmarès
rank-fame-label = Victoires des soirées passées
rank-winner = Victoire
rank-game = Jeu
rank-score = Score
rank-results = Tous les résultats
