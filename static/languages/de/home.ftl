home-eyebrow = Zwei Rennspiele für den Spieleabend
home-tagline = Link teilen und noch heute um die Wette fahren.
home-to-code = Mit Code?

home-game = Spiel
home-game-facts =
    { $game ->
        [quarter-mile] Würfel, Karten und ein Pott, 2 bis 12 Leute
        [loop-race] Ohne Würfel: Wer führt, schleicht. 2 bis 12 Autos
       *[other] Ein Rennbrettspiel
    }
home-choose = Wählen
home-selected = Gewählt

home-name = Dein Name
home-password = Passwort
home-start = Raum eröffnen
home-bots = Gegen Bots testen
home-puzzle = Tagesrätsel
home-rookie = Neuling
home-code = Code zur Hand?
home-join = Los
home-tv = TV
home-tv-label = TV-Ansicht öffnen
home-no-code = Gib die sechs Buchstaben vom Bildschirm des Hosts ein.
home-recent = Deine letzten Räume
home-forget = { $code } vergessen
home-print = Brett drucken
