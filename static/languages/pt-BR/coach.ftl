co-title = Análise da corrida { $race }
co-working = O técnico está revendo a corrida. Leva alguns segundos.
co-again = Tentar de novo

co-whose = Erros de quem
co-driver = { $count ->
    [0] { $name }: nenhum erro claro
    [one] { $name }: { $count } erro
   *[other] { $name }: { $count } erros
  }
co-back = Momento anterior
co-next = Próximo momento
co-deciding = A jogada decisiva
co-mistake = Erro { $number } de { $count }
co-clean = O técnico não achou jogada de { $name } com uma casa claramente melhor.

co-car = { $name } (carro { $number })
co-when = Rodada { $turn } · { $car }
co-when-grid = No grid · { $car }
co-swing = Ela levou a chance estimada de { $winner }, que venceu, de { $before } para { $after }.
co-blameless = O técnico não achou uma casa claramente melhor para esta jogada.
co-cost = Chance estimada de vencer: { $better } na casa melhor, { $taken } na escolhida.
co-under = menos de { $percent }
co-over = mais de { $percent }
co-board = A pista antes da jogada
co-taken = Casa escolhida
co-better = Casa melhor
co-spot = Fileira { $row }, faixa { $lane }.

co-why-finishes = O carro podia ter cruzado a linha de chegada.
co-why-boxed_next = Na casa melhor, o carro tem menos chance de ficar sem saída na próxima jogada.
co-why-boxed_later = Saindo da casa melhor, o carro tem menos chance de ficar sem saída mais adiante.
co-why-boxes_rival = Com o carro na casa melhor, { $car } tem mais chance de ficar sem saída em seguida.
co-why-rival_later = Com o carro na casa melhor, { $car } tem mais chance de ficar sem saída mais adiante.
co-why-boxes_mate = A casa escolhida aumentou a chance de { $car }, da mesma equipe, ficar sem saída.
co-why-more_steps = Na casa melhor, o carro tende a ficar mais atrás na ordem da próxima rodada, e assim ter mais passos.
co-why-moves_sooner = Na casa melhor, o carro tende a jogar mais cedo na próxima rodada.
co-why-mate_steps = A casa melhor tende a dar a { $car }, da mesma equipe, mais passos na próxima rodada.
co-why-rival_steps = A casa melhor tende a deixar { $car } com menos passos na próxima rodada.
co-why-blocks_rival = A casa melhor tende a fazer { $car } gastar passos para o lado.
co-why-open_road = A casa melhor tende a ter pista mais livre à frente, com menos passos para o lado.
co-why-frees_mate = A casa melhor tende a deixar a pista mais livre para { $car }, da mesma equipe.
co-why-further = A casa melhor fica { $rows ->
    [one] { $rows } fileira
   *[other] { $rows } fileiras
  } à frente.
co-why-wins_more = Nada se destaca, mas, simulando a corrida a partir da casa melhor, a vitória vem mais vezes.

co-chances = Chance estimada de vencer
co-chances-cars = Chance estimada de cada carro chegar em 1º
co-strip = Na largada, { $start }; no auge, { $best }, na rodada { $turn }.
co-estimates = Cada gráfico vai do grid à chegada. Os pontos são erros, e os números valem para a linha tracejada: logo após a jogada mostrada. São estimativas, feitas simulando a corrida { $count } vezes após uma jogada, com pilotos que quase sempre avançam o máximo.

refused-review-too-early = O técnico espera a corrida acabar.
refused-no-review-game = O técnico não tem nada a dizer sobre este jogo.
refused-no-review-called-off = Essa corrida foi cancelada, então não tem análise.
refused-review-failed = O técnico perdeu o fio da meada. Tente de novo daqui a pouco.
