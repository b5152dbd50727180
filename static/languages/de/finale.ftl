finale-races = { $count } Rennen
finale-races-off = { $count } Rennen, { $off } abgebrochen

finale-no-winner = Ins Wasser gefallen: heute kein Sieg
finale-dead-heat = Totes Rennen: { $count } gleichauf
finale-winners = { $count ->
    [one] { $names } gewinnt den Abend
   *[other] { $names } teilen sich den Sieg
}

finale-you = Du holst Platz { $place } von { $count }.
finale-your-team = Dein Team holt Platz { $place } von { $count }.
finale-story = So lief es
finale-replays = Replays ansehen
finale-download = Protokoll laden
