fan-invitation = Alle bekommen Spielgeld und wetten auf jedes Rennen.
fan-get-purse = Mitwetten
fan-welcome = Du hast { $purse } Schmorter
fan-how = Setze vor jedem Rennen auf einen Starter. Alle, die richtig liegen, teilen sich die Einsätze. Such also den Geheimtipp.
fan-opens-soon = Gewettet wird kurz vor dem Start.
fan-purse = Deine Kasse:
fan-place = { $place }. von { $count }
fan-crowd =
    { $count ->
        [one] { $count } Fan hier
       *[other] { $count } Fans hier
    }

fan-now-waiting = Vor dem Start
fan-now-betting = Jetzt wetten
fan-now-running = Los geht’s
fan-now-paid = Das Ergebnis
fan-now-over = Das war’s für heute
fan-sheet = Deine Wetten
fan-see-board = Zum Brett
fan-drive = Ich will fahren
fan-stop-queueing = Nicht mehr warten
fan-stop-queueing-sure = Deinen Platz auf der Warteliste aufgeben?
fan-stop-queueing-means = Deine Kasse bleibt dir, und du kannst weiter wetten.

bet-runners = Die Starter
bet-pays = Quote ×{ NUMBER($pays, maximumFractionDigits: 1) }
bet-unbacked = Keine Wetten
bet-chance = { $chance } Chance
bet-yours = Deine Wette:
bet-choose = Wähle Starter, dann Chip.
bet-how-much = Wie viel auf { $runner }?
bet-sending = Wette unterwegs …
bet-is-on = Du hast { $amount } auf { $runner }. Im Topf: { $pool }.
bet-placed =
    { $amount ->
        [0] Du hast nichts auf { $runner } gesetzt.
       *[other] Du hast { $amount } auf { $runner } gesetzt.
    }
bet-chip = { $amount } setzen
bet-all = Alles
bet-one-less = Eins weniger
bet-one-more = Eins mehr
bet-take-back = Zurücknehmen
bet-too-much =
    { $most ->
        [0] Dein ganzes Geld liegt auf anderen. Nimm erst etwas zurück.
       *[other] Hier kannst du höchstens { $most } setzen.
    }
bet-lent = Du warst klamm, also leiht dir die Bank { $lent }.

bet-none = Du hast diesmal nicht gewettet. Das nächste Rennen kommt bestimmt.
bet-stands-to-win = Dein Einsatz von { $amount } bringt bei Sieg ×{ NUMBER($pays, maximumFractionDigits: 1) }.
bet-won = Du gewinnst { $won }!
bet-why = Von { $all } auf { $runner } hast du { $amount } gesetzt. Diesen Anteil kriegst du vom Topf mit { $pool }.
bet-rest-lost = Dein Einsatz von { $lost } auf andere ist weg.
bet-winner = { $runner } gewinnt
bet-lost = Dein Einsatz von { $staked } bleibt im Topf.
bet-sat-out = Du hast diesmal nicht gewettet.
bet-shared =
    { $count ->
        [one] Ein Fan kassiert alles: { $pool }.
       *[other] { $count } Fans teilen sich { $pool }.
    }
bet-carried = Niemand lag richtig, der Topf mit { $carried } bleibt stehen.
bet-called-off = Rennabbruch
bet-returned = Du bekommst { $staked } zurück.
bet-leaders = Rangliste
bet-champion-you = Du bist Champion der Tribüne!
bet-champions =
    { $count ->
        [one] { $names } ist Champion der Tribüne
       *[other] { $names } sind Champions der Tribüne
    }
bet-champions-many = Totes Rennen an der Spitze der Tribüne
bet-no-champion = Heute hat niemand gewettet
bet-pauls = Der Rest von { $carried } im Topf geht an Paul.
