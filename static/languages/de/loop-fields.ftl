lr-direction = Richtung
lr-counterclockwise = Linksherum
lr-clockwise = Rechtsherum

lr-ready-club-circuit = Clubstrecke
lr-ready-chicane = Schikane
lr-ready-needles-eye = Nadelöhr
lr-ready-road-works = Baustelle
lr-ready-barrel-run = Fassrollen
lr-ready-go-karts = Kartbahn
lr-ready-grand-prix = Grand Prix

lr-file-load = Datei laden
lr-file-huge = Die Datei ist viel zu groß. Eine Strecke besteht aus ein paar Zeilen Text.
lr-file-unsent = Die Datei ließ sich nicht senden. Prüfe deine Verbindung und versuch es noch mal.
refused-field-empty = Die Datei ist leer.
refused-field-heading = Das ist keine Streckendatei: Die erste Zeile muss „{ $heading }“ lauten.
refused-field-no-rows = In der Datei fehlt die Zahl der Reihen. Ist sie unvollständig?
refused-field-no-lanes = In der Datei fehlt die Zahl der Spuren. Ist sie unvollständig?
refused-field-other = { $kind ->
    [pdf] Die Datei ist ein PDF.
    [zip] Die Datei ist ein ZIP-Archiv oder ein Office-Dokument.
    [gzip] Die Datei ist ein komprimiertes Archiv.
    [picture] Die Datei ist ein Bild.
    [rtf] Die Datei ist formatierter Text.
    [json] Die Datei ist JSON (vielleicht ein Raumprotokoll).
    [markup] Die Datei ist eine Webseite oder eine Grafik.
   *[binary] Die Datei ist kein Text.
  } Eine Streckendatei ist reiner Text, wie „Speichern“ ihn schreibt.
refused-field-large = Die Datei hat über { $kib } KiB, weit mehr, als eine Strecke braucht.
refused-field-long = Die Datei hat mehr Zeilen, als eine Strecke braucht.
refused-field-line = Zeile { $line }: „{ $text }“ muss mit { $names } oder block und einem Doppelpunkt beginnen.
refused-field-block = Zeile { $line }: Ein Hindernis schreibt man so: „{ $example }“.
refused-field-twice = Zeile { $line }: „{ $name }“ kommt doppelt vor.
refused-field-number = Zeile { $line }: Die Option „{ $name }“ muss eine ganze Zahl von { $low } bis { $high } sein.
refused-field-choice = Zeile { $line }: Die Option „{ $name }“ erlaubt nur diese Werte: { $choices }.
