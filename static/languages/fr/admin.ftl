op-page-title = Administration · Schmorter Speedway
op-title = Page d’administration
op-password = Mot de passe d’administration
op-sign-in = Connexion
op-sign-out = Déconnexion
op-stale = Ce que tu vois ici n’est peut-être plus à jour.

op-on-now = En ce moment
op-count-players = Pilotes
op-count-spectators = Public
op-count-races = Courses
op-count-rooms = Salons
op-server = Serveur
op-version = Version { $version }
op-started = Démarré { $ago }.
op-server-line = Version { $version }, démarré { $ago }, { $people ->
    [one] { $people } personne
   *[other] { $people } personnes
  } en ligne.
op-no-redis = Il a perdu le contact avec Redis. Le jeu continue, plus lentement.
op-storage = Stockage
op-health-ok = En bon état
op-health-down = Impossible d’enregistrer les coups. Vérifie le disque ou la base de données.
op-health-lost = Le fichier de la base a disparu. Remets-le, ou restaure une sauvegarde.
op-health-damaged = La base est endommagée. Le journal du serveur dit quoi faire.
op-database = { $kind } contient { $size }.
op-stored = { $rooms ->
    [one] { $rooms } salon enregistré
   *[other] { $rooms } salons enregistrés
  }, sur { $most } au plus.
op-free = Il reste { $free } sur le disque.
op-free-low = Il ne reste que { $free } sur le disque.
op-free-unknown = PostgreSQL n’indique pas son espace libre.

op-backups = Sauvegardes
op-download = Télécharger une copie
op-downloading = Sauvegarde en cours…
op-downloaded = La sauvegarde est dans tes téléchargements.
op-download-private = Garde-la pour toi : elle permet de calculer les dés à venir.
op-unscheduled = Aucune sauvegarde n’est programmée. Lance le serveur avec { $flag } pour les activer.
op-schedule = Une sauvegarde est écrite dans { $folder } toutes les { $hours ->
    [1] heures
    [one] { $hours } heure
   *[other] { $hours } heures
  }.
op-rotation = { $keep ->
    [one] Seule la dernière est conservée.
   *[other] Les { $keep } dernières sont conservées.
  }
op-last-backup = Dernière sauvegarde : { $ago }, { $size }.
op-no-backup-yet = Pas encore de sauvegarde.
op-backup-failed = Une sauvegarde a échoué { $ago }. Le serveur réessaiera.

op-notice = Annonce à tous les salons
op-notice-restart = Annoncer un redémarrage
op-notice-no-restart = Aucun
op-notice-minutes = Dans { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
  }
op-notice-text = Ton message, si besoin
op-notice-hint = Le redémarrage s’annonce dans la langue de chaque personne, et ton message tel quel. C’est à toi de redémarrer.
op-notice-empty = Choisis un redémarrage, ou écris quelque chose.
op-notice-send = Envoyer à tous les salons
op-notice-sent = L’annonce est sur tous les écrans.
op-notice-showing = Tous les salons voient ceci :
op-notice-withdraw = La retirer

op-rooms = Salons
op-search = Code, lien ou pseudo
op-show-on = Actifs
op-show-all = Tous
op-none-on = Personne en ligne pour l’instant.
op-none-stored = Il n’y a aucun salon ici.
op-none-found = Aucun salon n’a ce code ou ce nom.
op-still-reading = Les anciens salons sont encore en cours de lecture : une recherche par nom peut en manquer.
op-found = { $rooms ->
    [one] { $rooms } salon affiché.
   *[other] { $rooms } salons affichés.
  }
op-club = Club : { $club }
op-phase = { $phase ->
    [lobby] Au paddock
    [playing] En jeu
   *[finished] Terminé
  }
op-damaged = Ce salon est endommagé, ou vient d’une version plus récente.
op-last-move = Dernier coup { $ago }
op-watching = { $spectators ->
    [one] { $spectators } personne
   *[other] { $spectators } personnes
  } en tribune
op-seat-on = (en ligne)
op-seat-bot = (bot)
op-more-seats = et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
  }
op-watch = Voir
op-close = Fermer et effacer
op-watch-room = Voir le salon { $code }
op-close-room = Fermer et effacer le salon { $code }
op-close-title = Fermer le salon { $code } ?
op-close-warning = Tout le monde y est prévenu, et ses courses, ses résultats et son chat sont effacés pour de bon. Seule une sauvegarde peut le rétablir.
op-close-club = C’est le club { $club }. Toutes ses saisons disparaissent avec lui.
op-closed = Le salon { $code } est fermé et effacé.
op-pages = Pages de salons
op-page = Page { $page }
op-previous = Précédente
op-next = Suivante
