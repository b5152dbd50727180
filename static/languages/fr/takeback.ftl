takeback-title = Reprendre ton coup ?
takeback-bots = Les bots sont toujours d’accord, mais ne rejoueront pas forcément pareil.
takeback-people = Il faut l’accord de tous les autres pilotes. Les coups joués depuis le tien sont annulés aussi.
takeback-ask = Reprendre
takeback-ask-others = Demander l’accord
takeback-ask-for = Demander pour { $name }

takeback-asked = Reprendre le coup ?
takeback-question = { $moves ->
    [one] { $name } demande à reprendre le dernier coup.
   *[other] { $name } demande à reprendre un coup. Cela en annule { $moves } en tout.
  }
takeback-waiting = { $count ->
    [one] { $names } doit encore accepter.
   *[other] { $names } doivent encore accepter.
  }
takeback-no = Non
takeback-yes = Oui
takeback-withdraw = Laisse tomber

refused-takeback-game = Dans ce jeu, on ne reprend pas ses coups.
refused-takeback-betting = On ne reprend pas ses coups dans un salon où l’on parie.
refused-takeback-open = Une demande de reprise attend déjà une réponse.
refused-takeback-no-move = Tu n’as aucun coup à reprendre.
refused-takeback-too-often = Tu as assez demandé pour cette course.
refused-not-asked = Aucune demande de reprise n’attend ta réponse.
refused-no-weaker-bot = Aucun bot ici n’est sous ce niveau.
