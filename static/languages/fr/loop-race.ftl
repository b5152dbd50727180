lr-car = Voiture { $car }
lr-driver-car = { $name } (nº { $car })
lr-cars = { $n ->
    [one] { $n } voiture
   *[other] { $n } voitures
  }
lr-laps = { $n ->
    [one] { $n } tour
   *[other] { $n } tours
  }
lr-points = { $n ->
    [one] { $n } pt
   *[other] { $n } pts
  }
lr-field = { $rows ->
    [one] { $rows } rangée
   *[other] { $rows } rangées
  }, { $lanes ->
    [one] { $lanes } voie
   *[other] { $lanes } voies
  }, { $laps ->
    [one] { $laps } tour
   *[other] { $laps } tours
  } en sens { $direction ->
    [clockwise] horaire
   *[counterclockwise] antihoraire
  }, { $blocks ->
    [one] { $blocks } obstacle
   *[other] { $blocks } obstacles
  }
lr-spot = rangée { $row }, voie { $lane }
lr-spot-line = ligne de départ, voie { $lane }
lr-spot-finish = arrivée, voie { $lane }
lr-spot-behind = { $rows ->
    [one] { $rows } rangée
   *[other] { $rows } rangées
  } derrière la ligne, voie { $lane }
lr-thing-car = la nº { $car }
lr-thing-still = une barrière
lr-thing-forward = un cône
lr-thing-sweep = un tonneau
lr-thing-kerb = le bord

lr-block-still = Barrière
lr-block-forward = Cône
lr-block-sweep = Tonneau
lr-does-still = Ne bouge pas
lr-does-forward = Avance d’une rangée après chaque manche
lr-does-sweep = Roule d’une voie après chaque manche, et fait demi-tour au bord ou s’il est bloqué
lr-block-at = { $block } en rangée { $row }, voie { $lane }.
lr-block-heading = { $block } en rangée { $row }, voie { $lane }, en route vers la rangée { $toRow }, voie { $toLane }.

lr-board = Le circuit
lr-board-keys = Le circuit. Haut avance, gauche et droite tournent, bas annule, Entrée valide.
lr-zoom-in = Zoomer
lr-zoom-out = Dézoomer
lr-zoom-back = Revenir à l’action
lr-sign-line = Départ / arrivée
lr-sign-first = En tête, 1 pas
lr-sign-last = En queue, on fonce
lr-drive-to = Rouler : { $spot }
lr-start-from = Partir d’ici : { $spot }
lr-flag-boxed = Enfermée
lr-drivers = Pilotes
lr-running-order = Positions
lr-legend = Sur la piste
lr-lit = Case allumée
lr-lit-does = La voiture peut finir son coup ici
lr-lap = Tour { $lap }
lr-lap-of = Tour { $lap }/{ $laps }
lr-turn = Manche { $turn }
lr-grid = La grille
lr-finish = Arrivée
lr-order = Ordre de jeu
lr-motto-placing = Les voitures se placent dans cet ordre.
lr-motto-racing = Plus tu es derrière, plus tu avances.
lr-card-pick = <b>{ ORDINAL($place) ->
    [one] { $place }er
   *[other] { $place }e
  }</b> choix
lr-card-pick-you = <b>{ ORDINAL($place) ->
    [one] { $place }er
   *[other] { $place }e
  }</b> choix
lr-card-move = <b>{ $steps }</b> pas
lr-card-move-you = <b>{ $steps }</b> pas

lr-final-lap = Dernier tour
lr-photo-finish = Photo-finish !
lr-first-home = { $who } arrive en tête
lr-first-home-you = Tu arrives en tête
lr-home = { $who } : { ORDINAL($place) ->
    [one] { $place }re
   *[other] { $place }e
  } position
lr-home-you = Tu finis en { ORDINAL($place) ->
    [one] { $place }re
   *[other] { $place }e
  } position

lr-this-move = Ce coup
lr-move-of = À { $name }
lr-move-you = À toi
lr-title-home = Arrivée !
lr-title-wait = Accroche-toi
lr-title-boxed = { $name } : sans issue !
lr-title-boxed-you = Sans issue !
lr-doing = { $doing ->
    [placing] La nº { $car } est en place.
    [towed] La nº { $car } est sur la dépanneuse.
    [home] La nº { $car } a passé la ligne.
   *[racing] La nº { $car } est en route.
  }
lr-doing-you = { $doing ->
    [placing] Tu es en place.
    [towed] Tu es sur la dépanneuse.
    [home] Tu as passé la ligne.
   *[racing] Tu es en route.
  }
lr-in-team = La nº { $car } court pour { $team }.
lr-in-team-you = Tu cours pour { $team }.
lr-where = D’où part la nº { $car } ?
lr-where-you = D’où pars-tu ?
lr-steps = La nº { $car } est { ORDINAL($steps) ->
    [one] { $steps }re
   *[other] { $steps }e
  } : exactement { $steps } pas.
lr-steps-you = Tu es { ORDINAL($steps) ->
    [one] en tête
   *[other] { $steps }e
  } : exactement { $steps } pas.
lr-in-reach = La nº { $car } est { ORDINAL($place) ->
    [one] { $place }re
   *[other] { $place }e
  } : arrivée à portée !
lr-in-reach-you = Tu es { ORDINAL($place) ->
    [one] en tête
   *[other] { $place }e
  } : arrivée à portée !
lr-boxed-short = { $count ->
    [one] { $things } ne laisse que { $room } pas sur { $steps }.
   *[other] { $things } ne laissent que { $room } pas sur { $steps }.
  }
lr-boxed-shut = { $count ->
    [one] { $things } ne laisse aucune issue.
   *[other] { $things } ne laissent aucune issue.
  }
lr-traffic-short = Le trafic ne laisse que { $room } pas sur { $steps }.
lr-traffic-shut = Le trafic ne laisse aucune issue.
lr-back-to-line = Retour au départ.
lr-pick = Touche une case allumée.
lr-pick-restart = Repars d’une case allumée.
lr-confirm-drive = Valide pour rouler.
lr-confirm-start = Valide pour partir d’ici.
lr-confirm-restart = Valide pour repartir.
lr-confirm = Valider
lr-keys = Au clavier : ↑ avancer, ← → tourner, ↓ annuler, Entrée.

lr-held = { $spot }.
lr-held-step = Pas { $step } : { $spot }.
lr-held-ready = Tu peux valider.
lr-held-none = Effacé.
lr-no-steps = Tous les pas sont faits. Entrée valide, bas en annule un.
lr-no-way = Ça ne passe pas : { $thing }.
lr-read-field = { $field }. La voie 0 est la plus proche des stands.
lr-read-to-move = { $who } doit faire { $steps ->
   *[other] { $steps } pas
  }.
lr-read-to-place = { $who } doit se placer sur la grille.
lr-read-boxed = Sa voiture est enfermée.
lr-read-finished = Voiture { $car }, { $name } : arrivée en { ORDINAL($place) ->
    [one] { $place }re
   *[other] { $place }e
  } position, { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
lr-read-waiting = Voiture { $car }, { $name } : pas encore sur la grille.
lr-read-car = Voiture { $car }, { $name } : { $spot }.
lr-read-car-lap = Voiture { $car }, { $name } : { $spot }, tour { $lap }.

lr-primer-steps = La voiture de tête fait 1 pas, la 2e en fait 2, la 3e en fait 3.
lr-primer-tap = Touche une case allumée pour y aller. La première à l’arrivée gagne.
lr-primer-block = Une voiture enfermée refait son tour. Alors bloque !
lr-lesson-place = La première à l’arrivée gagne. Touche une case de départ allumée, puis Valider.
lr-lesson-move = En tête, on fait 1 pas, puis 2, et ainsi de suite. Touche une case allumée pour voir le trajet.
lr-lesson-lead = En tête, on se traîne. Un pas de côté peut fermer la porte à celles qui suivent.
lr-lesson-block = Une voiture qui ne peut pas faire tous ses pas refait son tour. Bouche les trous !
lr-lesson-restart = Impossible de faire tous tes pas : le tour est à refaire. En queue, tu avances le plus.

lr-say-drawn = Course { $race }. Le sort a parlé : { $who } a le premier choix sur la grille.
lr-say-last-first = Course { $race }. Les derniers seront les premiers : { $who } choisit d’abord sur la grille.
lr-say-placed =
  .a = { $who } s’aligne devant, { $side ->
      [inside] à la corde
      [outside] à l’extérieur
     *[middle] au milieu
    }.
  .b = { $who } réussit son créneau devant, { $side ->
      [inside] à la corde
      [outside] à l’extérieur
     *[middle] au milieu
    }.
  .c = { $who } se gare devant, { $side ->
      [inside] à la corde
      [outside] à l’extérieur
     *[middle] au milieu
    }.
lr-say-placed-back =
  .a = { $who } s’aligne { $rows ->
      [one] { $rows } rangée
     *[other] { $rows } rangées
    } derrière, { $side ->
      [inside] à la corde
      [outside] à l’extérieur
     *[middle] au milieu
    }.
  .b = { $who } réussit son créneau { $rows ->
      [one] { $rows } rangée
     *[other] { $rows } rangées
    } derrière, { $side ->
      [inside] à la corde
      [outside] à l’extérieur
     *[middle] au milieu
    }.
  .c = { $who } se gare { $rows ->
      [one] { $rows } rangée
     *[other] { $rows } rangées
    } derrière, { $side ->
      [inside] à la corde
      [outside] à l’extérieur
     *[middle] au milieu
    }.
lr-say-green = Feu vert ! { $who } ouvre la marche, un pas à la fois.
lr-say-leader =
  .a = { $who } mène, et tombe à 1 pas : c’est la rançon de la gloire.
  .b = { $who } passe devant. Toutes nos condoléances.
  .c = Changement en tête : { $who }.
lr-say-trap =
  .a = { $who } fait { $steps } pas et claque la porte devant { $victim }.
  .b = { $who } fait { $steps } pas et se gare en double file. Plus d’issue pour { $victim }.
  .c = { $who } fait { $steps } pas et enferme { $victim }. L’angle mort, paraît-il.
lr-say-pass =
  .a = { $count ->
     *[other] { $who } fait { $steps } pas et dépose { $others }.
    }
  .b = { $who } fait { $steps } pas et double { $others }, sans clignotant.
  .c = { $who } fait { $steps } pas, et offre à { $others } une vue imprenable sur son pare-chocs.
  .d = { $who } trouve l’ouverture : { $steps } pas, et passe devant { $others }.
  .e = { $who } fait { $steps } pas, avec un petit coucou pour { $others }.
  .f = { $who } fait { $steps } pas et grille la politesse à { $others }.
  .g = { $who } fait { $steps } pas, et range { $others } dans son rétro.
lr-say-sideways =
  .a = { $who } fait { $steps } pas de côté. On appelle ça la tactique.
  .b = { $who } dépense { $steps ->
     *[other] { $steps } pas
    } à changer de voie, sans gagner un centimètre.
  .c = { $who } fait { $steps } pas en crabe, un œil sur le rétro.
lr-say-held-back =
  .a = { $who } fait { $steps } pas, et laisse filer { $spare ->
      [one] { $spare } rangée
     *[other] { $spare } rangées
    }. C’est louche.
  .b = { $who } lève le pied : { $steps } pas pour seulement { $rows ->
      [one] { $rows } rangée
     *[other] { $rows } rangées
    }. Il y a anguille sous roche.
lr-say-crawl =
  .a = { $who } se traîne d’un pas. La vie est lente, tout devant.
  .b = { $who } avance d’un pas. Les radars peuvent dormir tranquilles.
  .c = { $who } fait 1 pas et admire le paysage.
  .d = { $who } fait 1 pas, et lance une opération escargot.
  .e = { $who } fait 1 pas, comme avec une caravane un 15 août.
  .f = { $who } fait 1 pas, et prend le temps de lire les panneaux.
  .g = { $who } avance d’un pas. Plus lent, il faudrait payer l’horodateur.
lr-say-straight =
  .a = { $who } met le pied au plancher : { $steps } pas tout droit.
  .b = { $who } fait { $steps } pas sans toucher au volant.
  .c = { $who } a la route libre et avale ses { $steps } pas.
  .d = { $who } appuie sur le champignon : { $steps } pas.
  .e = { $who } fait { $steps } pas tirés au cordeau.
  .f = { $who } fait { $steps } pas, et le GPS n’a rien à ajouter.
  .g = { $who } met les gaz : { $steps } rangées d’un trait.
lr-say-weave =
  .a = { $who } slalome sur { $steps } pas pour gagner { $rows ->
      [one] { $rows } rangée
     *[other] { $rows } rangées
    }.
  .b = { $side ->
      [outside] { $who } fait l’extérieur en { $steps } pas.
     *[inside] { $who } plonge à la corde en { $steps } pas.
    }
  .c = { $who } fait { $steps } pas par l’itinéraire bis.
  .d = { $who } se faufile dans le trafic en { $steps } pas.
  .e = { $who } fait { $steps } pas, et trouve le marquage au sol très décoratif.
lr-say-restart =
  .a = { $who } se fait enfermer et recule de { $rows ->
      [one] { $rows } rangée
     *[other] { $rows } rangées
    }. Avec les compliments de la dépanneuse.
  .b = Pas d’issue pour { $who } : { $rows ->
      [one] { $rows } rangée
     *[other] { $rows } rangées
    } en arrière, et le tour à refaire.
  .c = { $who } se fait enfermer, et gagne le droit de revisiter { $rows ->
      [one] { $rows } rangée
     *[other] { $rows } rangées
    }.
lr-say-stuck =
  .a = { $who } se fait enfermer, mais n’avait rien à perdre.
  .b = { $who } se fait enfermer, et klaxonne sur place.
lr-say-lap =
  .a = { $who } boucle le tour { $lap }. Encore { $left }.
  .b = Le tour { $lap } est dans la poche pour { $who }.
lr-say-won =
  .a = { $who } passe en tête sous le drapeau à damier : { $points ->
      [one] { $points } point
     *[other] { $points } points
    } !
  .b = { $who } franchit la ligne en tête, pour { $points ->
      [one] { $points } point
     *[other] { $points } points
    } !
lr-say-home =
  .a = { $who } termine en { ORDINAL($place) ->
      [one] { $place }re
     *[other] { $place }e
    } position, pour { $points ->
      [one] { $points } point
     *[other] { $points } points
    }.
  .b = { $who } passe la ligne en { ORDINAL($place) ->
      [one] { $place }re
     *[other] { $place }e
    } position, pour { $points ->
      [one] { $points } point
     *[other] { $points } points
    }.
lr-say-last =
  .a = La voiture-balai ramène { $who } en { ORDINAL($place) ->
      [one] { $place }re
     *[other] { $place }e
    } position, pour { $points ->
      [one] { $points } point
     *[other] { $points } points
    }.
  .b = { $who } finit en { ORDINAL($place) ->
      [one] { $place }re
     *[other] { $place }e
    } position, pour { $points ->
      [one] { $points } point
     *[other] { $points } points
    }, et éteindra en partant.
lr-say-time = Les commissaires ont l’apéro qui attend. { $who } prend la { ORDINAL($place) ->
    [one] { $place }re
   *[other] { $place }e
  } position, pour { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
lr-say-blocks =
  .a = Le chantier avance, pour une fois.
  .b = Les obstacles se décalent, comme annoncé.
  .c = Attention aux obstacles : ils ont bougé.
lr-say-scored = { $team } remporte la course avec { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
lr-say-called-off = Drapeau rouge : la course est annulée.

lr-next-field = Le prochain circuit
lr-summary = { $field }, { $cars ->
    [one] { $cars } voiture
   *[other] { $cars } voitures
  }.
lr-edit = Modifier le circuit
lr-cars-each = Voitures par pilote
lr-cars-each-hint = En auto : deux jusqu’à trois pilotes, sinon une.
lr-auto = Auto
lr-last-first = Les derniers choisissent d’abord
lr-last-first-hint = Dès la deuxième course, au lieu de tirer la grille au sort.
lr-teams = Équipes
lr-teams-hint = Une équipe marque le total de ses voitures : bloque pour les tiens.
lr-line-ups = Compositions
lr-team-of = Équipe pour { $name }
lr-no-team = Sans équipe
lr-team = Équipe { $name }
lr-team-nitro = Nitro
lr-team-diesel = Diesel
lr-team-turbo = Turbo
lr-team-rust = Rouille
lr-team-chrome = Chrome
lr-team-handbrake = Frein à main

refused-too-many-cars = Cela fait { $cars } voitures, pour { $most } au plus. Donnes-en moins par pilote.
refused-too-few-rows = Pour { $cars } voitures, il faut au moins { $rows } rangées.
refused-block-off-field = L’obstacle en rangée { $row }, voie { $lane } est hors du circuit, qui a les rangées 0 à { $last_row } et les voies 0 à { $last_lane }.
refused-two-blocks = Il y a deux obstacles en rangée { $row }, voie { $lane }. Une case n’en contient qu’un.
refused-block-on-grid = L’obstacle en rangée { $row }, voie { $lane } est sur la grille de départ pour { $cars } voitures. Déplace-le.
refused-road-shut = La route est barrée à la rangée { $row }. Laisse un passage aux voitures.
lr-warning-crowded = { $cars } voitures sur { $lanes } voies, c’est surtout de la chance. Ajoute une voie.
lr-warning-no-blocks = Sans obstacle, il se passe peu de choses. Poses-en un.
lr-warning-unequal-teams = Les équipes sont inégales, et plus de voitures font plus de points.
lr-warning-one-team = Tout le monde est dans la même équipe. Elle part favorite.
lr-mend-blocks = Retirer les obstacles gênants
lr-mend-cars = Courir à { $cars ->
    [one] { $cars } voiture
   *[other] { $cars } voitures
  } par pilote
lr-mend-rows = Courir à { $cars ->
    [one] { $cars } voiture
   *[other] { $cars } voitures
  } par pilote sur { $rows } rangées

lr-result = Résultat
lr-called-off = Course annulée
lr-wins = { $team } gagne la course { $race }
lr-wins-you = Tu gagnes la course { $race }
lr-came-you = Tu finis en { ORDINAL($place) ->
    [one] { $place }re
   *[other] { $place }e
  } position, pour { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
lr-came-team = Ton équipe finit { ORDINAL($place) ->
    [one] { $place }re
   *[other] { $place }e
  }, pour { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
lr-review = L’avis du coach
lr-new-field = Suivante, autre circuit
lr-level-race = Égalité de points : la meilleure voiture départage.
lr-level-wins = Égalité de points : les victoires départagent.
lr-level-last = Égalité de points et de victoires : la dernière course départage.
lr-evening-whole = Toute la soirée
lr-evening-so-far = La soirée jusqu’ici
lr-by-car = Par voiture
lr-column-race = Course
lr-column-total = Total
lr-chart-points = Points, course par course
lr-chart-places = Positions, manche par manche
lr-chart-moves = Coups
lr-chart-car = { $name } (v. { $car })

lr-awards = Trophées
lr-award-traps = Bouchon ambulant
lr-award-traps-for = { $n ->
    [one] { $n } voiture enfermée
   *[other] { $n } voitures enfermées
  }
lr-award-passes = Freins en option
lr-award-passes-for = { $n ->
    [one] { $n } dépassement
   *[other] { $n } dépassements
  }
lr-award-led = Pilote du dimanche
lr-award-led-for = { $n ->
    [one] { $n } manche
   *[other] { $n } manches
  } en tête
lr-award-restarts = Itinéraire bis
lr-award-restarts-for = { $n ->
    [one] { $n } tour recommencé
   *[other] { $n } tours recommencés
  }

lr-take-back = Reprendre un coup
lr-taken-back = Coup repris
lr-say-asked = { $name } demande à reprendre un coup.
lr-say-refused = { $by } dit non : le coup est maintenu.
lr-say-withdrawn = Finalement, { $name } garde son coup.
lr-say-lapsed = Faute d’accord à temps, le coup est maintenu.
lr-say-played-on = La course a continué : trop tard pour reprendre le coup.
lr-say-taken-back =
  .a = { $name } reprend un coup. On n’a rien vu.
  .b = { $name } trouve la marche arrière, et reprend un coup.
  .c = { $name } reprend un coup. Les commissaires étaient à table.
lr-next-level = { $level ->
    [hard] Niveau suivant : bots difficiles
   *[normal] Niveau suivant : bots normaux
  }
