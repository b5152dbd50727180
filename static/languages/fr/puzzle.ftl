pz-title = Défi du jour
pz-page-title = Le défi du jour sur Schmorter Speedway
pz-page-about = Passe la ligne en tête, quoi que fassent les autres. Un nouveau défi de Tour de piste chaque jour.
pz-task-label = Ta mission
pz-home = Accueil
pz-menu = Menu
pz-read-board = Lire le plateau
pz-sound = Son
pz-glue = Coller les roues
pz-glue-hint = Pas d’animation sur cet écran.
pz-rookie = Novice
pz-missing = Pas de défi ici

pz-task = { $moves ->
   *[other] Passe la ligne en tête en { $moves } coups, quoi que fassent les autres.
  }
pz-right = C’est ça ! Plus { $moves ->
    [one] qu’un coup
   *[other] que { $moves } coups
  }.
pz-hinted = Le trajet est tracé sur le plateau. Valide pour le suivre.
pz-progress = Coups joués : { $made } sur { $moves }
pz-hint = Indice
pz-watch-again = Revoir
pz-play-again = Rejouer

pz-wrong = Presque
pz-watch = Regarde la riposte des autres.
pz-beaten = Une autre voiture passe la ligne avant toi.
pz-boxed-in = Ta voiture est enfermée : le tour est à refaire.
pz-out-of-moves = { $moves ->
   *[other] Tes { $moves } coups sont joués, et la ligne est encore devant.
  }
pz-retry = Réessayer
pz-solved = Réussi !
pz-share = Partager
pz-next-lesson = Suite
pz-to-puzzle = Défi

pz-result-tries = { $tries ->
    [1] Réussi du premier coup.
   *[other] Réussi au { $tries }e essai.
  }
pz-result-hints = { $hints ->
    [one] { $hints } indice
   *[other] { $hints } indices
  }.
pz-result-streak = Série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }.
pz-share-heading = Ton résultat
pz-share-title = { $moves ->
   *[other] Défi Schmorter Speedway du { $day } : gagner en { $moves } coups
  }
pz-copy = Copier
pz-send = Envoyer
pz-copied = Résultat copié.
pz-copy-by-hand = Le résultat est sélectionné : copie-le à la main.

pz-archive = Défis précédents
pz-archive-about = Les défis se corsent à l’approche du week-end. { $days ->
    [0] Réussis celui du jour pour lancer une série.
    [one] Ta série : { $days } jour.
   *[other] Ta série : { $days } jours.
  }
pz-today = Aujourd’hui
pz-archive-solved = Réussi
pz-archive-tried = Tenté
pz-archive-earlier = Semaine d’avant
pz-archive-later = Semaine d’après
pz-archive-date = Aller à une date

pz-lessons = Leçons
pz-lessons-offer = Tu découvres Tour de piste ? Trois leçons d’une minute, et tu sauras tout.
pz-lessons-start = Démarrer
pz-lessons-skip = Plus tard
pz-lesson-of = Leçon { $lesson } sur { $lessons }
pz-lesson-finish = Maintenant, passe la ligne.
pz-steps = Le compte exact
pz-steps-first = En tête, on fait 1 pas ; en 2e position, exactement 2, même de côté. Touche une case allumée qui te laisse deuxième.
pz-steps-second = Toujours deuxième, donc encore 2 pas. Reviens à sa hauteur : sur une même rangée, la voiture à l’intérieur joue d’abord.
pz-steps-moral = Reste derrière pour garder tes pas, et double au dernier moment.
pz-blocking = Bloquer
pz-blocking-first = Tu mènes, donc tu ne fais qu’un pas. Deux adversaires arrivent vite : déboîte pour leur barrer la route.
pz-blocking-second = La plus rapide a dû te contourner. Te voilà deuxième, avec 2 pas : passe la ligne.
pz-blocking-moral = Nul ne traverse une voiture. Un pas de côté vaut parfois mieux.
pz-boxing = Enfermer
pz-boxing-first = Une voiture qui ne peut pas faire tous ses pas recommence son tour. Ne laisse aucune issue à celle qui te suit.
pz-boxing-second = Enfermée, et remorquée jusqu’au départ ! Maintenant, file vers la ligne.
pz-boxing-moral = Les barrières sont tes amies. Gare à qui te ferait le même coup.

refused-bad-date = Ce n’est pas une date. Écris l’année, le mois et le jour, comme 2026-12-25.
refused-puzzle-not-out = Le défi de ce jour-là n’est pas encore sorti.
refused-try-over = Cet essai était fini après le coup { $move }.
refused-try-spot = La voiture ne peut pas finir le coup { $move } ici.
