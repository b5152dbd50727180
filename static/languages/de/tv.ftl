tv-watching = { $count ->
    [one] { $count } schaut zu
   *[other] { $count } schauen zu
  }
tv-paused = Pause
tv-host-picks = { $name } wählt, wie es weitergeht
tv-host-starts = Warten, bis { $name } startet
tv-turn = { $name } ist dran
tv-turn-away = { $name } ist dran (weg)

tv-invitation = Einladung
tv-scan-join = Hier einsteigen
tv-scan-play = Hier mitspielen
tv-scan-queue = Hier anstellen
tv-scan-watch = Hier zuschauen
tv-code = Raumcode
tv-qr = QR-Code des Links
tv-local-only = Handys erreichen diese Adresse nicht. Starte den Server mit { $lan } oder mit { $url }.

tv-grid = Am Start
tv-free-seat = Platz frei
tv-tonight = Heute im Programm

tv-next-up = Gleich dran
tv-queue = Warteliste
tv-more = und { $count } weitere
tv-favourites = Publikumstipps

tv-sound = Ton
tv-caller = Rennansage
