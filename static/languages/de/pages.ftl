preview-site = Zwei Rennbrettspiele. Link teilen und noch heute um die Wette fahren.
preview-room-title = { $title } auf dem Schmorter Speedway
preview-room = Du bist eingeladen. Link öffnen, Namen eingeben, losfahren.
preview-tv = Das Brett für den großen Bildschirm. Zum Mitspielen QR-Code scannen.
preview-replay = So wurde das Rennen gewonnen, Zug für Zug.

page-play = Spielen
page-rewinding = Film wird zurückgespult
page-print-title = Brett drucken
page-print-intro = Ein Blatt, ein paar Münzen oder Spielzeugautos und ein Küchentisch.

page-needs-script = Diese Seite braucht JavaScript.
too-old-title = Dieser Browser ist zu alt fürs Rennen
too-old-update = Aktualisiere ihn oder öffne den Link auf einem anderen Gerät. Nötig ist Chrome oder Edge 108, Firefox 121 oder Safari unter iOS 16.
too-old-tv = Ist das ein TV, öffne den Link auf Laptop oder Handy und übertrage das Bild per Funk oder Kabel.

error-headline =
    { $status ->
        [404] Falsch abgebogen
        [410] Abgeschleppt
        [429] Geblitzt
        [503] An der Box
       *[other] Vollsperrung
    }
error-again = Noch mal
error-home = Zurück zum Start
error-number = Fehler { $status }:
