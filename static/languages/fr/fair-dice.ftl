fair-how = { $luck ->
    [draw] Avant chaque course, le serveur scelle un secret, qu’il révèle ensuite. Ton navigateur refait le tirage de la grille à partir de ce secret.
   *[dice] Avant chaque course, le serveur scelle un secret, qu’il révèle ensuite. Ton navigateur refait la donne et chaque lancer à partir de ce secret.
  }
fair-limit = { $luck ->
    [draw] Cela ne démasque pas quelqu’un qui lirait la base de données du serveur, et connaîtrait donc le tirage d’avance.
   *[dice] Cela ne démasque pas quelqu’un qui lirait la base de données du serveur, et connaîtrait donc les dés d’avance.
  }
fair-yourself = Pour vérifier sur ton ordinateur, lance { $command } sur le journal.
fair-download = Télécharger le journal

fair-working = { $luck ->
    [draw] On refait le tirage…
   *[dice] On relance tout…
  }
fair-all = { $luck ->
    [draw] Le tirage était honnête
   *[dice] Les dés étaient honnêtes
  }
fair-servers = Les tirages du serveur étaient honnêtes
fair-some = Tout n’a pas pu être vérifié
fair-failures = { $count ->
    [one] { $count } course a échoué au contrôle
   *[other] { $count } courses ont échoué au contrôle
  }
fair-none = Aucune course n’est encore finie
fair-missing = Le contrôle n’a pas pu se charger. Recharge la page et réessaie.

fair-race = <b>{ $race } :</b> { $finding }
fair-sealed = Encore scellée. Son secret sera révélé à l’arrivée.
fair-match = { $count ->
    [one] Honnête. Le secret correspond au sceau, et { $count } tirage concorde.
   *[other] Honnête. Le secret correspond au sceau, et les { $count } tirages concordent.
  }
fair-typed = { $count ->
    [one] { $count } lancer de vrais dés ne peut pas être vérifié.
   *[other] Ses { $count } lancers de vrais dés ne peuvent pas être vérifiés.
  }
fair-partly = Contrôle partiel : le salon a été déplacé ou restauré en pleine course. { $count ->
    [one] Depuis, { $count } tirage concorde.
   *[other] Depuis, les { $count } tirages concordent.
  }
fair-failed-unrevealed = Échec. Son secret n’a jamais été révélé.
fair-failed-seal = Échec. Le secret révélé n’est pas celui qui a été scellé.
fair-failed-impossible = Échec. Ses événements décrivent une course impossible.
fair-failed-draw = Échec. { $what } : le journal indique { $logged }, mais le secret donne { $drawn }.
fair-seal = Sceau
fair-secret = Secret
fair-salt = Sel
fair-no-salt = aucun

fair-col-draw = Tirage
fair-col-logged = Au journal
fair-col-drawn = Selon le secret
fair-row-starter = Qui commence
fair-row-hand = Main ({ $name })
fair-row-turn = Coup { $turn }
fair-row-grid = Le tirage
fair-row-order = Ordre de placement
fair-cell-dice = { $first } et { $second }
fair-cell-bump = choc
fair-cell-flat = crevaison
fair-cell-server = les dés du serveur
fair-cell-real = de vrais dés
fair-cell-nothing = rien
