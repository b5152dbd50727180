op-page-title = Admin · Schmorter Speedway
op-title = Die Admin-Seite
op-password = Admin-Passwort
op-sign-in = Anmelden
op-sign-out = Abmelden
op-stale = Was du hier siehst, ist vielleicht veraltet.

op-on-now = Jetzt online
op-count-players = Im Spiel
op-count-spectators = Publikum
op-count-races = Rennen
op-count-rooms = Räume
op-server = Server
op-version = Version { $version }
op-started = Gestartet: { $ago }.
op-server-line =
    { $people ->
        [one] Version { $version }, { $ago } gestartet, eine Person online.
       *[other] Version { $version }, { $ago } gestartet, { $people } Leute online.
    }
op-no-redis = Der Kontakt zu Redis ist weg. Das Spiel läuft langsamer weiter.
op-storage = Speicher
op-health-ok = Alles gut
op-health-down = Kann keine Züge speichern. Prüfe Festplatte oder Datenbank.
op-health-lost = Die Datenbankdatei ist weg. Lege sie zurück oder spiele ein Backup ein.
op-health-damaged = Die Datenbank ist beschädigt. Im Server-Log steht, was zu tun ist.
op-database = { $kind } belegt { $size }.
op-stored =
    { $rooms ->
        [one] Ein Raum ist gespeichert, von höchstens { $most }.
       *[other] { $rooms } Räume sind gespeichert, von höchstens { $most }.
    }
op-free = Die Festplatte hat { $free } frei.
op-free-low = Die Festplatte hat nur noch { $free } frei.
op-free-unknown = PostgreSQL verrät nicht, wie viel frei ist.

op-backups = Backups
op-download = Backup herunterladen
op-downloading = Backup wird erstellt …
op-downloaded = Das Backup liegt in deinen Downloads.
op-download-private = Gib es nicht weiter: Künftige Würfe lassen sich daraus berechnen.
op-unscheduled = Es sind keine Backups geplant. Starte den Server mit { $flag }, um sie einzuschalten.
op-schedule =
    { $hours ->
        [one] Jede Stunde landet ein Backup in { $folder }.
       *[other] Alle { $hours } Stunden landet ein Backup in { $folder }.
    }
op-rotation =
    { $keep ->
        [one] Nur das neueste bleibt erhalten.
       *[other] Die neuesten { $keep } bleiben erhalten.
    }
op-last-backup = Das letzte Backup entstand { $ago } und ist { $size } groß.
op-no-backup-yet = Es gibt noch kein Backup.
op-backup-failed = Ein Backup ist { $ago } gescheitert. Der Server versucht es noch mal.

op-notice = Durchsage an alle Räume
op-notice-restart = Neustart ankündigen
op-notice-no-restart = Kein Neustart
op-notice-minutes =
    { $minutes ->
        [one] In einer Minute
       *[other] In { $minutes } Minuten
    }
op-notice-text = Eigener Text (optional)
op-notice-hint = Vom Neustart lesen alle in ihrer Sprache, deinen Text so, wie du ihn tippst. Neu starten musst du selbst.
op-notice-empty = Wähle einen Neustart oder schreib etwas.
op-notice-send = An alle Räume senden
op-notice-sent = Die Durchsage steht auf jedem Bildschirm.
op-notice-showing = Das sehen jetzt alle Räume:
op-notice-withdraw = Zurückziehen

op-rooms = Räume
op-search = Code, Link oder Name
op-show-on = Online
op-show-all = Alle Räume
op-none-on = Gerade ist niemand online.
op-none-stored = Hier gibt es keine Räume.
op-none-found = Kein Raum passt zu diesem Code oder Namen.
op-still-reading = Ältere Räume werden noch eingelesen. Die Namenssuche findet also vielleicht nicht alle.
op-found =
    { $rooms ->
        [one] Ein Raum wird angezeigt.
       *[other] { $rooms } Räume werden angezeigt.
    }
op-club = Club: { $club }
op-phase =
    { $phase ->
        [lobby] In der Lobby
        [playing] Läuft
       *[finished] Beendet
    }
op-damaged = Dieser Raum ist beschädigt oder aus einer neueren Version.
op-last-move = Letzter Zug { $ago }
op-watching =
    { $spectators ->
        [one] { $spectators } schaut zu
       *[other] { $spectators } schauen zu
    }
op-seat-on = (verbunden)
op-seat-bot = (Bot)
op-more-seats =
    { $count ->
       *[other] und { $count } mehr
    }
op-watch = Ansehen
op-close = Schließen und löschen
op-watch-room = Ansehen: Raum { $code }
op-close-room = Schließen und löschen: Raum { $code }
op-close-title = Raum { $code } schließen?
op-close-warning = Alle im Raum erfahren es, und Rennen, Ergebnisse und Chat werden endgültig gelöscht. Nur ein Backup bringt ihn zurück.
op-close-club = Das ist der Club { $club }. Alle seine Saisons werden mitgelöscht.
op-closed = Raum { $code } ist geschlossen und gelöscht.
op-pages = Seiten der Raumliste
op-page = Seite { $page }
op-previous = Zurück
op-next = Weiter
