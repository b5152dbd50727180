lr-direction = Sens
lr-counterclockwise = Antihoraire
lr-clockwise = Horaire

lr-ready-club-circuit = Circuit club
lr-ready-chicane = Chicane
lr-ready-needles-eye = Trou de souris
lr-ready-road-works = Travaux
lr-ready-barrel-run = Tonneaux
lr-ready-go-karts = Karting
lr-ready-grand-prix = Grand Prix

lr-file-load = Importer
lr-file-huge = Ce fichier est bien trop gros pour un circuit, qui tient en quelques lignes de texte.
lr-file-unsent = Le fichier n’a pas pu être envoyé. Vérifie ta connexion et réessaie.
refused-field-empty = Ce fichier est vide.
refused-field-heading = Ce n’est pas un fichier de circuit : sa première ligne devrait être « { $heading } ».
refused-field-no-rows = Ce fichier ne donne pas le nombre de rangées. Est-il tronqué ?
refused-field-no-lanes = Ce fichier ne donne pas le nombre de voies. Est-il tronqué ?
refused-field-other = { $kind ->
    [pdf] Ce fichier est un PDF.
    [zip] Ce fichier est une archive zip ou un document bureautique.
    [gzip] Ce fichier est une archive compressée.
    [picture] Ce fichier est une image.
    [rtf] Ce fichier est du texte enrichi.
    [json] Ce fichier est du JSON (le journal d’un salon, peut-être).
    [markup] Ce fichier est une page web ou un dessin.
   *[binary] Ce fichier n’est pas du texte.
  } Un fichier de circuit est en texte brut, tel que l’écrit « Exporter ».
refused-field-large = Ce fichier dépasse { $kib } Kio, bien plus qu’il n’en faut à un circuit.
refused-field-long = Ce fichier a plus de lignes qu’il n’en faut à un circuit.
refused-field-line = Ligne { $line } : « { $text } » devrait commencer par { $names } ou block, puis un deux-points.
refused-field-block = Ligne { $line } : un obstacle s’écrit « { $example } ».
refused-field-twice = Ligne { $line } : « { $name } » figure deux fois.
refused-field-number = Ligne { $line } : l’option « { $name } » doit être un entier de { $low } à { $high }.
refused-field-choice = Ligne { $line } : l’option « { $name } » doit être parmi { $choices }.
