lr-car = Auto { $car }
lr-driver-car = { $name } (Auto { $car })
lr-cars = { $n ->
    [one] { $n } Auto
   *[other] { $n } Autos
  }
lr-laps = { $n ->
    [one] { $n } Runde
   *[other] { $n } Runden
  }
lr-points = { $n } Pkt.
lr-field = { $rows ->
    [one] { $rows } Reihe
   *[other] { $rows } Reihen
  }, { $lanes ->
    [one] { $lanes } Spur
   *[other] { $lanes } Spuren
  }, { $laps ->
    [one] { $laps } Runde
   *[other] { $laps } Runden
  } { $direction ->
    [clockwise] rechtsherum
   *[counterclockwise] linksherum
  }, { $blocks ->
    [one] { $blocks } Hindernis
   *[other] { $blocks } Hindernisse
  }
lr-spot = Reihe { $row }, Spur { $lane }
lr-spot-line = Linie, Spur { $lane }
lr-spot-finish = Ziel, Spur { $lane }
lr-spot-behind = { $rows ->
    [one] { $rows } Reihe
   *[other] { $rows } Reihen
  } hinter der Linie, Spur { $lane }
lr-thing-car = Auto { $car }
lr-thing-still = eine Sperre
lr-thing-forward = ein Hütchen
lr-thing-sweep = ein Fass
lr-thing-kerb = der Rand

lr-block-still = Sperre
lr-block-forward = Hütchen
lr-block-sweep = Fass
lr-does-still = Bleibt, wo sie ist
lr-does-forward = Rückt pro Durchgang eine Reihe vor
lr-does-sweep = Rollt pro Durchgang eine Spur quer und kehrt um, wo es nicht weiterkommt
lr-block-at = { $block } in Reihe { $row }, Spur { $lane }.
lr-block-heading = { $block } in Reihe { $row }, Spur { $lane }, unterwegs zu Reihe { $toRow }, Spur { $toLane }.

lr-board = Die Strecke
lr-board-keys = Die Strecke. Pfeil hoch fährt vor, links und rechts lenken, runter nimmt zurück, Enter bestätigt.
lr-zoom-in = Größer
lr-zoom-out = Kleiner
lr-zoom-back = Zum Geschehen
lr-sign-line = Start / Ziel
lr-sign-first = Platz 1 zieht 1
lr-sign-last = Hinten zieht mehr
lr-drive-to = Hierhin fahren: { $spot }
lr-start-from = Hier starten: { $spot }
lr-flag-boxed = Eingekeilt
lr-drivers = Am Steuer
lr-running-order = Zwischenstand
lr-legend = Auf der Strecke
lr-lit = Leuchtfeld
lr-lit-does = Hier kann der Zug enden
lr-lap = Runde { $lap }
lr-lap-of = Runde { $lap }/{ $laps }
lr-turn = Durchgang { $turn }
lr-grid = Am Start
lr-finish = Ziel
lr-order = Zugfolge
lr-motto-placing = In dieser Folge wird aufgestellt.
lr-motto-racing = Je weiter hinten, desto weiter ziehst du.
lr-card-pick = wählt <b>{ $place }.</b>
lr-card-pick-you = wählst <b>{ $place }.</b>
lr-card-move = zieht <b>{ $steps }</b>
lr-card-move-you = ziehst <b>{ $steps }</b>

lr-final-lap = Letzte Runde
lr-photo-finish = Fotofinish!
lr-first-home = { $who } ist zuerst im Ziel
lr-first-home-you = Du bist zuerst im Ziel
lr-home = { $who } holt Platz { $place }
lr-home-you = Du holst Platz { $place }

lr-this-move = Dieser Zug
lr-move-of = { $name } zieht
lr-move-you = Dein Zug
lr-title-home = Im Ziel!
lr-title-wait = Festhalten
lr-title-boxed = { $name }: eingekeilt!
lr-title-boxed-you = Eingekeilt!
lr-doing = { $doing ->
    [placing] Auto { $car } steht bereit.
    [towed] Auto { $car } wird abgeschleppt.
    [home] Auto { $car } ist im Ziel.
   *[racing] Auto { $car } ist unterwegs.
  }
lr-doing-you = { $doing ->
    [placing] Du stehst bereit.
    [towed] Du wirst abgeschleppt.
    [home] Du bist im Ziel.
   *[racing] Du bist unterwegs.
  }
lr-in-team = Auto { $car } fährt für { $team }.
lr-in-team-you = Du fährst für { $team }.
lr-where = Wo startet Auto { $car }?
lr-where-you = Wo startest du?
lr-steps = Auto { $car }, Platz { $steps }: genau { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
  }.
lr-steps-you = Platz { $steps }: Zieh genau { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
  }.
lr-in-reach = Auto { $car }, Platz { $place }: Ziel in Reichweite!
lr-in-reach-you = Platz { $place }: Das Ziel ist in Reichweite!
lr-boxed-short = { $count ->
    [one] { $things } lässt nur { $room } von { $steps } Schritten zu.
   *[other] { $things } lassen nur { $room } von { $steps } Schritten zu.
  }
lr-boxed-shut = { $count ->
    [one] { $things } versperrt den Weg.
   *[other] { $things } versperren den Weg.
  }
lr-traffic-short = Der Stau lässt nur { $room } von { $steps } Schritten zu.
lr-traffic-shut = Der Stau versperrt den Weg.
lr-back-to-line = Zurück zur Linie.
lr-pick = Wähle ein Leuchtfeld.
lr-pick-restart = Neustart: Wähle ein Leuchtfeld.
lr-confirm-drive = Mit OK fährst du.
lr-confirm-start = Mit OK startest du hier.
lr-confirm-restart = Mit OK startest du neu.
lr-confirm = OK
lr-keys = Oder per Taste: ↑ vor, ← → lenken, ↓ zurück, Enter.

lr-held = { $spot }.
lr-held-step = Schritt { $step }: { $spot }.
lr-held-ready = Bereit zum Bestätigen.
lr-held-none = Verworfen.
lr-no-steps = Kein Schritt übrig. Enter bestätigt, Pfeil runter nimmt einen zurück.
lr-no-way = Kein Durchkommen: { $thing }.
lr-read-field = { $field }. Spur 0 liegt an der Box.
lr-read-to-move = { $who } muss { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
  } ziehen.
lr-read-to-place = { $who } muss ein Feld in der Startzone wählen.
lr-read-boxed = Das Auto ist eingekeilt.
lr-read-finished = Auto { $car }, { $name }: im Ziel auf Platz { $place }, { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
  }.
lr-read-waiting = Auto { $car }, { $name }: noch nicht am Start.
lr-read-car = Auto { $car }, { $name }: { $spot }.
lr-read-car-lap = Auto { $car }, { $name }: { $spot }, Runde { $lap }.

lr-primer-steps = Platz 1 zieht 1 Schritt, Platz 2 zieht 2, Platz 3 zieht 3.
lr-primer-tap = Tippe auf ein Leuchtfeld. Wer zuerst im Ziel ist, gewinnt.
lr-primer-block = Wer eingekeilt ist, beginnt die Runde neu. Also blockiere!
lr-lesson-place = Wer zuerst im Ziel ist, gewinnt. Wähle ein Leuchtfeld zum Start, dann OK.
lr-lesson-move = Platz 1 zieht 1 Schritt, Platz 2 zieht 2 usw. Tippe auf ein Leuchtfeld, um den Weg zu sehen.
lr-lesson-lead = Wer führt, schleicht. Ein Schritt zur Seite kann den anderen die Tür zumachen.
lr-lesson-block = Wer nicht alle Schritte schafft, beginnt die Runde neu. Also Lücken zu!
lr-lesson-restart = Nicht alle Schritte gehen, also beginnt die Runde neu. Von hinten ziehst du am weitesten.

lr-say-drawn = Rennen { $race }. Das Los hat entschieden: { $who } hat am Start freie Wahl.
lr-say-last-first = Rennen { $race }. Die Letzten werden die Ersten sein: { $who } hat am Start freie Wahl.
lr-say-placed =
  .a = { $who } stellt sich vorn { $side ->
      [inside] innen
      [outside] außen
     *[middle] in der Mitte
    } auf.
  .b = { $who } parkt vorn { $side ->
      [inside] innen
      [outside] außen
     *[middle] in der Mitte
    } ein. Rückwärts, in einem Zug.
  .c = { $who } hatte vorn { $side ->
      [inside] innen
      [outside] außen
     *[middle] in der Mitte
    } schon das Handtuch liegen.
lr-say-placed-back =
  .a = { $who } stellt sich { $rows ->
      [one] eine Reihe
     *[other] { $rows } Reihen
    } dahinter auf, { $side ->
      [inside] innen
      [outside] außen
     *[middle] in der Mitte
    }.
  .b = { $who } findet { $rows ->
      [one] eine Reihe
     *[other] { $rows } Reihen
    } weiter hinten eine Parklücke, { $side ->
      [inside] innen
      [outside] außen
     *[middle] in der Mitte
    }.
  .c = { $who } parkt { $rows ->
      [one] eine Reihe
     *[other] { $rows } Reihen
    } dahinter, { $side ->
      [inside] innen
      [outside] außen
     *[middle] in der Mitte
    }, und stellt die Parkscheibe.
lr-say-green = Grün! { $who } führt die Meute an, im Schritttempo.
lr-say-leader =
  .a = { $who } führt und darf zur Belohnung nur noch einen Schritt.
  .b = { $who } liegt jetzt vorn. Herzliches Beileid.
  .c = Neu an der Spitze: { $who }.
lr-say-trap =
  .a = { $who } zieht { $steps } und macht für { $victim } die Tür zu.
  .b = { $who } zieht { $steps } und parkt { $victim } gekonnt zu.
  .c = { $who } zieht { $steps } und will { $victim } gar nicht gesehen haben.
lr-say-pass =
  .a = { $count ->
     *[other] { $who } zieht { $steps } und rauscht an { $others } vorbei.
    }
  .b = { $who } zieht { $steps } und überholt { $others }, ohne zu blinken.
  .c = { $who } zieht { $steps } und zeigt { $others } den Auspuff.
  .d = { $who } findet die Lücke: { $steps } Schritte, vorbei an { $others }.
  .e = { $who } zieht { $steps } und winkt { $others } freundlich zu.
  .f = { $who } zieht { $steps } und passiert { $others } mit Lichthupe.
  .g = { $who } zieht { $steps } und kennt { $others } nur noch aus dem Rückspiegel.
lr-say-sideways =
  .a = { $who } zieht { $steps } zur Seite. Das nennt man Taktik.
  .b = { $who } steckt { $steps ->
      [one] einen Schritt
     *[other] { $steps } Schritte
    } in den Spurwechsel und gewinnt keinen Meter.
  .c = { $who } rutscht { $steps } rüber, vorbildlich mit Schulterblick.
lr-say-held-back =
  .a = { $who } zieht { $steps } und verschenkt { $spare ->
      [one] eine Reihe
     *[other] { $spare } Reihen
    }. Verdächtig.
  .b = { $who } geht vom Gas: { $steps } Schritte für nur { $rows ->
      [one] eine Reihe
     *[other] { $rows } Reihen
    }. Da steckt wohl ein Plan dahinter.
lr-say-crawl =
  .a = { $who } kriecht ein Feld vor. An der Spitze ist es einsam.
  .b = { $who } zieht ein Feld, wie in der Spielstraße.
  .c = { $who } zieht ein Feld und genießt die Landschaft.
  .d = { $who } rückt ein Feld vor. Der Verkehrsfunk meldet Stau.
  .e = { $who } zieht ein Feld, gefühlt mit Wohnwagen.
  .f = { $who } macht einen Schritt und sucht wohl eine Hausnummer.
  .g = { $who } schleicht ein Feld weiter. Noch langsamer kostet Parkgebühr.
lr-say-straight =
  .a = { $who } gibt Vollgas: { $steps } geradeaus.
  .b = { $who } zieht { $steps }, ohne das Lenkrad anzufassen.
  .c = { $who } hat freie Bahn und nimmt alle { $steps } mit.
  .d = { $who } zieht { $steps }. Tempolimit? Nie gehört.
  .e = { $who } zieht { $steps }, wie mit dem Lineal.
  .f = { $who } zieht { $steps }, und das Navi hat nichts zu ergänzen.
  .g = { $who } drückt auf die Tube: { $steps } Reihen am Stück.
lr-say-weave =
  .a = { $who } fährt Slalom: { $steps } Schritte für { $rows ->
      [one] eine Reihe
     *[other] { $rows } Reihen
    }.
  .b = { $side ->
      [outside] { $who } zieht { $steps } und holt weit aus.
     *[inside] { $who } zieht { $steps } und sticht nach innen.
    }
  .c = { $who } folgt { $steps } Schritte lang der Umleitung.
  .d = { $who } schlängelt sich { $steps } Schritte durch den Verkehr.
  .e = { $who } zieht { $steps } und hält Spuren für eine Empfehlung.
lr-say-restart =
  .a = { $who } ist eingekeilt und muss { $rows ->
      [one] eine Reihe
     *[other] { $rows } Reihen
    } zurück. Der Abschleppdienst lässt grüßen.
  .b = Sackgasse für { $who }: { $rows ->
      [one] eine Reihe
     *[other] { $rows } Reihen
    } zurück, die Runde beginnt neu.
  .c = { $who } ist eingekeilt und darf { $rows ->
      [one] eine Reihe
     *[other] { $rows } Reihen
    } noch einmal genießen.
lr-say-stuck =
  .a = { $who } ist eingekeilt, hatte aber nichts zu verlieren.
  .b = { $who } ist eingekeilt und hupt. Hilft nichts.
lr-say-lap =
  .a = { $who } hakt Runde { $lap } ab. Noch zu fahren: { $left }.
  .b = { $who } hat Runde { $lap } im Sack.
lr-say-won =
  .a = { $who } sieht die Zielflagge zuerst: Sieg und { $points ->
      [one] ein Punkt
     *[other] { $points } Punkte
    }!
  .b = { $who } ist zuerst im Ziel und holt { $points ->
      [one] einen Punkt
     *[other] { $points } Punkte
    }!
lr-say-home =
  .a = { $who } kommt auf Platz { $place } ins Ziel und holt { $points ->
      [one] einen Punkt
     *[other] { $points } Punkte
    }.
  .b = { $who } ist durch: Platz { $place } und { $points ->
      [one] ein Punkt
     *[other] { $points } Punkte
    }.
lr-say-last =
  .a = { $who } wird durchgewinkt: Platz { $place } und { $points ->
      [one] ein Punkt
     *[other] { $points } Punkte
    }.
  .b = { $who } holt auf Platz { $place } noch { $points ->
      [one] einen Punkt
     *[other] { $points } Punkte
    } und macht das Licht aus.
lr-say-time = Die Streckenposten haben Feierabend. { $who } bekommt Platz { $place } und { $points ->
    [one] einen Punkt
   *[other] { $points } Punkte
  }.
lr-say-blocks =
  .a = Die Wanderbaustelle wandert.
  .b = Die Hindernisse rücken weiter, ausnahmsweise nach Plan.
  .c = Achtung, geänderte Verkehrsführung.
lr-say-scored = { $team } gewinnt das Rennen mit { $points ->
    [one] einem Punkt
   *[other] { $points } Punkten
  }.
lr-say-called-off = Rote Flagge: Das Rennen ist abgebrochen.

lr-next-field = Nächste Strecke
lr-summary = { $field }, { $cars ->
    [one] { $cars } Auto
   *[other] { $cars } Autos
  }.
lr-edit = Strecke ändern
lr-cars-each = Autos je Kopf
lr-cars-each-hint = Automatisch: je zwei bei bis zu drei Personen, sonst eins.
lr-auto = Autom.
lr-last-first = Die Letzten setzen zuerst
lr-last-first-hint = Ab dem zweiten Rennen, statt den Start auszulosen.
lr-teams = Teams
lr-teams-hint = Alle Autos eines Teams punkten zusammen, also blockt füreinander.
lr-line-ups = Besetzung
lr-team-of = Team von { $name }
lr-no-team = Kein Team
lr-team = Team { $name }
lr-team-nitro = Nitro
lr-team-diesel = Diesel
lr-team-turbo = Turbo
lr-team-rust = Rost
lr-team-chrome = Chrom
lr-team-handbrake = Handbremse

refused-too-many-cars = Das wären { $cars } Autos, Platz ist für { $most }. Nimm weniger je Kopf.
refused-too-few-rows = { $cars } Autos brauchen mindestens { $rows } Reihen.
refused-block-off-field = Das Hindernis in Reihe { $row }, Spur { $lane } liegt neben der Strecke. Sie hat die Reihen 0 bis { $last_row } und die Spuren 0 bis { $last_lane }.
refused-two-blocks = In Reihe { $row }, Spur { $lane } stehen zwei Hindernisse. Auf ein Feld passt eins.
refused-block-on-grid = Das Hindernis in Reihe { $row }, Spur { $lane } steht in der Startzone für { $cars } Autos. Versetze es.
refused-road-shut = Vollsperrung in Reihe { $row }. Lass den Autos einen Weg.
lr-warning-crowded = { $cars } Autos auf { $lanes } Spuren sind Glückssache. Nimm eine Spur dazu.
lr-warning-no-blocks = Ohne Hindernisse passiert wenig. Setze eins.
lr-warning-unequal-teams = Die Teams sind ungleich groß, und mehr Autos holen mehr Punkte.
lr-warning-one-team = Alle sind in einem Team. Es dürfte gewinnen.
lr-mend-blocks = Störende Hindernisse entfernen
lr-mend-cars = Mit je { $cars ->
    [one] { $cars } Auto
   *[other] { $cars } Autos
  } fahren
lr-mend-rows = Mit je { $cars ->
    [one] { $cars } Auto
   *[other] { $cars } Autos
  } auf { $rows } Reihen fahren

lr-result = Ergebnis
lr-called-off = Rennabbruch
lr-wins = { $team } gewinnt Rennen { $race }
lr-wins-you = Du gewinnst Rennen { $race }
lr-came-you = Du holst Platz { $place } und { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
  }.
lr-came-team = Dein Team holt Platz { $place } und { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
  }.
lr-review = Frag den Coach
lr-new-field = Auf neuer Strecke weiter
lr-level-race = Punktgleich, das beste Auto entscheidet.
lr-level-wins = Punktgleich, die Siege entscheiden.
lr-level-last = Gleich viele Punkte und Siege, das letzte Rennen entscheidet.
lr-evening-whole = Der ganze Abend
lr-evening-so-far = Der Abend bisher
lr-by-car = Auto für Auto
lr-column-race = Rennen
lr-column-total = Summe
lr-chart-points = Punkte je Rennen
lr-chart-places = Plätze je Durchgang
lr-chart-moves = Züge
lr-chart-car = { $name } #{ $car }

lr-awards = Preise
lr-award-traps = Wanderbaustelle
lr-award-traps-for = { $n ->
    [one] { $n } Auto
   *[other] { $n } Autos
  } eingekeilt
lr-award-passes = Lichthupe
lr-award-passes-for = { $n ->
    [one] { $n } Auto
   *[other] { $n } Autos
  } überholt
lr-award-led = Sonntagsfahrt
lr-award-led-for = { $n ->
    [one] { $n } Durchgang
   *[other] { $n } Durchgänge
  } vorn
lr-award-restarts = Ehrenrunde
lr-award-restarts-for = { $n ->
    [one] { $n } Neustart
   *[other] { $n } Neustarts
  }

lr-take-back = Zug zurücknehmen
lr-taken-back = Zug zurück
lr-say-asked = { $name } möchte einen Zug zurücknehmen.
lr-say-refused = { $by } sagt Nein, der Zug gilt.
lr-say-withdrawn = { $name } lässt den Zug doch gelten.
lr-say-lapsed = Nicht alle haben rechtzeitig zugestimmt, der Zug gilt.
lr-say-played-on = Das Rennen lief weiter, also keine Rücknahme.
lr-say-taken-back =
  .a = { $name } nimmt einen Zug zurück. Wir haben nichts gesehen.
  .b = { $name } findet den Rückwärtsgang und nimmt einen Zug zurück.
  .c = { $name } nimmt einen Zug zurück. Die Rennleitung war zu Tisch.
lr-next-level = { $level ->
    [hard] Nächste Stufe: starke Bots
   *[normal] Nächste Stufe: normale Bots
  }
