club-table = A tabela
club-season = Temporada { $season }
club-season-picker = Temporada
club-and-season = { $name }, temporada { $season }
club-all-results = Ver resultados
club-more = E mais { $count }

club-place = Pos.
club-driver = Piloto
club-evenings = Noites
club-wins = Vit.
club-points = Pontos

club-change = Variação
club-moved-up = Subiu { $count ->
    [one] { $count } posição
   *[other] { $count } posições
  }
club-moved-down = Caiu { $count ->
    [one] { $count } posição
   *[other] { $count } posições
  }
club-form-label = Últimas posições: { $places }

club-table-empty = Nada na tabela ainda. Terminem uma noite, e a zoeira pode começar.
club-leads = { $count ->
    [one] { $names } lidera a tabela.
   *[other] { $names } dividem a liderança.
  }
club-takes-lead = { $names } { $count ->
    [one] assume
   *[other] assumem
  } a liderança!
club-level = { $count } pilotos dividem a ponta.
club-champions = { $names } { $count ->
    [one] leva
   *[other] levam
  } o título da temporada { $season }.
club-your-move = Você ganha { $gained ->
    [one] { $gained } ponto
   *[other] { $gained } pontos
  } { $way ->
    [up] e sobe para { $place }.
    [down] e ainda assim cai para { $place }.
   *[same] e fica em { $place }.
  }
club-not-here = { $names } ainda não { $count ->
    [one] chegou
   *[other] chegaram
  }{ $more ->
    [0] .
   *[other] , e há mais { $more } por vir.
  }

club-offer = Semana que vem tem mais?
club-offer-means = Dê um nome à sala para manter o link e a tabela.
club-make = Criar um clube
club-make-means = Todo mundo aqui vira membro, e você preside. O link continua o mesmo, as noites passadas contam, e quem está ausente folga.
club-name = Nome do clube
club-name-example = Pilotos de Quinta
club-made = { $name } abriu as portas. Na próxima, o link é o mesmo!
club-rename = Renomear o clube

club-yours = Seus clubes
club-your-place = Você está em { $place } de { $count }, com { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
  }
club-no-place = Ainda sem pontos na temporada { $season }
