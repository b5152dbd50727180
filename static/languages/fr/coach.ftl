co-title = Analyse de la course { $race }
co-working = Le coach revoit la course. Il en a pour quelques secondes.
co-again = Réessayer

co-whose = Les erreurs de qui
co-driver = { $count ->
    [0] { $name } : pas d’erreur nette
    [one] { $name } : { $count } erreur
   *[other] { $name } : { $count } erreurs
  }
co-back = Moment précédent
co-next = Moment suivant
co-deciding = Le coup décisif
co-mistake = { $count ->
   *[other] Erreur { $number } sur { $count }
  }
co-clean = Pour { $name }, le coach n’a trouvé aucune case nettement meilleure.

co-car = { $name } (voiture { $number })
co-when = Manche { $turn } · { $car }
co-when-grid = Sur la grille · { $car }
co-swing = Pour { $winner }, qui l’emporte, les chances estimées passent de { $before } à { $after }.
co-blameless = Pour ce coup, le coach n’a trouvé aucune case nettement meilleure.
co-cost = Chances estimées : { $better } depuis la meilleure case, { $taken } depuis la case choisie.
co-under = moins de { $percent }
co-over = plus de { $percent }
co-board = Le circuit avant le coup
co-taken = Case choisie
co-better = Meilleure case
co-spot = Rangée { $row }, voie { $lane }.

co-why-finishes = La voiture pouvait franchir la ligne d’arrivée.
co-why-boxed_next = Sur la meilleure case, la voiture risque moins d’être enfermée au coup suivant.
co-why-boxed_later = Depuis la meilleure case, la voiture risque moins d’être enfermée plus tard.
co-why-boxes_rival = Avec la voiture sur la meilleure case, { $car } risque davantage de se faire enfermer aussitôt.
co-why-rival_later = Avec la voiture sur la meilleure case, { $car } risque davantage de se faire enfermer plus tard.
co-why-boxes_mate = Avec la case choisie, { $car }, du même camp, risquait davantage de se faire enfermer.
co-why-more_steps = Depuis la meilleure case, la voiture sera sans doute moins bien classée à la manche suivante, et aura donc plus de pas.
co-why-moves_sooner = Depuis la meilleure case, la voiture jouera sans doute plus tôt à la manche suivante.
co-why-mate_steps = Avec la meilleure case, { $car }, du même camp, aura sans doute plus de pas à la manche suivante.
co-why-rival_steps = Avec la meilleure case, { $car } aura sans doute moins de pas à la manche suivante.
co-why-blocks_rival = La meilleure case obligera sans doute { $car } à gaspiller des pas de côté.
co-why-open_road = Devant la meilleure case, la route sera sans doute plus dégagée : moins de pas de côté.
co-why-frees_mate = La meilleure case dégagera sans doute la route pour { $car }, du même camp.
co-why-further = La meilleure case est { $rows ->
    [one] { $rows } rangée
   *[other] { $rows } rangées
  } plus loin.
co-why-wins_more = Rien ne saute aux yeux, mais en rejouant la course depuis la meilleure case, on gagne plus souvent.

co-chances = Chances estimées de gagner
co-chances-cars = Chances estimées de chaque voiture d’arriver en tête
co-strip = { $start } au départ, et { $best } au mieux, à la manche { $turn }.
co-estimates = { $count ->
   *[other] Chaque courbe va de la grille à l’arrivée. Les points sont des erreurs, et les chiffres valent pour les pointillés : juste après le coup affiché. Ce sont des estimations, obtenues en rejouant la course { $count } fois après un coup, avec des pilotes qui vont en général au plus loin.
  }

refused-review-too-early = Le coach attend la fin de la course.
refused-no-review-game = Le coach n’a rien à dire sur ce jeu.
refused-no-review-called-off = Cette course a été annulée : elle n’a pas d’analyse.
refused-review-failed = Le coach a perdu le fil. Réessaie dans un instant.
