show-title = Rennabend
show-pitch = Alle spielen mit: 100 Schmorter, Wetten auf jedes Rennen.
show-pitch-driving = Alle dürfen mal ans Steuer.
show-arrived =
    { $count ->
        [one] { $count } Fan ist da
       *[other] { $count } Fans sind da
    }

show-bet = Jetzt wetten
show-bet-cue = Hier sind die Starter. Eure Einsätze, bitte!
show-runners = Starter
show-chance = Chance
show-staked = Einsatz
show-pays = Quote
show-pool = Topf
show-bettors =
    { $count ->
        [one] { $count } von { $fans } hat gesetzt
       *[other] { $count } von { $fans } haben gesetzt
    }

show-photo = Fotofinish
show-wins = { $runner } gewinnt
show-margin =
    { $steps ->
        [one] Um Haaresbreite
       *[other] { $steps } Schritte voraus
    }

show-shared =
    { $count ->
        [one] Ein Fan holt den Topf mit { $pool }.
       *[other] { $count } Fans teilen den Topf mit { $pool }.
    }
show-unbacked = Niemand hat auf { $runner } gesetzt.
show-returned = Rennabbruch. Alle Einsätze gehen zurück.
show-payouts = Top-Gewinne
show-stake = für { $amount }
show-carried = Bleibt fürs nächste Rennen
show-pauls = Der Rest ist für Paul

show-leaders = Rangliste
show-chasing = Das Verfolgerfeld
show-no-bets = Noch keine Wetten.
show-next = Gleich am Steuer

show-champion =
    { $count ->
        [one] Champion des Abends
       *[other] Champions des Abends
    }
show-champion-cue =
    { $count ->
        [one] Champion des Abends ist { $names }!
       *[other] Champions des Abends sind { $names }!
    }
show-dead-heat = Totes Rennen!
show-no-champion = Keine Wetten, also heute kein Champion.
