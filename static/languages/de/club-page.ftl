club-page-title = Ergebnisse vom Schmorter Speedway
club-page-about = Die Tabelle, der Endstand jedes Abends und wer angeben darf.
club-room-results = Ergebnisse von { $code }
club-to-room = Zum Raum
club-loading = Punkte werden gezählt
club-jammed = Die Anzeigetafel klemmt
club-retry = Noch mal

club-top = Die ersten drei
club-points-short =
    { $points ->
       *[other] { $points } Pkt.
    }
club-scoring = Pro Abend gibt es 1 Punkt fürs Mitfahren und 1 für jede Person, die du hinter dir lässt. Tippe einen Namen an für den direkten Vergleich.
club-download = Tabelle herunterladen
club-chart = Punkte, Abend für Abend
club-correct = Ergebnisse korrigieren

club-form = Form
club-form-hint = Die letzten Plätze, älteste zuerst
club-duels = Direktvergleich
club-duel = { $won }× vorn, { $lost }× hinten
club-duel-level = { $won }× vorn, { $level }× gleich, { $lost }× hinten

club-won =
    { $count ->
        [one] Sieg für { $names }
       *[other] Geteilter Sieg für { $names }
    }
club-dead-heat =
    { $count ->
       *[other] Totes Rennen: { $count } gleichauf
    }
club-alone = { $names } fuhr gegen die Bots
club-struck = Gestrichen: zählt nicht
club-standings = Endstand: { $day }
club-score = Stand
club-earlier = Frühere Abende
