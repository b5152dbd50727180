qm-car = Auto { $lane }
qm-card-H = { $lane ->
    [11] Herz-Bube (11)
    [12] Herz-Dame (12)
   *[other] Herz { $lane }
  }
qm-card-S = { $lane ->
    [11] Pik-Bube (11)
    [12] Pik-Dame (12)
   *[other] Pik { $lane }
  }
qm-card-D = { $lane ->
    [11] Karo-Bube (11)
    [12] Karo-Dame (12)
   *[other] Karo { $lane }
  }
qm-card-C = { $lane ->
    [11] Kreuz-Bube (11)
    [12] Kreuz-Dame (12)
   *[other] Kreuz { $lane }
  }
qm-the-card = { $card }
qm-nothing = nichts
qm-empty-side = nichts
qm-schmorters = { $amount } Schmorter
qm-coin = { $amount ->
   *[other] Schmorter
  }
qm-moneys = { $moneys ->
    [0.25] { $figure } Monete
    [0.5] { $figure } Monete
    [0.75] { $figure } Monete
    [one] { $figure } Monete
   *[other] { $figure } Moneten
  }
qm-under = <{ $percent }

qm-wins = { $car } gewinnt
qm-is-off = Rennen abgebrochen
qm-dealt = Ausgeteilt
qm-trade-or-ready = Tauschen oder bereit?
qm-trading = Zeit zum Tauschen
qm-waiting-for = Warten auf { $name }
qm-waiting-for-some = Warten auf { $count ->
    [one] { $count } Person
   *[other] { $count } Leute
  }
qm-flat = Panne
qm-dice-down = { $you ->
    [yes] Deine Würfel: am Boden
   *[no] { $name }: Würfel am Boden
  }
qm-to-roll = { $you ->
    [yes] Dein Wurf
   *[no] { $name } ist dran
  }
qm-rolling = { $you ->
    [yes] Du würfelst …
   *[no] { $name } würfelt …
  }
qm-rolled = { $you ->
    [yes] Du würfelst { $sum }
   *[no] { $name } würfelt { $sum }
  }
qm-paused = Pause
qm-caught = Geblitzt: { $count } von { $all }
qm-crosses = { $car } ist im Ziel
qm-leads = { $car } führt, noch { $steps }
qm-level = Kopf an Kopf
qm-green = Grünes Licht
qm-full-stop = { $text }.

qm-strip = Die Piste
qm-head-parked = Geblitzt
qm-head-chance = Siegchance
qm-head-steps = Bis Ziel
qm-head-mine = Meine
qm-out = Raus
qm-ticket = Knöllchen: { $amount }
qm-won = Sieg
qm-to-go = { $steps ->
   *[other] übrig
  }
qm-undercover = in Zivil
qm-last-roll = Letzter Wurf
qm-in-pot = im Pott
qm-for-paul = für Paul
qm-sealed = { $dice ->
    [real] Karten versiegelt:
   *[server] Würfel versiegelt:
  }
qm-sealed-next = { $dice ->
    [real] Nächste Karten versiegelt:
   *[server] Nächste Würfel versiegelt:
  }

qm-lane-parked = Auto { $lane } ist geblitzt, mit Knöllchen { $ticket }.
qm-lane-brian = Auto { $lane } ist Brian, mit Knöllchen { $ticket }.
qm-lane-won = Auto { $lane } hat gewonnen.
qm-lane-steps = Auto { $lane } braucht noch { $steps ->
    [one] einen Schritt
   *[other] { $steps } Schritte
  }.
qm-lane-odds = Auto { $lane } braucht noch { $steps ->
    [one] einen Schritt
   *[other] { $steps } Schritte
  }, Siegchance { $percent }.
qm-lane-held = Du hast { $count ->
    [one] eine Karte
   *[other] { $count } Karten
  }.
qm-dice = Letzter Wurf: { $first } und { $second }
qm-no-dice = Noch hat niemand gewürfelt
qm-pot-holds = Im Pott { $amount ->
    [one] liegt ein Schmorter
   *[other] liegen { $amount } Schmorter
  }.
qm-driver = { $name }: { $facts }. { $count ->
    [0] Hat keine Karten.
   *[other] Hat { $cards }.
  }
qm-paul-holds = { $count ->
    [0] Paul hat keine Karten.
   *[other] Paul hat { $cards }.
  }

qm-drivers = Am Tisch
qm-dice-go = Würfel gehen linksherum
qm-dossiers = Wer welche Karten hat
qm-is-your-roll = dein Wurf
qm-is-rolling = würfelt
qm-is-no-licence = Lappen weg
qm-is-out = raus
qm-is-ready = bereit
qm-is-next = danach
qm-owes = Kredit { $amount }
qm-borrowed = { $amount } auf Kredit
qm-strikes = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
  }
qm-tow-driver = Pannenhilfe
qm-holds-winner = { $percent } auf die Siegerkarte
qm-borrows = Kredit: { $amount }
qm-ghost = der Geisterfahrer
qm-ghost-is = Der Geisterfahrer würfelt, zahlt und tauscht nie. Sein Gewinn bleibt im Pott.
qm-bump-with = Stoß: { $name }
qm-trade-with = Tausch: { $name }

qm-hand = { $you ->
    [yes] Deine Hand
   *[no] Hand von { $name }
  }
qm-hand-chance = Zu <b>{ $percent }</b> gewinnt eine deiner Karten
qm-hand-chance-brief = <b>{ $percent }</b> Chance
qm-hand-unlicensed = Führerschein weg: keine Karten bis zum nächsten Geben.
qm-hand-empty = Keine Karten mehr. Kauf eine oder lass dir eine leihen.
qm-discarded = Abgeworfen
qm-trade = Tausch
qm-ready = Bereit
qm-roll = Würfeln
qm-grab = Schnapp!
qm-grabs = { $name } schnappt
qm-bump = Stoß
qm-call-flat-brief = Panne
qm-call-bump = Stoß melden
qm-call-flat = Panne melden
qm-who-bumped = Wer stieß an den Tisch?

qm-real-dice = Echte Würfel
qm-tap-faces = { $you ->
    [yes] Gib deine beiden Würfel ein
   *[no] Gib beide Würfel von { $name } ein
  }
qm-other-die = { $face }, und der andere?
qm-face = Augenzahl { $face }
qm-already-in = Der Wurf ist schon drin.
qm-clear = Neu
qm-undo-roll = Wurf zurück
qm-undo-brief = Zurück
qm-undo-ask = Letzten Wurf zurücknehmen?
qm-undo-yes = Zurücknehmen
qm-mistyped = Beim letzten Wurf vertippt?
qm-undo-also = { $count ->
   *[other] Das streicht auch { $dealings }.
  }
qm-dealing-trade = den Tausch zwischen { $from } und { $to }
qm-dealing-bump = den Promille-Punkt für { $name }
qm-dealing-tow = den Abschlepplohn für { $name }

qm-pit = Boxengasse
qm-no-offers = Keine Angebote.
qm-no-offers-yet = Keine Angebote. Tippe jederzeit eine deiner Karten an, um eins zu machen.
qm-tower-waits = Der Turm schaut zu.
qm-more = { $count } mehr
qm-offers-trade = { $you ->
    [yes] { $from } will tauschen
   *[no] { $from } will mit { $to } tauschen
  }
qm-offers-loan = { $you ->
    [yes] { $from } will dir was leihen
   *[no] { $from } will { $to } was leihen
  }
qm-lot-get = Nimm
qm-lot-give = Gib
qm-lot-gives = Gibt
qm-lot-for = Für
qm-accept = Annehmen
qm-decline = Ablehnen
qm-withdraw = Widerrufen
qm-see-deals = Vorschläge
qm-plea = Karte leihen
qm-plea-who = { $name } hat keine Karten
qm-plea-why = Leih eine, dann geht’s weiter.
qm-lend = Leihen
qm-not-now = Später
qm-lend-to = { $name } eine Karte leihen
qm-lend-how = Tippe eine Karte an. Wer sie bekommt, ist wieder im Rennen und behält ihren ganzen Gewinn.
qm-lend-late = { $name } braucht keine Karte mehr von dir.

qm-primer-cards = Karten sind Wetten: Eine 7 setzt auf Auto 7.
qm-primer-dice = Würfelst du 7, zieht Auto 7. Bei einem Raser zahlst du.
qm-primer-pot = Mit der Karte des Siegerautos kassierst du mit.
qm-hint-trading = Deine Karten setzen auf die gelb markierten Autos. Gewinnt eins, kassierst du mit.
qm-hint-speeders = Die ersten vier Würfe blitzen Raser: Diese Autos sind raus, ihre Karten kosten Strafe.
qm-hint-racing = Würfelst du { $lane }, zieht Auto { $lane } vor. Bei der Zahl eines Rasers zahlst du sein Knöllchen.

qm-go = Los!
qm-brian = Brian in Zivil
qm-brian-text = Auto { $lane } fährt doch mit. Gewinnt Brian, kassiert niemand.
qm-lemon = Gurke angedreht!
qm-lemon-text = { $to } fällt auf eine abgeworfene Karte rein und zahlt 1 Schmorter an { $from }.
qm-dwi = Promille: { $name }
qm-dwi-text = { $strike ->
    [1] An den Tisch gestoßen! Ein Punkt in Flensburg, 2 in den Pott.
    [2] Schon wieder! Zweiter Punkt: Anwaltskosten, je 2 an alle.
   *[3] Der dritte Stoß! Führerschein weg, alle Karten auch.
  }
qm-tow = Rettung naht
qm-tow-text = { $name } ist die Pannenhilfe.
qm-photo-finish = Fotofinish!
qm-flag = Zielflagge!
qm-flag-text = { $car } holt den Sieg.
qm-flat-banner = Panne!
qm-flat-text = { $you ->
    [yes] Deine Würfel liegen am Boden. Hoffentlich ist niemand flink.
   *[no] Wer die Würfel zuerst schnappt, kriegt einen Schmorter.
  }

qm-say-dealt = Die Karten für Rennen { $race } sind verteilt, { $name } beginnt.
qm-say-hand = { $count ->
   *[other] Du hast { $lanes }.
  }
qm-say-trap = Der Blitzer steht. { $name } würfelt vier Raser aus.
qm-say-again = { $name } würfelt { $sum }, aber das Auto ist schon geblitzt. Noch mal!
qm-say-roll = { $name } würfelt { $sum }.
qm-say-pulled-over =
  .a = Auto { $lane } wird geblitzt: Jede { $lane } auf der Hand kostet { $amount }.
  .b = Auto { $lane } sieht die Kelle: Jede { $lane } auf der Hand kostet { $amount }.
  .c = Auto { $lane } hat einiges zu erklären: Jede { $lane } auf der Hand kostet { $amount }.
  .d = Auto { $lane } weiß sicher, warum es angehalten wird: Jede { $lane } auf der Hand kostet { $amount }.
  .e = Auto { $lane } liest „Bitte folgen“: Jede { $lane } auf der Hand kostet { $amount }.
  .f = Auto { $lane } findet den Fahrzeugschein nicht: Jede { $lane } auf der Hand kostet { $amount }.
  .g = Auto { $lane } ist zu schnell, und der TÜV ist auch fällig: Jede { $lane } auf der Hand kostet { $amount }.
qm-say-you-lose = { $count ->
   *[other] Auto { $lane } ist geblitzt: Du zahlst { $amount } und verlierst { $cards }.
  }
qm-say-loses = { $count ->
   *[other] Auto { $lane } ist geblitzt: { $name } zahlt { $amount } und verliert { $cards }.
  }
qm-say-brian = Auto { $lane } ist Brian, ein Zivilfahnder, und er fährt mit.
qm-say-green = Grünes Licht!
qm-say-out = { $count ->
   *[other] Ohne Karten: { $names }.
  }
qm-say-ticket =
  .a = { $name } würfelt { $sum } und wird geblitzt: { $amount } in den Pott.
  .b = { $name } würfelt { $sum } und bekommt ein teures Passfoto: { $amount } in den Pott.
  .c = { $name } würfelt { $sum } und ist doch nur mitgeschwommen: { $amount } in den Pott.
  .d = { $name } würfelt { $sum } und versucht es mit Charme: { $amount } in den Pott.
  .e = { $name } würfelt { $sum } und schiebt es auf den Tacho: { $amount } in den Pott.
  .f = { $name } würfelt { $sum } und hielt das Schild für einen Vorschlag: { $amount } in den Pott.
  .g = { $name } würfelt { $sum } und lächelt in die Kamera: { $amount } in den Pott.
  .h = { $name } würfelt { $sum } und hat den Herd angelassen, ehrlich: { $amount } in den Pott.
  .i = { $name } würfelt { $sum } und saniert die Stadtkasse: { $amount } in den Pott.
  .j = { $name } würfelt { $sum } und ist mit der Streife schon per Du: { $amount } in den Pott.
  .k = { $name } würfelt { $sum } und beruft sich auf Rückenwind: { $amount } in den Pott.
qm-say-borrows = { $name } ist klamm und nimmt { $amount } Schmorter Kredit auf.
qm-say-first =
  .a = { $car } findet den ersten Gang.
  .b = { $car } löst endlich die Handbremse.
  .c = { $car } kommt vom Fleck.
  .d = { $car } wacht auf. Grüner wird’s nicht.
  .e = { $car } springt beim dritten Versuch an.
  .f = { $car } hat die Spiegel fertig eingestellt.
  .g = { $car } macht dann auch mal mit.
  .h = { $car } fährt los, den Kaffee noch auf dem Dach.
  .i = { $car } hustet und rollt an.
  .j = { $car } findet den Schlüssel.
  .k = { $car } startet und hinterlässt einen Ölfleck.
qm-say-plain =
  .a = { $car } macht eine Länge gut.
  .b = { $car } überholt einen Trecker.
  .c = { $car } bleibt auf dem Gas.
  .d = { $car } fährt weiter. Es riecht nach Kupplung.
  .e = { $car } schaltet hoch.
  .f = { $car } ignoriert das Navi.
  .g = { $car } klappert vorwärts.
  .h = { $car } verliert eine Radkappe. Spart Gewicht.
  .i = { $car } gibt Gummi.
  .j = { $car } tankt bei den Preisen lieber später.
  .k = { $car } lässt den Wackeldackel nicken.
  .l = { $car } dreht das Radio auf.
  .m = { $car } findet noch ein Pferd unter der Haube.
  .n = { $car } läuft und läuft und läuft.
  .o = { $car } blinkt seit dem Start links.
  .p = { $car } macht ein Geräusch, das teuer klingt.
  .q = { $car } hat grüne Welle.
qm-say-level =
  .a = { $car } zieht gleich!
  .b = { $car } schließt auf und grüßt.
  .c = { $car } macht ein Elefantenrennen draus!
  .d = { $car } liegt gleichauf und schaut stur geradeaus.
  .e = { $car } holt die Spitze ein!
qm-say-lead =
  .a = { $car } stürmt an die Spitze!
  .b = { $car } hat die Nase vorn!
  .c = { $car } geht in Führung, ohne zu blinken!
  .d = { $car } führt, mit eingebauter Vorfahrt.
  .e = { $car } liegt vorn und staunt selbst.
  .f = { $car } führt, mit offenem Kofferraum.
  .g = { $car } schnappt sich die Führung!
qm-say-last =
  .a = { $car } ist einen Schritt vor dem Ziel!
  .b = { $car } riecht schon den Sekt!
  .c = { $car } braucht nur noch einen Schritt!
  .d = { $car } ist fast da und übt die Dankesrede!
  .e = { $car } kann die Zielflagge schon anfassen!
qm-say-roll-pays = { $name } würfelt { $sum } und zahlt { $amount }.
qm-say-brian-moves =
  .a = Brian pirscht sich an.
  .b = Brian verhält sich unauffällig.
  .c = Brian ist wirklich nur privat hier.
  .d = Brian spricht in seinen Ärmel.
  .e = Brian versteckt die Kelle.
qm-say-roll-wins = { $name } würfelt { $sum }, und das war’s!
qm-say-wins = { $car } gewinnt!
qm-say-collect = { $count ->
    [1] { $names } kassiert { $amount }.
   *[other] { $names } kassieren je { $amount }.
  }
qm-say-unclaimed = Niemand kassiert, der Pott bleibt stehen.
qm-say-brian-wins = Brian gewinnt und zückt die Dienstmarke. Der Pott bleibt stehen.
qm-say-off = { $reason ->
    [host] Der Host schwenkt die rote Flagge. Rennabbruch, der Pott bleibt stehen.
   *[no_cards] Niemand hat mehr eine Karte. Rennabbruch, der Pott bleibt stehen.
  }
qm-say-offer = { $from } bietet { $to } { $give } für { $take }.
qm-say-offer-loan = { $from } will { $to } { $give } leihen.
qm-say-deal = Abgemacht! { $to } bekommt { $give }, { $from } bekommt { $take }.
qm-say-loan = { $from } leiht { $to } { $give }. Feiner Zug.
qm-say-declined =
  .a = Bei { $to } kommt das Angebot von { $from } nicht durch den TÜV: kein Deal.
  .b = { $to } lacht über das Angebot von { $from }: kein Deal.
  .c = { $to } lehnt das Angebot von { $from } ab: kein Deal.
qm-say-lapsed = Das Angebot von { $from } an { $to } verfällt.
qm-say-withdrawn = { $from } widerruft das Angebot an { $to }.
qm-say-lemon = { $count ->
   *[other] Eine Gurke! { $from } dreht { $to } { $cards } an, längst abgeworfen, und kassiert 1.
  }
qm-say-bump = { $strike ->
    [1] { $name } stößt an den Tisch: Promillefahrt, 2 in den Pott.
    [2] { $name } stößt wieder an den Tisch und zahlt allen je 2 Anwaltskosten.
   *[3] { $name } stößt zum dritten Mal an den Tisch und verliert Führerschein und Karten.
  }
qm-say-undone = { $count ->
   *[other] Die Rennleitung streicht den letzten Wurf und damit auch { $dealings }.
  }
qm-say-flat = Panne! Die Würfel von { $name } liegen am Boden. Schnappt sie euch!
qm-say-towed = { $name } schleppt die Würfel ab, kassiert 1 und ist jetzt die Pannenhilfe.
qm-say-no-tow = Kein Abschleppwagen in Sicht. { $name } hebt die Würfel gratis auf.

qm-result = Ergebnis
qm-you-win = Du gewinnst { $amount }!
qm-stays = bleibt im Pott
qm-unpaid-brian = Die Polizei darf nichts annehmen.
qm-unpaid-paul = Paul hatte die Karte.
qm-unpaid = Niemand kassiert.
qm-pot-kept = { $amount ->
    [one] { $amount } Schmorter bleibt
   *[other] { $amount } Schmorter bleiben
  } fürs nächste Rennen im Pott.
qm-pot-pauls = Paul behält den Pott mit { $amount }.
qm-uncounted = Dieses Rennen zählt nicht, es gibt also eins mehr.
qm-own-place = { $way ->
    [up] Heute { $place } Platz von { $count }: Du bist { $amount } im Plus.
    [down] Heute { $place } Platz von { $count }: Du bist { $amount } im Minus.
   *[even] Heute { $place } Platz von { $count }: Du stehst bei null.
  }
qm-tonight = Saldo heute

qm-purses = Kassen je Rennen
qm-col-driver = Name
qm-col-purse = Kasse
qm-col-stake = Start
qm-col-borrowed = Kredit
qm-col-net = Saldo
qm-paul-leaves = Paul entschwebt mit { $amount ->
    [one] dem letzten Schmorter
   *[other] den { $amount } Schmortern
  } aus dem Pott.
qm-awards = Preise
qm-award-best_trade = Schlitzohr
qm-for-best_trade = Höchster Gewinn mit ertauschten Karten in einem Rennen: { $value }
qm-award-most_tickets = Bleifuß
qm-for-most_tickets = Die meisten Knöllchen: { $value }
qm-award-biggest_win = Zahltag
qm-for-biggest_win = Höchster Gewinn in einem Rennen: { $value }
qm-award-most_loans = Gute Seele
qm-for-most_loans = Die meisten Leihgaben: { $value }
qm-award-most_tricks = Ehrliche Haut
qm-for-most_tricks = Die meisten Gurken: { $value }
qm-award-most_tows = Gelber Engel
qm-for-most_tows = Die meisten Würfel geborgen: { $value }
qm-award-most_borrowed = Liebling der Bank
qm-for-most_borrowed = Die meisten Schmorter auf Pump: { $value }

qm-chart-odds = Siegchance jedes Autos
qm-chart-steps = Wie weit jedes Auto ist
qm-chart-moves = Züge
qm-chart-early = Noch keine Werte

qm-board = Brett
qm-board-sprint = Sprint
qm-board-street = Straße
qm-board-marathon = Marathon
qm-board-classic = Klassik
qm-board-custom = Eigenbau
qm-about-sprint = Kurz und knackig.
qm-about-street = Das Brett für jeden Tag.
qm-about-marathon = Das längste und fairste.
qm-about-classic = Das alte Holzbrett, auf dem 2 und 12 viel zu oft gewinnen.
qm-about-custom = Lege jede Spurlänge fest, passend zum Brett daheim.
qm-board-tag = Brett: { $board }
qm-fairness = { $verdict ->
    [fair] Fair
    [uneven] Ungleich
   *[lopsided] Einseitig
  }: Die beste Spur gewinnt { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) }-mal so oft wie die schlechteste.
qm-hopeless = Einseitig: Manche Spuren sind fast chancenlos.
qm-rolls = { $count ->
    [one] Etwa { $count } Wurf je Rennen.
   *[other] Etwa { $count } Würfe je Rennen.
  }
qm-plan-lane = Auto { $lane }: { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
  }, { $percent } Chance
qm-lane = Spur { $lane }
qm-to-win = { $percent } Chance
qm-print = Brett drucken
qm-house-rules = Hausregeln
qm-rule-brian = Brian, der Zivilfahnder
qm-rule-dealer = Gebrauchtwagenhandel
qm-rule-dwi = Promillefahrt
qm-rule-tow_truck = Abschleppwagen
qm-about-brian = Der zweite Raser fährt doch mit. Gewinnt er, bleibt der Pott stehen.
qm-about-dealer = Biete eine abgeworfene Karte an. Wer reinfällt, zahlt dir 1.
qm-about-dwi = Stoß an den Tisch: erst Strafe, dann Anwaltskosten, dann Führerschein weg.
qm-about-tow_truck = Würfel am Boden! Wer sie zuerst schnappt, kriegt 1.
qm-bumps = Stöße
qm-flats = Pannen
qm-mishap-hint = So oft passiert es von selbst. Der Host kann es jederzeit melden.
qm-one-in = 1 von { $odds }
qm-never = Nie
qm-dice-kind = Würfel
qm-dice-hint = Echte Würfel werft ihr selbst und gebt die Augen ein. Die App ist Brett und Bank.
qm-screen-dice = Digital
qm-odds = Live-Chancen
qm-odds-hint = Zeigt die exakte Siegchance jedes Autos.
qm-paul = Paul, der Geisterfahrer
qm-paul-hint = Er bekommt Karten, sein Gewinn bleibt im Pott. Spielt ihr zu zweit, ist er immer dabei.
qm-pause = Tauschpause
qm-pause-hint = Nach dem Geben, bevor die Raser feststehen.
qm-seconds = { $seconds } s
qm-no-pause = Keine
qm-stake = Startgeld
qm-stake-hint = Mit so vielen Schmortern beginnen alle: { $moneys }.
qm-stake-late = Startgeld für Neue
qm-stake-late-hint = Wer heute schon gefahren ist, behält die Kasse. Ab dem nächsten Abend gilt es für alle.
qm-starter = Wer beginnt
qm-starter-next = Reihum: { $name }
qm-starter-draw = Auslosen
qm-gimmick =
  .a = Wer ist zuletzt rückwärts gegen etwas gefahren?
  .b = Wer hatte zuletzt ein Knöllchen?
  .c = Wer hat das dreckigste Auto?
  .d = Wem ist zuletzt der Sprit ausgegangen?
  .e = Wer hatte die meisten Fahrstunden?
  .f = Wer hat zuletzt im Parkhaus das Auto gesucht?
  .g = Wer hat den meisten Kram im Handschuhfach?
  .h = Wer hat zuletzt mit dem Navi gestritten und verloren?
