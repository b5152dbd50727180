co-title = Analyse: Rennen { $race }
co-working = Der Coach geht das Rennen durch. Das dauert ein paar Sekunden.
co-again = Noch mal

co-whose = Wessen Fehler
co-driver =
    { $count ->
        [0] { $name }: kein klarer Fehler
       *[other] { $name }: { $count } Fehler
    }
co-back = Voriger Moment
co-next = Nächster Moment
co-deciding = Der Schlüsselzug
co-mistake = Fehler { $number } von { $count }
co-clean = Der Coach fand bei { $name } keinen Zug mit klar besserem Feld.

co-car = { $name } (Auto { $number })
co-when = Durchgang { $turn } · { $car }
co-when-grid = Am Start · { $car }
co-swing = Damit ging die Siegchance für { $winner } von geschätzt { $before } auf { $after }.
co-blameless = Der Coach fand für diesen Zug kein klar besseres Feld.
co-cost = Geschätzte Siegchance: { $better } vom besseren Feld, { $taken } vom gewählten.
co-under = unter { $percent }
co-over = über { $percent }
co-board = Die Strecke vor dem Zug
co-taken = Gewählt
co-better = Besser
co-spot = Reihe { $row }, Spur { $lane }.

co-why-finishes = Das Auto hätte ins Ziel fahren können.
co-why-boxed_next = Auf dem besseren Feld ist das Auto im nächsten Zug seltener eingekeilt.
co-why-boxed_later = Vom besseren Feld aus wird das Auto später seltener eingekeilt.
co-why-boxes_rival = Steht das Auto auf dem besseren Feld, ist { $car } im nächsten Zug eher eingekeilt.
co-why-rival_later = Steht das Auto auf dem besseren Feld, wird { $car } später eher eingekeilt.
co-why-boxes_mate = Das gewählte Feld erhöhte das Risiko, dass { $car } aus dem eigenen Team eingekeilt wird.
co-why-more_steps = Vom besseren Feld aus liegt das Auto im nächsten Durchgang wohl weiter hinten und hat mehr Schritte.
co-why-moves_sooner = Vom besseren Feld aus zieht das Auto im nächsten Durchgang wohl früher.
co-why-mate_steps = Mit dem besseren Feld hat { $car } aus dem eigenen Team im nächsten Durchgang wohl mehr Schritte.
co-why-rival_steps = Mit dem besseren Feld hat { $car } im nächsten Durchgang wohl weniger Schritte.
co-why-blocks_rival = Mit dem besseren Feld muss { $car } wohl Schritte zur Seite verschwenden.
co-why-open_road = Vor dem besseren Feld ist die Bahn wohl freier, das spart Schritte zur Seite.
co-why-frees_mate = Mit dem besseren Feld hat { $car } aus dem eigenen Team wohl freiere Bahn.
co-why-further =
    { $rows ->
        [one] Das bessere Feld liegt { $rows } Reihe weiter vorn.
       *[other] Das bessere Feld liegt { $rows } Reihen weiter vorn.
    }
co-why-wins_more = Kein einzelner Grund sticht heraus, aber vom besseren Feld aus durchgespielt wird das Rennen öfter gewonnen.

co-chances = Geschätzte Siegchance
co-chances-cars = Geschätzte Chance jedes Autos auf Platz 1
co-strip = Am Start { $start }, bestenfalls { $best }, in Durchgang { $turn }.
co-estimates = Jede Kurve reicht vom Start bis ins Ziel. Punkte sind Fehler, und die Zahlen gelten für die gestrichelte Linie: direkt nach dem gezeigten Zug. Es sind Schätzungen: Nach einem Zug wird das Rennen { $count }-mal durchgespielt, wobei die Autos meist so weit wie möglich fahren.

refused-review-too-early = Der Coach wartet, bis das Rennen vorbei ist.
refused-no-review-game = Zu diesem Spiel hat der Coach nichts zu sagen.
refused-no-review-called-off = Das Rennen wurde abgebrochen, darum gibt es keine Analyse.
refused-review-failed = Der Coach hat den Faden verloren. Versuch es gleich noch mal.
