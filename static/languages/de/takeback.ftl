takeback-title = Zug zurücknehmen?
takeback-bots = Bots stimmen immer zu, fahren dann aber vielleicht anders.
takeback-people = Alle anderen im Rennen müssen zustimmen. Auch alle Züge nach deinem werden zurückgenommen.
takeback-ask = Zurücknehmen
takeback-ask-others = Die anderen fragen
takeback-ask-for = Für { $name } fragen

takeback-asked = Zurücknehmen?
takeback-question = { $moves ->
    [one] { $name } möchte den letzten Zug zurücknehmen.
   *[other] { $name } möchte einen Zug zurücknehmen. Damit entfallen insgesamt { $moves } Züge.
  }
takeback-waiting = { $count ->
   *[other] Warten auf ein Ja von { $names }.
  }
takeback-no = Nein
takeback-yes = Ja
takeback-withdraw = Doch nicht

refused-takeback-game = In diesem Spiel gibt es keine Rücknahme.
refused-takeback-betting = In einem Raum mit Wetten gibt es keine Rücknahme.
refused-takeback-open = Eine Rücknahme wartet schon auf Antwort.
refused-takeback-no-move = Du hast keinen Zug, der sich zurücknehmen lässt.
refused-takeback-too-often = Für ein Rennen hast du oft genug gefragt.
refused-not-asked = Keine Rücknahme wartet auf deine Antwort.
refused-no-weaker-bot = Kein Bot hier liegt unter dieser Stufe.
