lr-ed-title = Die Strecke
lr-ed-canvas = Streckeneditor
lr-ed-keys = Die Strecke. Pfeiltasten wählen ein Feld; Enter setzt oder entfernt dort ein Hindernis.
lr-ed-spot = Reihe { $row }, Spur { $lane }.
lr-ed-removed = Hindernis entfernt.
lr-ed-on-grid = Dort starten die Autos. Setze es weiter weg.
lr-ed-fell-off = { $n ->
    [one] { $n } Hindernis ist
   *[other] { $n } Hindernisse sind
  } von der kleineren Strecke gefallen.
lr-ed-kinds = Hindernisart
lr-ed-tap = Tippe auf ein Feld, um ein Hindernis zu setzen oder zu entfernen.
lr-ed-still = Eine Sperre bleibt, wo sie ist.
lr-ed-forward = Ein Hütchen rückt pro Durchgang eine Reihe vor.
lr-ed-sweep = Ein Fass rollt pro Durchgang eine Spur quer und kehrt um, wo es nicht weiterkommt.
lr-ed-rows = Reihen
lr-ed-rows-hint = Die Länge einer Runde.
lr-ed-lanes = Spuren
lr-ed-lanes-hint = Weniger Spuren, mehr Stau.
lr-ed-laps = Runden
lr-ed-laps-hint = Beendete Runden sind sicher.
lr-ed-direction-hint = Ändert nur die Darstellung.
lr-ed-ready = Vorlagen
lr-ed-ready-hint = Wähle eine Vorlage oder bau selbst.

lr-about-club-circuit = Der Klassiker: ein, zwei Sperren auf halber Strecke, mehr Spuren für mehr Autos.
lr-about-chicane = Erst raus, dann rein. Meist gewinnt, wer besser fährt.
lr-about-needles-eye = Eine Lücke, ein Auto breit. Die Poleposition ist ein Fluch.
lr-about-road-works = Hütchen wandern mit. Gemütlich, mit wenigen Neustarts.
lr-about-barrel-run = Fässer rollen quer über die Straße. Rechne mit Neustarts.
lr-about-go-karts = Zwei kurze Runden, und ständig wechselt die Führung.
lr-about-grand-prix = Lang, breit und von allem etwas. Für große Gruppen.

lr-ed-scatter = Streuen
lr-ed-clear = Leeren
lr-ed-save = Speichern
lr-ed-print = Drucken
lr-ed-size = Größe, Runden
