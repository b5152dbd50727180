print-button = Drucken
print-game = Spiel
print-paper = Papier
print-a4 = A4
print-letter = Letter
print-ink = Druck
print-colour = Farbe
print-black = Schwarzweiß
print-board = Brett
print-board-name = { $board ->
    [sprint] Sprint
    [marathon] Marathon
    [classic] Klassik
   *[street] Straße
  }
print-ready = Druckfertig
print-ready-colour = { $lanes } Spuren, Farbe
print-ready-black = { $lanes } Spuren, schwarzweiß
print-direction = { $direction ->
    [clockwise] rechtsherum
   *[counterclockwise] linksherum
  }
print-other-field = Oder andere Strecke
print-own = Eigenbau
print-sheet = { $game }: { $board }

print-rule-rank = Platz 1 zieht 1 Schritt, Platz 2 zieht 2 usw.; bei Gleichstand liegt das innere Auto vorn.
print-rule-step = Ein Schritt geht vor oder zur Seite, auf ein freies Feld, und nie denselben Weg zurück.
print-rule-boxed = Ein Auto, das nicht alle Schritte schafft, beginnt die Runde neu.
print-rule-tokens = Auf jeden Ring kommt ein Stein. Nach jedem Durchgang zieht er in Pfeilrichtung.
print-rule-forward = Zieht er vorwärts, wartet er, wenn das Feld vor ihm besetzt ist.
print-rule-sweep = Zieht er seitwärts, kehrt er am Straßenrand um und zieht in die Gegenrichtung.
print-rule-sweep-taken = Ist sein Feld besetzt, kehrt er um und wartet.

print-speeder = Raser
print-start = Start
print-finish = Ziel
print-rule-dice = Wirf zwei Würfel: Das Auto dieser Spur zieht einen Kreis vor. Bei einem Raser zahlst du sein Knöllchen in den Pott.
