fair-how = { $luck ->
    [draw] Vor jedem Rennen versiegelt der Server ein Geheimnis und deckt es danach auf. Dein Browser lost daraus die Startreihenfolge noch einmal aus.
   *[dice] Vor jedem Rennen versiegelt der Server ein Geheimnis und deckt es danach auf. Dein Browser zieht daraus jede Karte und jeden Wurf noch einmal.
  }
fair-limit = { $luck ->
    [draw] Wer die Datenbank des Servers lesen kann und so die Auslosung vorher kennt, fällt dabei nicht auf.
   *[dice] Wer die Datenbank des Servers lesen kann und so die Würfe vorher kennt, fällt dabei nicht auf.
  }
fair-yourself = Zum Prüfen am eigenen Computer führe { $command } mit dem Protokoll aus.
fair-download = Protokoll laden

fair-working = { $luck ->
    [draw] Alles wird nachgelost …
   *[dice] Alles wird nachgewürfelt …
  }
fair-all = { $luck ->
    [draw] Das Los war fair
   *[dice] Die Würfel waren fair
  }
fair-servers = Der Server hat fair gezogen
fair-some = Nicht alles ließ sich prüfen
fair-failures = { $count ->
    [one] { $count } Rennen ist durchgefallen
   *[other] { $count } Rennen sind durchgefallen
  }
fair-none = Noch ist kein Rennen beendet
fair-missing = Die Prüfung ließ sich nicht laden. Lade die Seite neu und versuch es noch mal.

fair-race = <b>{ $race }:</b> { $finding }
fair-sealed = Noch versiegelt. Das Geheimnis wird im Ziel aufgedeckt.
fair-match = { $count ->
    [one] Fair. Das Geheimnis passt zum Siegel, und die { $count } Ziehung stimmt.
   *[other] Fair. Das Geheimnis passt zum Siegel, und alle { $count } Ziehungen stimmen.
  }
fair-typed = { $count ->
    [one] { $count } Wurf mit echten Würfeln ist nicht prüfbar.
   *[other] { $count } Würfe mit echten Würfeln sind nicht prüfbar.
  }
fair-partly = Nur teilweise geprüft: Der Raum wurde im Rennen verschoben oder wiederhergestellt. { $count ->
    [one] Die { $count } Ziehung seither stimmt.
   *[other] Die { $count } Ziehungen seither stimmen.
  }
fair-failed-unrevealed = Durchgefallen. Das Geheimnis wurde nie aufgedeckt.
fair-failed-seal = Durchgefallen. Das aufgedeckte Geheimnis ist nicht das versiegelte.
fair-failed-impossible = Durchgefallen. So kann das Rennen nicht gespielt worden sein.
fair-failed-draw = Durchgefallen. { $what }: Im Protokoll steht „{ $logged }“, das Geheimnis ergibt aber „{ $drawn }“.
fair-seal = Siegel
fair-secret = Geheimnis
fair-salt = Salt
fair-no-salt = keins

fair-col-draw = Ziehung
fair-col-logged = Protokoll
fair-col-drawn = Laut Geheimnis
fair-row-starter = Wer beginnt
fair-row-hand = Hand von { $name }
fair-row-turn = Zug { $turn }
fair-row-grid = Auslosung
fair-row-order = Setzfolge
fair-cell-dice = { $first } und { $second }
fair-cell-bump = Stoß
fair-cell-flat = Panne
fair-cell-server = Würfel des Servers
fair-cell-real = echte Würfel
fair-cell-nothing = nichts
