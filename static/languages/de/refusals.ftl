refused-no-race = Gerade läuft kein Rennen. Der Host startet eins.
refused-text-far-too-long = Der Text ist viel zu lang.
refused-stale-turn = Dieser Zug wurde schon gespielt.
refused-not-host = Das kann nur der Host.
refused-not-seated = Das geht nur mit Platz. Du bekommst einen, sobald einer frei wird.
refused-nothing-to-play = Gerade gibt es keinen Zug, den der Server spielen kann.
refused-race-under-way = Das muss bis nach dem Rennen warten.
refused-evening-over = Der Abend ist vorbei. Starte ein neues Spiel, um weiterzufahren.
refused-race-already-run = Rennen { $run } ist schon gefahren. Wähle mindestens { $least } oder beende den Abend.
refused-too-few-players = Zum Rennen gehören zwei. Lade jemanden ein oder nimm einen Bot dazu.
refused-starter-outside = Wer beginnt, muss im Rennen sein.
refused-evening-not-begun = Der Abend hat noch nicht begonnen.
refused-undo-too-late = Streichen lässt sich nur ein eingetippter Wurf, bevor etwas anderes passiert.
refused-seat-in-use = { $name } ist gerade da. Nutze dort „Gerät wechseln“.
refused-not-voucher = Ob das { $name } ist, muss jemand anderes sagen.
refused-no-handover = Dieser Platz ging heute Abend an kein neueres Gerät.
refused-unknown-seat = Den Platz hat niemand. Vielleicht ist die Person schon weg.
refused-bad-seat = { $name } ist ein Bot, und das geht nur bei Menschen.
refused-no-other-host = Sonst ist niemand da, um Host zu sein.
refused-host-only-away = { $name } ist Host und nur abwesend. An diesen Platz darf sonst niemand.
refused-never-left = Du warst nie weg: Der Platz gehört dir.
refused-nothing-to-pause = Es läuft kein Rennen zum Pausieren.
refused-chat-off = Der Host hat den Chat abgeschaltet.
refused-bad-text = Schreib erst etwas.
refused-bad-name = Gib einen Namen ein, damit die anderen wissen, wer sie überholt.
refused-same-name = So bliebe es bei { $name }. Nimm einen Namen, den hier sonst niemand hat.
refused-rename-not-host = Nur der Host kann andere umbenennen.
refused-unknown-fan = Kein Fan hier hat diese ID.
refused-bad-pass = Der Link wurde schon benutzt oder ersetzt. Bitte um einen neuen.
refused-room-full = Alle { $seats } Plätze sind besetzt. Zuschauen geht noch.
refused-room-locked = Der Host hat den Raum gesperrt. Zuschauen geht noch.
refused-seat-gone = Der Platz ist weg. Tritt neu bei, um einen zu bekommen.
refused-too-few-seats = Das wären zu wenige Plätze für die { $players }, die hier spielen.
refused-kick-self = Du kannst dich nicht selbst rauswerfen. Verlasse stattdessen den Raum.
refused-link-not-host = Nur der Host kann Links zu fremden Plätzen erstellen.
refused-colour-taken = Die Farbe hat { $name }. Wähle eine andere.
refused-undo-changed = Gerade hat etwas den Besitzer gewechselt, das fiele auch weg. Schau noch mal.
refused-name-too-long = Der Name ist zu lang. Höchstens { $most } Zeichen.
refused-line-too-long = Die Zeile ist zu lang. Höchstens { $most } Zeichen.
refused-bad-option = Dieser Wert geht für die Option „{ $option }“ nicht.
refused-option-range = Die Option „{ $option }“ muss eine ganze Zahl von { $low } bis { $high } sein.
refused-option-seconds = Die Option „{ $option }“ muss zwischen { $low } und { $high } Sekunden liegen.
refused-option-text = Die Option „{ $option }“ braucht Text mit 1 bis { $most } Zeichen.
refused-nothing-to-undo = Gerade lässt sich kein Wurf streichen.

refused-must-move = Dieses Auto kommt durch, und wer ziehen kann, muss ziehen.
refused-bad-spot = Dorthin kann das Auto nicht. Wähle ein Leuchtfeld.
refused-must-place = Das Rennen läuft noch nicht. Setze dein Auto erst in die Startzone.
refused-must-restart = Dieses Auto ist eingekeilt. Wähle ein Feld für den Neustart.
refused-not-your-move = { $name } ist am Zug.
refused-bad-path = Ein Weg besteht aus F (vor), I (nach innen) und O (nach außen).
refused-path-length = Der Weg hat { $length ->
        [one] { $length } Schritt
       *[other] { $length } Schritte
    }; Platz { $steps } muss { $steps } ziehen.
refused-path-past-home = Nach Schritt { $step } ist das Auto im Ziel, dort endet der Weg.
refused-path-goes-back = Schritt { $step } führt auf ein Feld, auf dem das Auto gerade war.
refused-path-off-road = Schritt { $step } führt von der Strecke.
refused-path-hits-car = Schritt { $step } rammt Auto { $car }.
refused-path-hits-block = Schritt { $step } rammt ein Hindernis.
refused-team-name = Ein Teamname hat 1 bis { $most } Zeichen.

refused-rule-off = Diese Hausregel gilt in diesem Rennen nicht.
refused-before-green-light = Das geht erst ab Grün.
refused-bump-outsider = An den Tisch stoßen kann nur, wer in diesem Rennen mitspielt.
refused-licence-lost = { $name } hat keinen Führerschein mehr zu verlieren.
refused-flat-already = Die Würfel liegen schon am Boden.
refused-nothing-to-grab = Zu langsam: Die Würfel sind wieder auf dem Tisch.
refused-own-dice = Du kannst dich nicht selbst abschleppen. Kommt niemand, hebst du sie gratis auf.
refused-still-trading = Gewürfelt wird erst nach der Tauschpause.
refused-not-your-turn = { $name } hat die Würfel.
refused-flat-tire = Die Würfel liegen am Boden. Erst aufheben, dann würfeln.
refused-bad-dice = Hier wird echt gewürfelt: Gib beide Augenzahlen ein, je 1 bis 6.
refused-faces-unwanted = In diesem Rennen würfelt der Server, lass die Augenzahlen also weg.
refused-pause-over = Die Tauschpause ist vorbei, tauschen kannst du trotzdem.
refused-ready-already = Du bist schon bereit. Die anderen feilschen noch.
refused-unknown-offer = Das Angebot gilt nicht mehr.
refused-not-in-race = Das kann nur, wer in diesem Rennen mitspielt.
refused-offer-to-outsider = Mach das Angebot jemand anderem in diesem Rennen. Paul tauscht nie.
refused-bad-offer = Ein Angebot braucht mindestens eine Karte.
refused-lemon-for-nothing = Gurken gibt es nur im Tausch. Verlange mindestens eine Karte.
refused-too-many-offers = Du hast { $offers } Angebote offen. Widerrufe erst eins.
refused-no-such-card = Eine Karte besteht aus Wert und Farbe, etwa 7H, 10S, JD oder QC.
refused-card-twice = Ein Angebot nennt jede Karte nur einmal.
refused-negative-offer = Weniger als null Schmorter kann ein Angebot nicht enthalten.
refused-not-your-offer = Das Angebot ging an jemand anderen.
refused-offer-of-others = Das Angebot betrifft zwei andere.
refused-card-not-held = { $name } hat { $suit ->
        [H] Herz
        [S] Pik
        [D] Karo
       *[C] Kreuz
    }{ $rank ->
        [J] -Bube
        [Q] -Dame
       *[other] { " " }{ $rank }
    } nicht auf der Hand.
refused-cannot-afford = { $name } hat nur { $purse }, und zum Tauschen gibt es keinen Kredit.
refused-no-licence = { $name } hat keinen Führerschein und bekommt bis zum nächsten Geben keine Karte.

refused-log-full = Das Protokoll dieses Raums ist voll. Fahrt zu Ende und eröffnet dann einen neuen Raum.
refused-log-filling = Das Protokoll dieses Raums füllt sich. Warte ein paar Sekunden und versuch es noch mal.
refused-unknown-ask = Danach fragt niemand mehr.
refused-many-asking = Es bitten schon mehrere um einen Platz. Versuch es gleich noch mal.
refused-last-device = Kein anderes Gerät hat diesen Platz. Verlasse stattdessen den Raum.
refused-unknown-room = Zu diesem Code gibt es keinen Raum. Frag nach, ob er stimmt.
refused-server-full = Auf diesen Server passt kein Raum mehr. Versuch es später noch mal.
refused-unknown-race = In diesem Raum gab es kein Rennen { $race }.
refused-room-expired = Dieser Raum wurde endgültig abgeschleppt. Eröffne einen neuen.
refused-room-damaged = Eintrag { $record } von Raum { $room } ist unlesbar. Wer den Server betreibt, kann ihn aus einem Backup wiederherstellen.
refused-too-many-tabs = Dieser Platz ist in { $tabs } Tabs offen. Schließe ein paar.
refused-stands-full = Die Tribüne ist voll: { $watching } schauen zu.
refused-picks-closed = Für dieses Rennen ist Tippschluss. Versuch es beim nächsten.
refused-picks-off = Der Host hat Tipps abgeschaltet.
refused-bad-pick = Dieser Tipp fährt nicht mit.
refused-picks-full = Mehr Tipps nimmt dieses Rennen nicht an.
refused-bad-token = Das ist kein Platz in diesem Raum. Tritt neu bei oder bitte den Host um einen Link.
refused-seat-of-token-gone = Der Platz zu diesem Token ist weg. Tritt mit einem neuen Token bei.
refused-admin-password = Das ist nicht das Admin-Passwort.
refused-backup-failed = Das Backup ist gescheitert: { $reason }
refused-wrong-password = Um hier einen Raum zu eröffnen, brauchst du das Passwort. Frag die Person, die den Server betreibt.
refused-no-such-file = Diese Datei gibt es nicht.
refused-no-files = Dieses Spiel hat keine Dateien zum Laden.
refused-cross-site = Das kam von einer fremden Website. Hinter einem Proxy: Host-Header weiterreichen oder --public-url setzen.
refused-too-large = Das ist größer als die { $size } KiB, die eine Anfrage haben darf.
refused-not-found = Unter dieser Adresse gibt es nichts.
refused-no-such-game = Dieses Spiel gibt es nicht.
refused-storage-down = Der Server kann gerade nichts speichern. Versuch es gleich noch mal.
refused-storage-lost = Die Datenbankdatei des Servers ist weg, nichts lässt sich speichern. Sag es der Person, die ihn betreibt.
refused-storage-damaged = Die Datenbank des Servers ist beschädigt. Sag es der Person, die ihn betreibt.
refused-method-not-allowed = Diese Adresse erlaubt diese Methode nicht.
refused-watching = Du schaust zu. Nimm Platz, um mitzuspielen.
refused-too-fast = Zu viele Anfragen: Das Limit ist { $limit } in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }. Warte und versuch es noch mal.
refused-too-many-sockets = Zu viele Sockets von dieser Adresse haben sich noch nicht gemeldet.
refused-server-outdated = Dieser Server wird aktualisiert, und ein neuerer hat den Raum. Versuch es noch mal.
refused-bad-export = Die Datei lässt sich nicht importieren.

refused-bad-command = Der Server kann diesen Befehl nicht lesen.
refused-bad-json = Das ist kein gültiges JSON.
refused-bad-message = Der Server kann diese Nachricht nicht lesen.
refused-bad-request = Die Anfrage ist unlesbar.
refused-no-hello = Die Verbindung kam nicht rechtzeitig zustande. Ein neuer Versuch folgt von selbst.
refused-unknown-command = Diesen Befehl kennt das Spiel nicht.
refused-unknown-game = Dieses Spiel gibt es hier nicht.
refused-unknown-option = Diese Option kennt das Spiel nicht.

refused-bets-open = Die Tribüne wettet noch. Das Rennen startet nach Wettschluss.
refused-bets-not-open = Gerade wird nicht gewettet.
refused-bets-closed = Zu spät: Es ist Wettschluss.
refused-bets-other-race = Auf dieses Rennen wird gerade nicht gewettet.
refused-bad-runner = Diesen Starter gibt es im Rennen nicht.
refused-bad-stake = Ein Einsatz ist eine ganze Zahl von Schmortern, ab 0.
refused-too-much = So viel hast du nicht. Du kannst bis zu { $purse } setzen.
refused-fans-full = Dieser Raum hat schon seine { $fans } Fans.
refused-not-a-fan = Das ist kein Fan in diesem Raum. Geh neu auf die Tribüne.
refused-removed = Der Host hat dich aus dem Raum entfernt.
refused-at-door = Der Host muss dich noch reinlassen.
refused-stands-damaged = Die Tribüne von Raum { $room } ist unlesbar. Sag es der Person, die den Server betreibt.

refused-not-a-club = Das geht nur in Clubs. Gibt der Host dem Raum einen Namen, wird er einer.
refused-club-unnamed = Gib einen Namen für den Club ein.
refused-club-full = Dieser Club hat schon seine { $members } Mitglieder. Zuschauen geht noch.
refused-only-standing-in = Das kann nur, wer den Club leitet, und nicht, wer bloß einspringt.
refused-not-owner = Das kann nur, wer den Vorsitz im Club hat.
refused-owner-held-back = Dieser Platz ist auf einem neuen Gerät. Bestätige das auf dem früheren oder warte eine Woche.
refused-owner-already = Du hast den Vorsitz schon.
refused-host-is-here = Der Host ist da. Bitte um die Übergabe.
refused-season-empty = In dieser Saison gab es noch kein Rennen.
refused-merge-self = Wähle zum Zusammenlegen zwei verschiedene Mitglieder.
refused-no-link = Es gibt keinen privaten Link zum Widerrufen.
refused-unknown-season = Diese Saison gab es hier nicht.
refused-unknown-evening = Diesen Abend gab es hier nicht.
refused-unknown-member = Niemand hier hat diese ID.
