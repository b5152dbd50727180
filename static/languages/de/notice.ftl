notice-from = Durchsage vom Serverbetrieb
notice-quoted = Durchsage vom Serverbetrieb: { $words }
notice-restart-in =
    { $minutes ->
        [one] Der Server startet in etwa einer Minute neu.
       *[other] Der Server startet in etwa { $minutes } Minuten neu.
    }
notice-restart-now = Der Server startet jeden Moment neu.
notice-nothing-lost = Bleib auf dieser Seite: Dein Platz bleibt dir, und kein Zug geht verloren.
notice-closed-title = Der Raum ist geschlossen
notice-closed = Die Person, die den Server betreibt, hat ihn geschlossen und gelöscht. An deinem Gerät oder deiner Verbindung liegt es nicht.
notice-closed-club = Der Club wurde gelöscht, vom Vorsitz oder von der Person, die den Server betreibt. An deinem Gerät oder deiner Verbindung liegt es nicht.
