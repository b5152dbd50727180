replay-title = Replay
replay-back = Retour au salon
replay-race = Course
replay-listed = { $state ->
    [running] { $race } · { $game } (en cours)
    [off] { $race } · { $game } (annulée)
   *[done] { $race } · { $game }
  }

replay-caught-up = Tu as rattrapé la course.
replay-empty-title = Rien à revoir pour l’instant
replay-empty = Fais une course, et chaque coup sera ici.
replay-to-room = Aller au salon
replay-no-such-race = { $evening ->
    [0] Ce salon n’a pas de course { $asked }. Voici la course { $number }.
   *[other] Ce salon n’a pas de course { $asked }. Voici la course { $number } de la soirée { $evening }.
  }
replay-jammed = La pellicule s’est coincée
replay-retry = Réessayer
replay-link-opens = { $evening ->
    [0] Il ouvre la course { $number } au coup { $move }.
   *[other] Il ouvre la course { $number } de la soirée { $evening } au coup { $move }.
  }

replay-moment = Moment
replay-move = Coup { $move } sur { $last }
replay-rewind = Au début
replay-step-back = Coup précédent
replay-step = Coup suivant
replay-pause = Pause
replay-play = Lecture
replay-fetch = Charger les derniers coups
replay-speed = Vitesse : { $speed }×
replay-chart = Courbes

replay-link = Lien vers ce moment
replay-read = Lire le plateau
replay-board = Le plateau
replay-mute = Muet

replay-keys = Touches
replay-key-play = <b>Espace</b> lecture et pause
replay-key-step = <b>←</b> <b>→</b> un coup, dix avec <b>Maj</b>
replay-key-ends = <b>Début</b> <b>Fin</b> mènent au départ et à l’arrivée
