host-bar = Host-Steuerung
host-in-charge = Du bist Host
host-close-bets = Wettschluss
host-pause = Pause
host-at-door = { $count } an der Tür
host-people = Leute
host-desk = Abend leiten

host-title = Titel des Abends
host-title-example = Großer Preis vom Freitag
host-cars = Autos benennen
host-cars-hint = Nach Sponsor, Tisch oder Haustier. Die Namen stehen auf jedem Handy und dem TV.
host-car-name = Name für Auto { $lane }
host-races = Die Rennen
host-follow = Rennen am Stück
host-follow-hint = Du startest das erste. Wer verschwindet, wird vom Bot vertreten.
host-interval = Pause zwischen Rennen
host-bet-time = Wettzeit
host-bet-time-hint = Vor jedem Rennen. Du kannst früher schließen.
host-no-betting = Aus
host-rotate = Abwechselnd fahren
host-rotate-hint = Nach jedem Rennen darf ran, wer am seltensten gefahren ist.
host-between-races = Nur zwischen Rennen änderbar.
host-crowd = Publikum
host-door = Einlasskontrolle
host-door-hint = Du lässt alle einzeln rein. Nur so kann niemand als mehrere Fans mitspielen.
host-hide-code = Code verbergen
host-hide-code-hint = Der TV zeigt weder Raum- noch QR-Code, etwa für Streams.
host-reactions = Reaktionen
host-reactions-hint = Jubel und Buhrufe von der Tribüne.
host-picks = Tipps
host-picks-hint = Das Publikum tippt, wer gewinnt.

host-search = Namen suchen
host-refresh = Liste neu laden
host-found = { $count ->
        [0] So heißt hier niemand.
        [one] { $count } Person
       *[other] { $count } Leute, neueste zuerst
    }
host-more = Mehr zeigen
host-role = { $role ->
        [driver] Fährt
        [queue] Auf Warteliste
        [bench] Nicht am Start
        [past] Gegangen
        [tipster] Tippt mit
       *[fan] Auf der Tribüne
    }
host-rename = Umbenennen
host-rename-who = { $who } umbenennen
host-new-name = Neuer Name
host-rename-means = Der alte Name verschwindet überall, auch aus Ergebnissen und Replays.
host-remove-means = Der Name verschwindet überall. Zuschauen geht weiter, doch mitmachen kann dieses Handy erst wieder, wenn du es per Einlasskontrolle reinlässt.

host-door-title = An der Tür
host-door-empty = Niemand wartet.
host-let-in = Reinlassen
host-turn-away-who = { $who } abweisen
host-let-all-in = Alle { $count } reinlassen
host-let-everyone-in = Alle reinlassen
