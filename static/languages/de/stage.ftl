feed-title = Aus dem Turm
feed-empty = Der Turm schaut zu.
told-arrival =
    .a = { $who } rollt an den Start.
    .b = { $who } fährt vor und qualmt nur ein bisschen.
    .c = { $who } biegt ein, mit Blinker und Schulterblick.
told-queued = { $who } stellt sich für einen Platz an.
told-late = { $who } ist da und fährt nächstes Mal mit.
told-seated = { $who } nimmt einen freien Platz.
told-next-drivers = { $count ->
       *[other] Gleich am Steuer: { $drivers }.
    }
told-kicked = { $who } sieht die schwarze Flagge.
told-left = { $who } nimmt die Ausfahrt.
told-back = { $who } ist zurück.
told-back-queued = { $who } ist zurück und stellt sich an.
told-renamed = { $before } heißt jetzt { $name }.
told-host = { $who } ist jetzt Host.
told-locked = Der Raum ist gesperrt.
told-unlocked = Der Raum ist wieder offen.
told-paused = Safety-Car: Uhren und Bots pausieren.
told-resumed = Das Safety-Car ist drin. Weiter geht’s.
told-stand-in = Ein Bot übernimmt das Steuer für { $who }.
told-stand-in-over = { $who } sitzt wieder am Steuer.
told-auto-roll = { $who } schaltet den Tempomat ein.
told-auto-roll-over = { $who } schaltet den Tempomat aus.
told-pass = { $by } erstellt einen Link zum Platz von { $who }.
told-pass-used = { $who } steigt an einem anderen Gerät ein.
told-handed-back = { $by } lässt { $who } an einem neuen Gerät wieder rein.
told-taken-back = Der Platz von { $who } geht zurück ans frühere Gerät.
told-chat = { $who }: { $text }
told-game = Als Nächstes: { $title }.
told-undone = Die Rennleitung streicht den letzten Wurf.
told-host-played = Der Host hat den Zug für { $who } gespielt.
told-clock-played = Die Uhr hat für { $who } gespielt.
told-evening-won =
    { $count ->
       *[other] Der Abend geht an { $winners }.
    }
told-evening-over = Der Abend ist vorbei.

trouble-stalled = Der Server kann deinen Zug gerade nicht annehmen. Er wird so bald wie möglich nachgereicht.
trouble-offline = Boxenstopp: neu verbinden …
trouble-blocked = Der Server antwortet, seine Live-Verbindung aber nicht. Vermutlich reicht ein Proxy WebSocket-Upgrades nicht durch: Sag es der Person, die den Server betreibt.
trouble-gone = Dieser Raum wurde abgeschleppt.
trouble-start-another = Neuen eröffnen
trouble-reload = Neu laden

warming-up = Der Motor läuft warm
stands-label = Die Tribüne

progress-lobby = Lobby
progress-finished = Beendet
race-name = Rennen { $race }
race-name-evening = Rennen { $race }, Abend { $evening }
progress-race-of = Rennen { $race }/{ $races }
progress-raced = { $count } gefahren
progress-raced-of = { $count }/{ $races } gefahren

time-left = Restzeit
time-left-minutes = { $minutes }m

badge-host = Host
badge-bot =
    { $level ->
        [easy] Bot, leicht
        [hard] Bot, stark
       *[normal] Bot
    }
badge-sits-out = setzt aus
badge-left = gegangen
badge-away = weg
badge-stand-in = Bot fährt
badge-waiting = wartet
badge-auto-roll = Tempomat
seat-yours = (du)
seat-here = (hier)
seat-away = Abwesend:

primer-title = So geht’s
podium = Podium
options = Optionen
next-race = Neues Rennen
final-standings = Endstand
next-race-soon = Gleich geht es weiter
waiting-for-any-host = Wer als Nächstes Platz nimmt, ist Host
waiting-for-host = Warten, bis { $host } das Rennen startet
end-evening = Abend beenden
end-evening-short = Ende
end-evening-sure = Abend beenden?
end-evening-final = Der Stand wird zum Endstand.
end-evening-calls-off = Dieses Rennen wird abgebrochen, und der Stand wird zum Endstand.

replaced =
    { $game ->
        [quarter-mile] Dein Brett wurde ersetzt.
        [loop-race] Deine Strecke wurde ersetzt.
       *[other] Dein Aufbau wurde ersetzt.
    }
replaced-how = „Rückgängig“ stellt alles wieder her.
replaced-undo =
    { $game ->
        [quarter-mile] Holt dein Brett zurück.
        [loop-race] Holt deine Strecke zurück.
       *[other] Holt deinen Aufbau zurück.
    }

chart-start = Start
chart-off = Abbr.
chart-summary = { $title }. Am Ende: { $values }.

fair-check-dice = Würfel prüfen
fair-check-draw = Auslosung prüfen

bets-open = Jetzt wetten
bets-first = Das Rennen startet nach Wettschluss.
