notice-from = De la part de qui gère ce serveur
notice-quoted = De la part de qui gère ce serveur : { $words }
notice-restart-in = Le serveur redémarre dans environ { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
  }.
notice-restart-now = Le serveur redémarre d’un instant à l’autre.
notice-nothing-lost = Reste sur cette page : tu gardes ta place, et aucun coup n’est perdu.
notice-closed-title = Ce salon est fermé
notice-closed = La personne qui gère ce serveur l’a fermé et effacé. Ni ton appareil ni ta connexion ne sont en cause.
notice-closed-club = Le club a été supprimé, par la personne qui le possède ou celle qui gère ce serveur. Ni ton appareil ni ta connexion ne sont en cause.
