lr-direction = Sentido
lr-counterclockwise = Antihorario
lr-clockwise = Horario

lr-ready-club-circuit = Pista del Club
lr-ready-chicane = Chicana
lr-ready-needles-eye = Ojo de Aguja
lr-ready-road-works = En Obras
lr-ready-barrel-run = Barriles
lr-ready-go-karts = Karts
lr-ready-grand-prix = Gran Premio

lr-file-load = Cargar
lr-file-huge = Ese archivo es demasiado grande para ser una pista. Una pista son unas líneas de texto.
lr-file-unsent = No se pudo enviar el archivo. Revisa tu conexión y prueba otra vez.
refused-field-empty = Ese archivo está vacío.
refused-field-heading = No es un archivo de pista: su primera línea debería ser «{ $heading }».
refused-field-no-rows = Ese archivo no dice cuántas filas tiene la pista. ¿Está incompleto?
refused-field-no-lanes = Ese archivo no dice cuántos carriles tiene la pista. ¿Está incompleto?
refused-field-other = { $kind ->
    [pdf] Ese archivo es un PDF.
    [zip] Ese archivo es un zip o un documento de oficina.
    [gzip] Ese archivo está comprimido.
    [picture] Ese archivo es una imagen.
    [rtf] Ese archivo es texto con formato.
    [json] Ese archivo es JSON (quizá el registro de una sala).
    [markup] Ese archivo es una página web o un dibujo.
   *[binary] Ese archivo no es de texto.
  } Un archivo de pista es texto sin formato, como el que crea «Guardar».
refused-field-large = Ese archivo pasa de { $kib } KiB, mucho más de lo que necesita una pista.
refused-field-long = Ese archivo tiene más líneas de las que necesita una pista.
refused-field-line = Línea { $line }: «{ $text }» debe empezar por { $names } o block, y dos puntos.
refused-field-block = Línea { $line }: un obstáculo se escribe así: «{ $example }».
refused-field-twice = Línea { $line }: «{ $name }» aparece dos veces.
refused-field-number = Línea { $line }: la opción «{ $name }» debe ser un número entero de { $low } a { $high }.
refused-field-choice = Línea { $line }: la opción «{ $name }» solo admite { $choices }.
