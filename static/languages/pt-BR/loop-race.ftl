lr-car = Carro { $car }
lr-driver-car = { $name } (carro { $car })
lr-cars = { $n ->
    [one] { $n } carro
   *[other] { $n } carros
  }
lr-laps = { $n ->
    [one] { $n } volta
   *[other] { $n } voltas
  }
lr-points = { $n ->
    [0] { $n } pts
    [one] { $n } pt
   *[other] { $n } pts
  }
lr-field = { $rows ->
    [one] { $rows } fileira
   *[other] { $rows } fileiras
  }, { $lanes ->
    [one] { $lanes } faixa
   *[other] { $lanes } faixas
  }, { $laps ->
    [one] { $laps } volta
   *[other] { $laps } voltas
  } em sentido { $direction ->
    [clockwise] horário
   *[counterclockwise] anti-horário
  }, { $blocks ->
    [0] sem obstáculos
    [one] { $blocks } obstáculo
   *[other] { $blocks } obstáculos
  }
lr-spot = fileira { $row }, faixa { $lane }
lr-spot-line = a linha, faixa { $lane }
lr-spot-finish = a chegada, faixa { $lane }
lr-spot-behind = { $rows ->
    [one] { $rows } fileira
   *[other] { $rows } fileiras
  } atrás da linha, faixa { $lane }
lr-thing-car = o carro { $car }
lr-thing-still = uma barreira
lr-thing-forward = um cone
lr-thing-sweep = um barril
lr-thing-kerb = a zebra

lr-block-still = Barreira
lr-block-forward = Cone
lr-block-sweep = Barril
lr-does-still = Fica onde está
lr-does-forward = Avança uma fileira após cada rodada
lr-does-sweep = Rola uma faixa após cada rodada e dá meia-volta na borda ou se for bloqueado
lr-block-at = { $block } na fileira { $row }, faixa { $lane }.
lr-block-heading = { $block } na fileira { $row }, faixa { $lane }, indo para a fileira { $toRow }, faixa { $toLane }.

lr-board = A pista
lr-board-keys = A pista. Seta para cima avança, esquerda e direita viram, para baixo desfaz, Enter confirma.
lr-zoom-in = Aproximar
lr-zoom-out = Afastar
lr-zoom-back = Voltar à ação
lr-sign-line = Largada / chegada
lr-sign-first = Líder anda 1
lr-sign-last = Último anda mais
lr-drive-to = Ir para { $spot }
lr-start-from = Largar daqui: { $spot }
lr-flag-boxed = Sem saída
lr-drivers = Pilotos
lr-running-order = Posições
lr-legend = Na pista
lr-lit = Casa acesa
lr-lit-does = O carro pode parar aqui
lr-lap = Volta { $lap }
lr-lap-of = Volta { $lap }/{ $laps }
lr-turn = Rodada { $turn }
lr-grid = O grid
lr-finish = Chegada
lr-order = Ordem de jogo
lr-motto-placing = Os carros escolhem a casa nesta ordem.
lr-motto-racing = Quanto mais atrás, mais você anda.
lr-card-pick = escolhe <b>{ $place }º</b>
lr-card-pick-you = escolhe <b>{ $place }º</b>
lr-card-move = anda <b>{ $steps }</b>
lr-card-move-you = anda <b>{ $steps }</b>

lr-final-lap = Última volta
lr-photo-finish = Por um triz!
lr-first-home = { $who } chega em 1º
lr-first-home-you = Você chegou em 1º
lr-home = { $who } chega em { $place }º
lr-home-you = Você chegou em { $place }º

lr-this-move = Esta jogada
lr-move-of = Vez de { $name }
lr-move-you = Sua vez
lr-title-home = Chegou!
lr-title-wait = Segura aí
lr-title-boxed = { $name }: sem saída!
lr-title-boxed-you = Sem saída!
lr-doing = O carro { $car } { $doing ->
    [placing] está no grid.
    [towed] está no guincho.
    [home] cruzou a linha.
   *[racing] está a caminho.
  }
lr-doing-you = Você { $doing ->
    [placing] está no grid.
    [towed] está no guincho.
    [home] cruzou a linha.
   *[racing] está a caminho.
  }
lr-in-team = O carro { $car } é da { $team }.
lr-in-team-you = Você é da { $team }.
lr-where = De onde o carro { $car } larga?
lr-where-you = De onde você larga?
lr-steps = Carro { $car } em { $steps }º: { $steps ->
    [one] { $steps } passo exato
   *[other] { $steps } passos exatos
  }.
lr-steps-you = Você está em { $steps }º: { $steps ->
    [one] { $steps } passo exato
   *[other] { $steps } passos exatos
  }.
lr-in-reach = Carro { $car } em { $place }º: já dá para chegar!
lr-in-reach-you = Você está em { $place }º: já dá para chegar!
lr-boxed-short = { $things } só { $count ->
    [one] deixa
   *[other] deixam
  } dar { $room } de { $steps } passos.
lr-boxed-shut = { $things } { $count ->
    [one] fecha
   *[other] fecham
  } a passagem.
lr-traffic-short = O trânsito só deixa dar { $room } de { $steps } passos.
lr-traffic-shut = O trânsito fecha a passagem.
lr-back-to-line = De volta à linha.
lr-pick = Escolha uma casa acesa.
lr-pick-restart = Recomece numa casa acesa.
lr-confirm-drive = Confirme para andar.
lr-confirm-start = Confirme para largar daqui.
lr-confirm-restart = Confirme para recomeçar.
lr-confirm = Confirmar
lr-keys = No teclado: ↑ avança, ← → viram, ↓ desfaz, Enter.

lr-held = { $spot }.
lr-held-step = Passo { $step }: { $spot }.
lr-held-ready = Já pode confirmar.
lr-held-none = Caminho apagado.
lr-no-steps = Acabaram os passos. Enter confirma, e a seta para baixo desfaz um.
lr-no-way = Sem passagem: { $thing }.
lr-read-field = { $field }. A faixa 0 é a mais perto dos boxes.
lr-read-to-move = { $who } vai dar { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
  }.
lr-read-to-place = { $who } vai escolher uma casa no grid.
lr-read-boxed = O carro está sem saída.
lr-read-finished = Carro { $car }, { $name }: chegou em { $place }º, { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
  }.
lr-read-waiting = Carro { $car }, { $name }: ainda fora do grid.
lr-read-car = Carro { $car }, { $name }: { $spot }.
lr-read-car-lap = Carro { $car }, { $name }: { $spot }, volta { $lap }.

lr-primer-steps = O líder anda 1 passo, o segundo 2, o terceiro 3.
lr-primer-tap = Toque numa casa acesa para ir até lá. Vence quem chegar antes.
lr-primer-block = Carro sem saída recomeça a volta. Então feche!
lr-lesson-place = Vence quem chegar antes. Toque numa casa acesa para largar e confirme.
lr-lesson-move = O líder anda 1 passo, o segundo 2, e assim vai. Toque numa casa acesa para ver o caminho.
lr-lesson-lead = O líder se arrasta. Um passo para o lado pode fechar a porta para quem vem atrás.
lr-lesson-block = Carro que não dá todos os passos recomeça a volta. Então feche as brechas!
lr-lesson-restart = Não há como dar todos os passos, então a volta recomeça. Lá de trás você anda mais.

lr-say-drawn = Corrida { $race }. Sorteio feito: { $who } escolhe primeiro no grid.
lr-say-last-first = Corrida { $race }. Os últimos serão os primeiros: { $who } abre a escolha no grid.
lr-say-placed =
  .a = { $who } alinha na frente, { $side ->
      [inside] por dentro
      [outside] por fora
     *[middle] no meio
    }.
  .b = { $who } faz uma baliza perfeita na frente, { $side ->
      [inside] por dentro
      [outside] por fora
     *[middle] no meio
    }.
  .c = { $who } estaciona na frente, { $side ->
      [inside] por dentro
      [outside] por fora
     *[middle] no meio
    }, sem flanelinha.
lr-say-placed-back =
  .a = { $who } alinha { $rows ->
      [one] { $rows } fileira
     *[other] { $rows } fileiras
    } atrás, { $side ->
      [inside] por dentro
      [outside] por fora
     *[middle] no meio
    }.
  .b = { $who } faz a baliza { $rows ->
      [one] { $rows } fileira
     *[other] { $rows } fileiras
    } atrás, { $side ->
      [inside] por dentro
      [outside] por fora
     *[middle] no meio
    }.
  .c = { $who } acha onde parar { $rows ->
      [one] { $rows } fileira
     *[other] { $rows } fileiras
    } atrás, { $side ->
      [inside] por dentro
      [outside] por fora
     *[middle] no meio
    }.
lr-say-green = Luz verde! { $who } puxa o pelotão, um passo de cada vez.
lr-say-leader =
  .a = { $who } lidera e, de prêmio, passa a andar só 1.
  .b = { $who } assume a ponta. Nossos sentimentos.
  .c = A liderança agora é de { $who }.
lr-say-trap =
  .a = { $who } anda { $steps } e fecha a porta na cara de { $victim }.
  .b = { $who } anda { $steps } e para em fila dupla. { $victim } não tem por onde sair.
  .c = { $who } anda { $steps } e jura que não viu { $victim }.
lr-say-pass =
  .a = { $count ->
     *[other] { $who } anda { $steps } e passa voando por { $others }.
    }
  .b = { $who } anda { $steps } e ultrapassa { $others }, sem dar seta.
  .c = { $who } anda { $steps } e deixa { $others } comendo poeira.
  .d = { $who } acha uma brecha: { $steps } passos, e adeus para { $others }.
  .e = { $who } anda { $steps }, com uma buzinadinha para { $others }.
  .f = { $who } anda { $steps } e janta { $others }.
  .g = { $who } anda { $steps } e agora só vê { $others } pelo retrovisor.
lr-say-sideways =
  .a = { $who } anda { $steps } de lado. Chamam isso de tática.
  .b = { $who } gasta { $steps ->
      [one] { $steps } passo
     *[other] { $steps } passos
    } mudando de faixa. A do lado sempre parece mais rápida.
  .c = { $who } vai { $steps } para o lado, de olho no retrovisor.
lr-say-held-back =
  .a = { $who } anda { $steps } e abre mão de { $spare ->
      [one] { $spare } fileira
     *[other] { $spare } fileiras
    }. Aí tem.
  .b = { $who } tira o pé: { $steps } passos para só { $rows ->
      [one] { $rows } fileira
     *[other] { $rows } fileiras
    }. Deve haver um plano.
lr-say-crawl =
  .a = { $who } se arrasta 1. A vida na ponta é lenta e solitária.
  .b = { $who } avança 1, como quem viu o radar.
  .c = { $who } anda 1 e aprecia a paisagem.
  .d = { $who } anda 1, em ritmo de volta do feriadão.
  .e = { $who } anda 1, como se levasse um bolo no banco de trás.
  .f = { $who } dá 1 passo e ainda lê todos os outdoors.
  .g = { $who } anda 1. Mais devagar que isso, paga estacionamento.
lr-say-straight =
  .a = { $who } pisa fundo: { $steps } em linha reta.
  .b = { $who } anda { $steps } sem encostar no volante.
  .c = { $who } pega pista livre e aproveita os { $steps } passos.
  .d = { $who } senta a bota e anda { $steps }.
  .e = { $who } anda { $steps } numa reta de dar inveja a régua.
  .f = { $who } anda { $steps }, e o GPS não tem nada a acrescentar.
  .g = { $who } vai de pé embaixo: lá se vão { $steps } fileiras.
lr-say-weave =
  .a = { $who } ziguezagueia { $steps } passos para ganhar { $rows ->
      [one] { $rows } fileira
     *[other] { $rows } fileiras
    }.
  .b = { $who } { $side ->
      [outside] abre por fora
     *[inside] mergulha por dentro
    } e anda { $steps }.
  .c = { $who } dá { $steps } passos pela rota turística.
  .d = { $who } costura o trânsito em { $steps } passos.
  .e = { $who } anda { $steps } e trata as faixas como sugestão.
lr-say-restart =
  .a = { $who } fica sem saída e recua { $rows ->
      [one] { $rows } fileira
     *[other] { $rows } fileiras
    }. O guincho manda lembranças.
  .b = { $who } não tem para onde ir: recua { $rows ->
      [one] { $rows } fileira
     *[other] { $rows } fileiras
    } e recomeça a volta.
  .c = { $who } fica sem saída e vai rever { $rows ->
      [one] { $rows } fileira
     *[other] { $rows } fileiras
    }. Vale a pena ver de novo.
lr-say-stuck =
  .a = { $who } fica sem saída, mas não tinha nada a perder.
  .b = { $who } fica sem saída, acelerando em ponto morto.
lr-say-lap =
  .a = { $who } garante a volta { $lap }. { $left ->
      [one] Falta { $left }
     *[other] Faltam { $left }
    }.
  .b = A volta { $lap } está no bolso de { $who }.
lr-say-won =
  .a = Bandeirada para { $who }: 1º lugar e { $points ->
      [one] { $points } ponto
     *[other] { $points } pontos
    }!
  .b = { $who } cruza em 1º e leva { $points ->
      [one] { $points } ponto
     *[other] { $points } pontos
    }! Haja coração!
lr-say-home =
  .a = { $who } chega em { $place }º e leva { $points ->
      [one] { $points } ponto
     *[other] { $points } pontos
    }.
  .b = { $who } cruza a linha em { $place }º e soma { $points ->
      [one] { $points } ponto
     *[other] { $points } pontos
    }.
lr-say-last =
  .a = { $who } segura a lanterna: { $place }º lugar e { $points ->
      [one] { $points } ponto
     *[other] { $points } pontos
    }.
  .b = { $who } fica em { $place }º, leva { $points ->
      [one] { $points } ponto
     *[other] { $points } pontos
    } e apaga a luz.
lr-say-time = Os fiscais querem jantar. { $who } fica em { $place }º, com { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
  }.
lr-say-blocks =
  .a = A obra avança. Milagre.
  .b = Os obstáculos andam, conforme o prometido.
  .c = Atenção aos obstáculos: mudaram de lugar.
lr-say-scored = { $team } vence a corrida com { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
  }.
lr-say-called-off = Bandeira vermelha: corrida cancelada.

lr-next-field = A próxima pista
lr-summary = { $field }, { $cars ->
    [0] { $cars } carros
    [one] { $cars } carro
   *[other] { $cars } carros
  }.
lr-edit = Editar a pista
lr-cars-each = Carros cada
lr-cars-each-hint = Auto dá dois para cada com até três jogadores; com mais, um.
lr-auto = Auto
lr-last-first = Últimos escolhem primeiro
lr-last-first-hint = A partir da segunda corrida, em vez de sortear o grid.
lr-teams = Equipes
lr-teams-hint = A equipe soma os pontos dos seus carros: façam jogo de equipe.
lr-line-ups = Escalações
lr-team-of = Equipe de { $name }
lr-no-team = Sem equipe
lr-team = Equipe { $name }
lr-team-nitro = Nitro
lr-team-diesel = Diesel
lr-team-turbo = Turbo
lr-team-rust = Ferrugem
lr-team-chrome = Cromo
lr-team-handbrake = Breque

refused-too-many-cars = Isso dá { $cars } carros; cabem { $most }. Dê menos a cada pessoa.
refused-too-few-rows = { $cars } carros precisam de uma pista com pelo menos { $rows } fileiras.
refused-block-off-field = O obstáculo na fileira { $row }, faixa { $lane }, está fora da pista, que tem fileiras de 0 a { $last_row } e faixas de 0 a { $last_lane }.
refused-two-blocks = Há dois obstáculos na fileira { $row }, faixa { $lane }. Só cabe um por casa.
refused-block-on-grid = O obstáculo na fileira { $row }, faixa { $lane }, está no grid de largada de { $cars } carros. Tire-o de lá.
refused-road-shut = A pista está fechada na fileira { $row }. Deixe uma passagem para os carros.
lr-warning-crowded = { $cars } carros em { $lanes } faixas é quase só sorte. Ponha mais uma faixa.
lr-warning-no-blocks = Sem obstáculos, pouca coisa acontece. Coloque um.
lr-warning-unequal-teams = As equipes têm tamanhos diferentes, e mais carros fazem mais pontos.
lr-warning-one-team = Todo mundo está na mesma equipe, que é a favorita.
lr-mend-blocks = Tirar obstáculos que não cabem
lr-mend-cars = Correr com { $cars ->
    [one] { $cars } carro
   *[other] { $cars } carros
  } cada
lr-mend-rows = Correr com { $cars ->
    [one] { $cars } carro
   *[other] { $cars } carros
  } cada em { $rows } fileiras

lr-result = Resultado
lr-called-off = Corrida cancelada
lr-wins = { $team } vence a corrida { $race }
lr-wins-you = Você venceu a corrida { $race }
lr-came-you = Você ficou em { $place }º, com { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
  }.
lr-came-team = Sua equipe ficou em { $place }º, com { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
  }.
lr-review = Perguntar ao técnico
lr-new-field = Próxima, em outra pista
lr-level-race = Empate em pontos: decide o melhor carro.
lr-level-wins = Empate em pontos: decidem as vitórias.
lr-level-last = Empate em pontos e vitórias: decide a última corrida.
lr-evening-whole = A noite toda
lr-evening-so-far = A noite até aqui
lr-by-car = Carro a carro
lr-column-race = Corrida
lr-column-total = Total
lr-chart-points = Pontos, corrida a corrida
lr-chart-places = Posições, rodada a rodada
lr-chart-moves = Jogadas
lr-chart-car = { $name } nº { $car }

lr-awards = Prêmios
lr-award-traps = Chicane Ambulante
lr-award-traps-for = { $n ->
    [one] { $n } fechada
   *[other] { $n } fechadas
  } em rivais
lr-award-passes = Freio pra Quê?
lr-award-passes-for = { $n ->
    [one] { $n } ultrapassagem
   *[other] { $n } ultrapassagens
  }
lr-award-led = Passeio de Domingo
lr-award-led-for = { $n ->
    [one] { $n } rodada
   *[other] { $n } rodadas
  } na liderança
lr-award-restarts = Rota Turística
lr-award-restarts-for = { $n ->
    [one] { $n } volta recomeçada
   *[other] { $n } voltas recomeçadas
  }

lr-take-back = Voltar a jogada
lr-taken-back = Jogada desfeita
lr-say-asked = { $name } pede para voltar uma jogada.
lr-say-refused = { $by } diz que não, e a jogada vale.
lr-say-withdrawn = { $name } pensa melhor e mantém a jogada.
lr-say-lapsed = Nem todos concordaram a tempo, então a jogada vale.
lr-say-played-on = A corrida seguiu, e a jogada não volta mais.
lr-say-taken-back =
  .a = { $name } volta uma jogada. Ninguém viu nada.
  .b = { $name } acha a marcha a ré e volta uma jogada.
  .c = { $name } volta uma jogada. O VAR estava no almoço.
lr-next-level = Subir de nível: bots { $level ->
    [hard] difíceis
   *[normal] normais
  }
