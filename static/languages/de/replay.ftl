replay-title = Replay
replay-back = Zurück zum Raum
replay-race = Rennen
replay-listed = { $state ->
    [running] { $race } · { $game } (läuft)
    [off] { $race } · { $game } (Abbruch)
   *[done] { $race } · { $game }
}

replay-caught-up = Du hast das Rennen eingeholt.
replay-empty-title = Noch kein Replay
replay-empty = Fahrt ein Rennen, dann steht hier jeder Zug.
replay-to-room = Zum Raum
replay-no-such-race = { $evening ->
    [0] Dieser Raum hat kein Rennen { $asked }. Hier ist Rennen { $number }.
   *[other] Dieser Raum hat kein Rennen { $asked }. Hier ist Rennen { $number } von Abend { $evening }.
}
replay-jammed = Filmriss
replay-retry = Noch mal
replay-link-opens = { $evening ->
    [0] Er öffnet Rennen { $number } bei Zug { $move }.
   *[other] Er öffnet Rennen { $number } von Abend { $evening } bei Zug { $move }.
}

replay-moment = Moment
replay-move = Zug { $move } von { $last }
replay-rewind = Zum Anfang
replay-step-back = Zug zurück
replay-step = Zug vor
replay-pause = Pause
replay-play = Abspielen
replay-fetch = Neueste Züge laden
replay-speed = Tempo: { $speed }×
replay-chart = Grafik

replay-link = Link zu dieser Stelle
replay-read = Brett als Text
replay-board = Das Brett
replay-mute = Stumm

replay-keys = Tasten
replay-key-play = <b>Leertaste</b> startet und pausiert
replay-key-step = <b>←</b> <b>→</b> ein Zug, mit <b>Umschalt</b> zehn
replay-key-ends = <b>Pos1</b> <b>Ende</b> zum Start und ins Ziel
