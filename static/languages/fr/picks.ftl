pick-crowd = { $count ->
    [one] { $count } fan
   *[other] { $count } fans
  } en tribune
pick-react = Réagir
pick-backing = Prono : { $pick }
pick-due = Fais ton prono

pick-title = Les tribunes
pick-name = Ton nom
pick-ballot = Qui va gagner ?
pick-backers = { $count ->
    [one] { $count } fan
   *[other] { $count } fans
  }
pick-open = Qui va gagner ? Choisis avant le départ.
pick-open-backed = Ton prono : { $pick }. Tu peux changer jusqu’au départ.
pick-closed = { $until ->
    [evening] Les pronos rouvrent à la prochaine soirée.
   *[race] Les pronos rouvrent après cette course.
  }
pick-closed-backed = { $until ->
    [evening] Ton prono : { $pick }. Les pronos rouvrent à la prochaine soirée.
   *[race] Ton prono : { $pick }. Les pronos rouvrent après cette course.
  }
pick-no-tipsters = Personne encore. Fais un prono, et ton nom s’affichera ici.

pick-needs-name = Tape un nom pour le classement, puis choisis.
pick-made = Ton prono : { $pick }.
pick-lapsed = { $pick } ne court pas cette fois : ce prono ne compte pas. Refais-en un.
pick-won = Bien vu : { $pick } gagne !
pick-lost = Pas de chance avec { $pick } cette fois.
