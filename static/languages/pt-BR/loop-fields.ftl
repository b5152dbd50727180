lr-direction = Sentido
lr-counterclockwise = Anti-horário
lr-clockwise = Horário

lr-ready-club-circuit = Autódromo
lr-ready-chicane = Chicane
lr-ready-needles-eye = Gargalo
lr-ready-road-works = Em Obras
lr-ready-barrel-run = Rola-Barril
lr-ready-go-karts = Kartódromo
lr-ready-grand-prix = Grande Prêmio

lr-file-load = Abrir
lr-file-huge = Esse arquivo é grande demais para ser uma pista. Uma pista tem poucas linhas de texto.
lr-file-unsent = Não deu para enviar o arquivo. Confira sua conexão e tente de novo.
refused-field-empty = Esse arquivo está vazio.
refused-field-heading = Esse não é um arquivo de pista: a primeira linha deveria ser “{ $heading }”.
refused-field-no-rows = Esse arquivo não diz quantas fileiras a pista tem. Será que está cortado?
refused-field-no-lanes = Esse arquivo não diz quantas faixas a pista tem. Será que está cortado?
refused-field-other = Esse arquivo { $kind ->
    [pdf] é um PDF.
    [zip] é um zip ou um documento de escritório.
    [gzip] está compactado.
    [picture] é uma imagem.
    [rtf] é texto formatado.
    [json] é JSON (talvez o registro de uma sala).
    [markup] é uma página da web ou um desenho.
   *[binary] não é texto.
  } Um arquivo de pista é texto simples, como o que “Salvar” cria.
refused-field-large = Esse arquivo passa de { $kib } KiB, muito mais do que qualquer pista precisa.
refused-field-long = Esse arquivo tem mais linhas do que qualquer pista precisa.
refused-field-line = Linha { $line }: “{ $text }” deveria começar com { $names } ou block, e dois-pontos.
refused-field-block = Linha { $line }: um obstáculo se escreve assim: “{ $example }”.
refused-field-twice = Linha { $line }: “{ $name }” aparece duas vezes.
refused-field-number = Linha { $line }: a opção “{ $name }” deve ser um número inteiro de { $low } a { $high }.
refused-field-choice = Linha { $line }: a opção “{ $name }” deve ser uma destas: { $choices }.
