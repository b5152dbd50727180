### Loop Race's fields, as both the editor and the print page offer them. loop-race.ftl explains the game's terms.

lr-direction = Direction
lr-counterclockwise = Counterclockwise
lr-clockwise = Clockwise

## The names of the ready fields, on small buttons

lr-ready-club-circuit = Club Circuit
lr-ready-chicane = Chicane
lr-ready-needles-eye = Needle’s Eye
lr-ready-road-works = Road Works
lr-ready-barrel-run = Barrel Run
lr-ready-go-karts = Go-Karts
lr-ready-grand-prix = Grand Prix

## Loading a field from a text file. The file is always in English: $heading, $name, $names, $choices and $example quote it.

lr-file-load = Load file
lr-file-huge = That file is far too large to be a field. A field is a few lines of text.
lr-file-unsent = The file could not be sent. Check your connection and try again.
refused-field-empty = That file is empty.
refused-field-heading = That is not a field file: its first line should be “{ $heading }”.
refused-field-no-rows = That file does not say how many rows the field has. Is it cut short?
refused-field-no-lanes = That file does not say how many lanes the field has. Is it cut short?
# “Save” is the button lr-ed-save.
refused-field-other = { $kind ->
    [pdf] That file is a PDF.
    [zip] That file is a zip archive or an office document.
    [gzip] That file is a compressed archive.
    [picture] That file is a picture.
    [rtf] That file is rich text.
    [json] That file is JSON (a room's log, perhaps).
    [markup] That file is a web page or a drawing.
   *[binary] That file is not text.
  } A field file is plain text, as “Save” writes it.
refused-field-large = That file is over { $kib } KiB, far more than any field needs.
refused-field-long = That file has more lines than any field needs.
# Keep the word "block" as it is in this one: the file must have it.
refused-field-line = Line { $line }: “{ $text }” should start with { $names } or block, and a colon.
refused-field-block = Line { $line }: A block is written as “{ $example }”.
refused-field-twice = Line { $line }: “{ $name }” is given twice.
refused-field-number = Line { $line }: The option “{ $name }” must be a whole number from { $low } to { $high }.
refused-field-choice = Line { $line }: The option “{ $name }” must be one of { $choices }.
