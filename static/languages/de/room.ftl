home-link = Startseite von Schmorter Speedway
top-room = Raum
rules = Regeln
menu = Menü
mute = Ton aus
unmute = Ton an
crowd-count =
    { $count ->
        [one] { $count } schaut zu
       *[other] { $count } schauen zu
    }
notices = Hinweise

attention =
    { $call ->
       *[yours] Du bist dran
        [theirs] { $who } ist dran
        [seat] Ein Platz für dich
    }
attention-said =
    { $call ->
       *[yours] Du bist dran.
        [theirs] { $who } ist dran.
        [seat] Du hast einen Platz.
    }

join-invites = { $host } lädt dich zum Rennen ein
join-drivers =
    { $count ->
        [one] { $count } Person in Raum { $code }
       *[other] { $count } Leute in Raum { $code }
    }
join-locked = Der Host hat den Raum gesperrt. Zuschauen geht noch.
join-full = Alle Plätze sind besetzt. Zuschauen geht noch.
join-full-queue = Alle Plätze sind besetzt. Steig ein, und du kommst auf die Warteliste.
join-racing = Ein Rennen läuft. Steig ein, dann bist du im nächsten dabei.
join-your-name = Dein Name
join-their-name = Name
join = Einsteigen
join-add = Hinzufügen
join-watch = Nur zuschauen
join-have-seat = Ich habe schon einen Platz
take-seat = Platz nehmen
add-player = Weitere Person hier
numbered = Jemand hier heißt so ähnlich wie { $typed }, also bist du { $name }.
numbered-ghost = So heißt der Geisterfahrer, also bist du { $name }.
numbered-keep = Namen behalten
numbered-change = Ändern

lobby-tonight = Heute im Programm
lobby-set-up = Vom Host gewählt
lobby-all-options = Alle Optionen
lobby-open-seat = Platz frei
lobby-start = Start
lobby-needs-two =
    { $way ->
       *[friend] Zum Rennen gehören zwei: Lade jemanden ein oder nimm einen Bot.
        [crowd] Zum Rennen gehören zwei: Lade das Publikum ein oder nimm einen Bot.
        [here] Zum Rennen gehören zwei: Nimm hier eine Person oder einen Bot dazu.
    }
show-on-tv = Auf TV zeigen
switch-game = Zu { $title }
switch-game-sure = Zu { $title } wechseln?
switch-game-final = Dieser Stand wird zum Endstand. Alle behalten ihren Platz.
switch-game-yes = Wechseln
play-again = Noch mal
host-picks-next = { $host } wählt, wie es weitergeht
last-result = Letztes Rennen
last-standings = Letzter Endstand

invite-label = Einladung
invite-friends = Leute einladen
invite-code = Raumcode
invite-how = Einfach scannen oder den Code eingeben.
invite-local = Der Link geht nur auf diesem Computer.
invite-local-how = Handys erreichen diese Adresse nicht. Für Leute in deinem WLAN starte den Server mit { $lan }, hinter einem Proxy mit { $url }.
invite-locked = Der Raum ist gesperrt: Neue können nur zuschauen.

roster-title = Am Start
roster-tally = { $taken } von { $seats }
players = Leute
queue = Warteliste
roster-add-bot = Bot dazu
roster-remove = { $who } entfernen
roster-seat = Platz von { $who }
roster-look = Farbe und Figur von { $who }
bot-title = Bot hinzufügen
bot-easy = Leicht
bot-easy-hint = Ist noch in der Fahrschule.
bot-normal = Normal
bot-normal-hint = Kennt die Strecke und fährt ohne Tricks.
bot-hard = Stark
bot-hard-hint = Denkt voraus und meint es ernst.

garage = Farbe und Figur
garage-colour = Farbe
garage-piece = Figur
colour-name =
    { $colour ->
        [1] Azur
        [2] Orange
        [3] Grün
        [4] Pink
        [5] Sand
        [6] Blau
        [7] Honig
        [8] Lila
        [9] Limette
        [10] Beere
        [11] Eis
       *[12] Silber
    }
piece-name =
    { $piece ->
       *[car] Rennauto
        [coin] Münze
        [eraser] Radierer
        [toy] Badeente
    }

presets = Vorlagen
preset-friends = Clique
preset-friends-hint = Alle am eigenen Handy, vier Rennen, und bei Trödelei zieht die Uhr.
preset-family = Familie
preset-family-hint = Ein Gerät geht herum, ein kurzes Rennen, kein Countdown.
preset-night = Rennabend
preset-night-hint = Für viele Leute und einen großen Bildschirm. Alle wetten Spielgeld und fahren abwechselnd.
preset-pub = Kneipe
preset-pub-hint = Du leitest am TV, ohne mitzuspielen. Plätze gibt es per Warteliste.
preset-own =
    { $races ->
        [0] Dein Mix: beliebig viele Rennen, { $time } pro Zug.
       *[other] Dein Mix: { $races } Rennen, { $time } pro Zug.
    }
preset-own-no-clock =
    { $races ->
        [0] Dein Mix: beliebig viele Rennen, ohne Uhr.
       *[other] Dein Mix: { $races } Rennen, ohne Uhr.
    }
option-seconds = { $seconds } s
option-minutes = { $minutes } min
option-no-clock = Aus
option-any-races = Offen
option-evening = Der Abend
option-clock = Zugzeit
option-clock-hint = Ist sie um, wird der Zug für dich gespielt.
option-pace = Bot-Pause
option-pace-hint = So lange braucht ein Bot pro Zug.
option-chat-hint = Wer mitspielt, kann allen schreiben.
option-races = Rennen
option-races-hint = Danach kommt der Endstand.
option-races-extra = Rennen ohne Auszahlung zählen nicht.
option-seats = Plätze
option-seats-hint = Alle anderen schauen zu.
option-queue-hint = Das Publikum steht für freie Plätze an.
option-host-plays = Host spielt
option-host-plays-hint = Aus: Der Host leitet nur den Raum und wird nie abgelöst.
option-one-device = Ein Gerät
option-one-device-hint = Alle spielen am Bildschirm des Hosts.
options-later = Der Rest lässt sich zwischen Rennen ändern.

menu-title = Raum { $code }
menu-players-watched =
    { $count ->
        [one] Leute, { $count } schaut zu
       *[other] Leute, { $count } schauen zu
    }
menu-read-board = Brett als Text
menu-board = Das Brett
menu-nothing-told = Noch nichts.
menu-replays = Replays
menu-results = Ergebnisse
menu-make-club = Club gründen
menu-home = Startseite
menu-host = Host
menu-play-for = Zug für { $who } spielen
menu-play-for-someone = Zug für jemanden spielen
menu-pause = Pause
resume = Weiter
menu-lock = Raum sperren
menu-unlock = Raum entsperren
menu-sound = Ton
menu-caller = Rennansage
menu-caller-hint = Spricht den Kommentar.
menu-glue = Räder festkleben
menu-glue-hint = Keine Animationen auf diesem Gerät.
rules-fetching = Regelheft wird geholt …
rules-missing = Das Regelheft kam nicht an. Prüfe deine Verbindung und öffne es noch mal.

seat-rename = Namen ändern
seat-move = Gerät wechseln
seat-move-how = Öffne das auf dem anderen Gerät. Es gilt einmal; wer es öffnet, fährt auf diesem Platz.
seat-leave = Raum verlassen
seat-leave-queue = Nicht mehr warten
seat-roll-for-me = Für mich würfeln
seat-roll-for = Für { $who } würfeln
seat-roll-hint = Die Würfel rollen von selbst. Du tauschst und schaust zu.
seat-stand-in = Bot einspringen lassen
seat-hand-back = Platz zurückgeben
seat-hand-back-title = Platz zurückgeben
seat-hand-back-how = Gib das nur { $who }. Es gilt einmal; wer es öffnet, fährt auf diesem Platz.
seat-make-host = Zum Host machen
seat-make-host-sure = { $who } zum Host machen?
seat-swap = Der Host fährt hier nicht mit. Also setzt { $who } aus, und du fährst stattdessen.
seat-swap-next = Der Host fährt hier nicht mit. Ab dem nächsten Rennen setzt also { $who } aus, und du fährst stattdessen.
seat-swap-yes = Plätze tauschen
seat-host-moved = { $who } ist an einem neuen Gerät. Die Host-Rolle zieht nicht von selbst mit um.
seat-host-away = { $who } ist Host. Bis zur Rückkehr springst du ein.
seat-remove = Aus dem Raum entfernen
seat-remove-sure = { $who } entfernen?
seat-remove-means = Der Platz ist dann weg, Zuschauen geht weiter. Sperre den Raum, um eine Rückkehr zu verhindern.
seat-remove-yes = Entfernen

news-renamed =
    { $whose ->
       *[yours] Der Host hat dich in { $name } umbenannt.
        [theirs] Der Host hat { $who } in { $name } umbenannt.
    }
news-kicked =
    { $whose ->
       *[yours] Der Host hat dir den Platz entzogen.
        [theirs] Der Host hat { $who } den Platz entzogen.
    }
news-given-up =
    { $whose ->
       *[yours] Ein anderes Gerät hat deinen Platz aufgegeben.
        [theirs] Ein anderes Gerät hat den Platz von { $who } aufgegeben.
    }
news-stand-in =
    { $whose ->
       *[yours] Ein Bot fährt für dich.
        [theirs] Ein Bot fährt für { $who }.
    }
news-seat-gone = Dein Platz hier ist weg.
news-seated =
    { $race ->
        [this] Ein Platz ist frei! Du fährst gleich mit.
       *[next] Ein Platz ist frei! Im nächsten Rennen bist du dabei.
    }
news-seated-clock =
    { $race ->
        [this] Ein Platz ist frei! Du fährst gleich mit und hast { $seconds } Sekunden pro Zug.
       *[next] Ein Platz ist frei! Im nächsten Rennen bist du dabei, mit { $seconds } Sekunden pro Zug.
    }

strip-watching =
    { $others ->
        [0] Du schaust zu
        [one] Ihr schaut zu zweit zu
       *[other] Du schaust mit { $others } anderen zu
    }
strip-queue-up = Anstellen
strip-lost-seat = Platz verloren?
strip-queued = Du bist Nr. { $place } auf der Warteliste
strip-running = Du leitest den Raum
strip-next-race = Ab nächstem Rennen bist du dabei
strip-turn = { $who } ist dran
strip-playing-as = Du spielst als { $who }
strip-switch = Wechseln
strip-switch-title = Wer hat das Gerät?
strip-back = Bin da
strip-paused = Pause: Uhren und Bots warten.
strip-away = { $who } ist weg.
strip-play-for = Zug spielen
strip-send-bot = Bot schicken

chat = Chat
chat-unread = Chat, { $count } ungelesen
chat-messages = Nachrichten
chat-message = Nachricht
chat-send = Senden
chat-empty = Bisher Funkstille.
chat-earlier = Ältere Nachrichten
chat-off = Der Host hat den Chat abgeschaltet.
chat-needs-seat = Nimm Platz, um mitzureden.
chat-queueing = Mitreden kannst du, sobald du einen Platz hast.
