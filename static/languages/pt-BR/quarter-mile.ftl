qm-car = Carro { $lane }
qm-card-H = { $lane ->
    [11] valete de copas (11)
    [12] dama de copas (12)
   *[other] { $lane } de copas
  }
qm-card-S = { $lane ->
    [11] valete de espadas (11)
    [12] dama de espadas (12)
   *[other] { $lane } de espadas
  }
qm-card-D = { $lane ->
    [11] valete de ouros (11)
    [12] dama de ouros (12)
   *[other] { $lane } de ouros
  }
qm-card-C = { $lane ->
    [11] valete de paus (11)
    [12] dama de paus (12)
   *[other] { $lane } de paus
  }
qm-the-card = { $card }
qm-nothing = nada
qm-empty-side = nada
qm-schmorters = { $amount ->
    [0] { $amount } schmorters
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }
qm-coin = { $amount ->
    [0] schmorters
    [one] schmorter
   *[other] schmorters
  }
qm-moneys = { $moneys ->
    [0] { $figure } Contos
    [0.25] { $figure } de Conto
    [0.75] { $figure } de Conto
    [one] { $figure } Conto
   *[other] { $figure } Contos
  }
qm-under = <{ $percent }

qm-wins = { $car } vence
qm-is-off = Corrida cancelada
qm-dealt = Cartas na mão
qm-trade-or-ready = Troca ou Bora?
qm-trading = Hora de trocar
qm-waiting-for = Esperando { $name }
qm-waiting-for-some = Esperando { $count ->
    [one] { $count } piloto
   *[other] { $count } pilotos
  }
qm-flat = Pneu furado
qm-dice-down = { $you ->
    [yes] Seus dados caíram
   *[no] Os dados de { $name } caíram
  }
qm-to-roll = { $you ->
    [yes] Sua vez
   *[no] Vez de { $name }
  }
qm-rolling = { $you ->
    [yes] Você rola…
   *[no] { $name } rola…
  }
qm-rolled = { $you ->
    [yes] Você tira { $sum }
   *[no] { $name } tira { $sum }
  }
qm-paused = Em pausa
qm-caught = Infratores: { $count } de { $all }
qm-crosses = { $car } cruza a linha
qm-leads = { $car } lidera, { $steps ->
    [one] falta { $steps }
   *[other] faltam { $steps }
  }
qm-level = Lado a lado
qm-green = Luz verde
qm-full-stop = { $text }.

qm-strip = A reta
qm-head-parked = Na blitz
qm-head-chance = Chance
qm-head-steps = Faltam
qm-head-mine = Tenho
qm-out = Fora
qm-ticket = Multa: { $amount }
qm-won = 1º
qm-to-go = { $steps ->
    [one] passo
   *[other] passos
  }
qm-undercover = à paisana
qm-last-roll = Últ. dados
qm-in-pot = no pote
qm-for-paul = para Paul
qm-sealed = { $dice ->
    [real] Baralho lacrado:
   *[server] Dados lacrados:
  }
qm-sealed-next = { $dice ->
    [real] Próximo baralho lacrado:
   *[server] Próximos dados lacrados:
  }

qm-lane-parked = O carro { $lane } foi parado, com a multa { $ticket }.
qm-lane-brian = O carro { $lane } é Brian, com a multa { $ticket }.
qm-lane-won = O carro { $lane } venceu.
qm-lane-steps = O carro { $lane } está a { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
  } da chegada.
qm-lane-odds = O carro { $lane } está a { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
  } da chegada, com { $percent } de chance.
qm-lane-held = Você tem { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
  }.
qm-dice = Última rolagem: { $first } e { $second }
qm-no-dice = Ninguém rolou ainda
qm-pot-holds = O pote tem { $amount ->
    [0] { $amount } schmorters
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }.
qm-driver = { $name }: { $facts }. { $count ->
    [0] Não tem cartas.
   *[other] Tem { $cards }.
  }
qm-paul-holds = { $count ->
    [0] Paul não tem cartas.
   *[other] Paul tem { $cards }.
  }

qm-drivers = Pilotos
qm-dice-go = Dados em sentido anti-horário
qm-dossiers = Pilotos e suas cartas
qm-is-your-roll = sua vez
qm-is-rolling = rolando
qm-is-no-licence = sem CNH
qm-is-out = fora
qm-is-ready = a postos
qm-is-next = a seguir
qm-owes = deve { $amount }
qm-borrowed = dívida de { $amount }
qm-strikes = { $count ->
    [0] { $count } advertências
    [one] { $count } advertência
   *[other] { $count } advertências
  }
qm-tow-driver = Ás do Guincho
qm-holds-winner = { $percent } de ter o vencedor
qm-borrows = Pendura { $amount }
qm-ghost = o Piloto Fantasma
qm-ghost-is = O Piloto Fantasma nunca rola, paga nem troca. O que ele ganha fica no pote.
qm-bump-with = Batida: { $name }
qm-trade-with = Trocar: { $name }

qm-hand = { $you ->
    [yes] Sua mão
   *[no] Mão de { $name }
  }
qm-hand-chance = <b>{ $percent }</b> de um dos seus vencer
qm-hand-chance-brief = <b>{ $percent }</b> de faturar
qm-hand-unlicensed = Sem CNH, sem cartas até a próxima corrida.
qm-hand-empty = Sem cartas. Compre uma ou torça por um empréstimo.
qm-discarded = Descarte
qm-trade = Trocar
qm-ready = Bora
qm-roll = Rolar
qm-grab = Pegar
qm-grabs = { $name } pega
qm-bump = Bateu
qm-call-flat-brief = Furou
qm-call-bump = Marcar batida
qm-call-flat = Marcar pneu furado
qm-who-bumped = Quem bateu na mesa?

qm-real-dice = Dados reais
qm-tap-faces = { $you ->
    [yes] Toque nas duas faces que você tirou
   *[no] Toque nas duas faces que { $name } tirou
  }
qm-other-die = { $face }, e o outro dado?
qm-face = Face { $face }
qm-already-in = Essa rolagem já entrou.
qm-clear = Limpar
qm-undo-roll = Anular rolagem
qm-undo-brief = Anular
qm-undo-ask = Desfazer a última rolagem?
qm-undo-yes = Desfazer
qm-mistyped = Marcaram errado a última rolagem?
qm-undo-also = { $count ->
   *[other] Isso também desfaz { $dealings }.
  }
qm-dealing-trade = a troca entre { $from } e { $to }
qm-dealing-bump = a advertência de { $name } na Lei Seca
qm-dealing-tow = o pagamento a { $name } pelo guincho

qm-pit = Boxes
qm-no-offers = Nenhuma oferta na mesa.
qm-no-offers-yet = Sem ofertas. Toque numa carta sua para fazer uma, quando quiser.
qm-tower-waits = A torre está de olho.
qm-more = Mais { $count }
qm-offers-trade = { $you ->
    [yes] { $from } propõe uma troca
   *[no] { $from } propõe troca a { $to }
  }
qm-offers-loan = { $you ->
    [yes] { $from } oferece empréstimo
   *[no] { $from } oferece empréstimo a { $to }
  }
qm-lot-get = Leve
qm-lot-give = Dê
qm-lot-gives = Dá
qm-lot-for = Por
qm-accept = Aceitar
qm-decline = Recusar
qm-withdraw = Retirar
qm-see-deals = Ver trocas
qm-plea = Emprestar carta
qm-plea-who = { $name } está sem cartas
qm-plea-why = Com uma sua, volta a rolar.
qm-lend = Emprestar
qm-not-now = Agora não
qm-lend-to = Emprestar carta a { $name }
qm-lend-how = Toque na carta a emprestar. A pessoa volta à corrida e fica com tudo o que a carta ganhar.
qm-lend-late = { $name } não precisa mais de uma carta sua.

qm-primer-cards = Suas cartas são apostas: um 7 vai no carro 7.
qm-primer-dice = Tirou 7, o carro 7 anda. Tirou um infrator, você paga.
qm-primer-pot = Tenha a carta do carro vencedor para dividir o pote.
qm-hint-trading = Suas cartas são apostas nos carros em amarelo. Se um vencer, você divide o pote.
qm-hint-speeders = As quatro primeiras rolagens flagram infratores: eles saem, e suas cartas dão multa.
qm-hint-racing = Tirou { $lane }, o carro { $lane } anda um passo. Tirou o número de um infrator, paga a multa.

qm-go = Valendo!
qm-brian = Brian à paisana
qm-brian-text = O carro { $lane } corre, afinal. Se ele vencer, ninguém ganha.
qm-lemon = Comprou um mico!
qm-lemon-text = { $to } caiu no conto da carta descartada e paga 1 schmorter a { $from }.
qm-dwi = Lei Seca: { $name }
qm-dwi-text = { $strike ->
    [1] Bateu na mesa! Primeira advertência: 2 para o pote.
    [2] Bateu de novo! Segunda advertência: honorários, 2 para cada.
   *[3] Terceira batida! Lá se vai a CNH, e as cartas junto.
  }
qm-tow = Chegou o socorro
qm-tow-text = { $name } é Ás do Guincho.
qm-photo-finish = Por um triz!
qm-flag = Bandeirada!
qm-flag-text = { $car } leva essa.
qm-flat-banner = Pneu furado!
qm-flat-text = { $you ->
    [yes] Seus dados caíram no chão. Torça para ninguém ver.
   *[no] Quem pegar os dados primeiro ganha um schmorter.
  }

qm-say-dealt = Cartas dadas para a corrida { $race }, e { $name } começa.
qm-say-hand = { $count ->
   *[other] Na sua mão: { $lanes }.
  }
qm-say-trap = Blitz montada. { $name } rola para flagrar quatro infratores.
qm-say-again = { $name } tira { $sum }, mas esse carro já rodou. De novo!
qm-say-roll = { $name } tira { $sum }.
qm-say-pulled-over =
  .a = O carro { $lane } cai na blitz: cada { $lane } na mão custa { $amount }.
  .b = O carro { $lane } vai para o acostamento: cada { $lane } na mão custa { $amount }.
  .c = O carro { $lane } tem muito o que explicar: cada { $lane } na mão custa { $amount }.
  .d = O carro { $lane } está com o IPVA atrasado: cada { $lane } na mão custa { $amount }.
  .e = O carro { $lane } vê o giroflex no retrovisor: cada { $lane } na mão custa { $amount }.
  .f = O carro { $lane } deixou o documento na outra calça: cada { $lane } na mão custa { $amount }.
  .g = O carro { $lane } vai conhecer o pátio do Detran: cada { $lane } na mão custa { $amount }.
qm-say-you-lose = { $count ->
   *[other] O carro { $lane } é infrator, então você paga { $amount } e perde { $cards }.
  }
qm-say-loses = { $count ->
   *[other] O carro { $lane } é infrator, então { $name } paga { $amount } e perde { $cards }.
  }
qm-say-brian = O carro { $lane } é Brian, policial à paisana, e ele vai correr.
qm-say-green = Luz verde!
qm-say-out = { $count ->
   *[other] Sem cartas: { $names }.
  }
qm-say-ticket =
  .a = { $name } tira { $sum } e leva multa por velocidade: { $amount } para o pote.
  .b = { $name } tira { $sum } e descobre o radar atrás da árvore: { $amount } para o pote.
  .c = { $name } tira { $sum } e só estava seguindo o fluxo, seu guarda: { $amount } para o pote.
  .d = { $name } tira { $sum } e joga charme para o guarda: { $amount } para o pote.
  .e = { $name } tira { $sum } e culpa o velocímetro: { $amount } para o pote.
  .f = { $name } tira { $sum } e achou que a placa era enfeite: { $amount } para o pote.
  .g = { $name } tira { $sum } e sorri para a foto: { $amount } para o pote.
  .h = { $name } tira { $sum } e jura que ia tirar o pai da forca: { $amount } para o pote.
  .i = { $name } tira { $sum } e banca o churrasco do Detran: { $amount } para o pote.
  .j = { $name } tira { $sum } e já chama o guarda pelo apelido: { $amount } para o pote.
  .k = { $name } tira { $sum } e alega que era descida: { $amount } para o pote.
qm-say-borrows = { $name } está no aperto e pega { $amount } schmorters emprestados.
qm-say-first =
  .a = { $car } acha a primeira marcha.
  .b = { $car } se lembra do freio de mão.
  .c = { $car } sai do lugar.
  .d = { $car } acorda e arranca.
  .e = { $car } pega no tranco.
  .f = { $car } terminou de ajustar os retrovisores.
  .g = { $car } resolve ir, já que todo mundo vai.
  .h = { $car } sai com o cafezinho no teto.
  .i = { $car } engasga, mas vai.
  .j = { $car } acha a chave.
  .k = { $car } deixa a largada, e uma poça de óleo.
qm-say-plain =
  .a = { $car } ganha terreno.
  .b = { $car } ultrapassa uma capivara.
  .c = { $car } segue de pé embaixo.
  .d = { $car } avança, cheirando a embreagem.
  .e = { $car } sobe a marcha.
  .f = { $car } ignora o GPS.
  .g = { $car } vai em frente, batendo lata.
  .h = { $car } perde uma calota e fica mais leve.
  .i = { $car } canta pneu.
  .j = { $car } conhece a própria reserva e não para no posto.
  .k = { $car } sobrevive a mais uma lombada.
  .l = { $car } aumenta o som.
  .m = { $car } acha mais um cavalo debaixo do capô.
  .n = { $car } deixa o carro da pamonha para trás.
  .o = { $car } está com a seta ligada desde a largada.
  .p = { $car } faz um barulho que vai sair caro.
  .q = { $car } desce na banguela.
qm-say-level =
  .a = { $car } empata!
  .b = { $car } emparelha e dá bom-dia.
  .c = { $car } põe lado a lado!
  .d = { $car } emparelha e finge que não viu.
  .e = { $car } alcança o líder!
qm-say-lead =
  .a = { $car } dispara na frente!
  .b = { $car } põe o bico na frente!
  .c = { $car } assume a ponta sem dar seta!
  .d = { $car } lidera e já está se achando.
  .e = { $car } está na frente e nem acredita.
  .f = { $car } vai para a ponta de porta-malas aberto.
  .g = { $car } toma a liderança!
qm-say-last =
  .a = { $car } está a um passo da linha!
  .b = { $car } já sente o cheiro do champanhe!
  .c = { $car } só precisa de mais um! Haja coração!
  .d = { $car } está a um passo e já ensaia o discurso!
  .e = { $car } quase encosta na bandeira!
qm-say-roll-pays = { $name } tira { $sum } e paga { $amount }.
qm-say-brian-moves =
  .a = Brian chega de fininho.
  .b = Brian age naturalmente.
  .c = Brian é só um piloto normal, pode confiar.
  .d = Brian cochicha alguma coisa na manga.
  .e = Brian esconde a sirene.
qm-say-roll-wins = { $name } tira { $sum }, e acabou!
qm-say-wins = { $car } vence!
qm-say-collect = { $count ->
    [1] { $names } leva { $amount }.
   *[other] { $names } levam { $amount } cada.
  }
qm-say-unclaimed = Ninguém leva, e o pote acumula.
qm-say-brian-wins = Brian vence, mostra o distintivo, e o pote acumula.
qm-say-off = { $reason ->
    [host] A organização dá bandeira vermelha.
   *[no_cards] Ninguém mais tem cartas.
  } A corrida é cancelada, e o pote acumula.
qm-say-offer = { $from } oferece a { $to }: { $give } por { $take }.
qm-say-offer-loan = { $from } se oferece para emprestar { $give } a { $to }.
qm-say-deal = Fechado! { $to } leva { $give }, e { $from } leva { $take }.
qm-say-loan = { $from } empresta { $give } a { $to }. Gente boa.
qm-say-declined =
  .a = { $to } ouve a oferta de { $from } e diz que na volta compra: nada feito.
  .b = { $to } ri da oferta de { $from }: nada feito.
  .c = { $to } recusa a oferta de { $from }: nada feito.
qm-say-lapsed = A oferta de { $from } para { $to } expira.
qm-say-withdrawn = { $from } retira a oferta para { $to }.
qm-say-lemon = Que mico! { $from } vende a { $to } { $count ->
    [one] uma carta descartada
   *[other] cartas descartadas
  }, { $cards }, e embolsa 1.
qm-say-bump = { $name } bate na mesa { $strike ->
    [1] e cai na Lei Seca: 2 para o pote.
    [2] de novo e paga 2 ao advogado de cada rival.
   *[3] pela terceira vez e perde a CNH e as cartas.
  }
qm-say-undone = { $count ->
   *[other] Os comissários anulam a última rolagem e, com ela, { $dealings }.
  }
qm-say-flat = Pneu furado! Os dados de { $name } estão no chão. Peguem!
qm-say-towed = { $name } reboca os dados por 1 e vira Ás do Guincho.
qm-say-no-tow = O guincho não veio. { $name } recolhe os dados de graça.

qm-result = Resultado
qm-you-win = Você ganhou { $amount }!
qm-stays = fica no pote
qm-unpaid-brian = A polícia não fica com prêmio.
qm-unpaid-paul = A carta era de Paul.
qm-unpaid = Ninguém leva.
qm-pot-kept = O pote guarda { $amount ->
    [0] { $amount } schmorters
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  } para a próxima corrida.
qm-pot-pauls = Paul fica com o pote de { $amount }.
qm-uncounted = Esta corrida não conta, então tem mais uma.
qm-own-place = Você está em { $place } de { $count } hoje, { $way ->
    [up] com lucro de { $amount }.
    [down] com prejuízo de { $amount }.
   *[even] no zero a zero.
  }
qm-tonight = Saldo da noite

qm-purses = Carteiras, corrida a corrida
qm-col-driver = Piloto
qm-col-purse = Carteira
qm-col-stake = Cacife
qm-col-borrowed = Dívida
qm-col-net = Saldo
qm-paul-leaves = Paul some no ar com { $amount ->
    [0] os { $amount } schmorters que sobraram
    [one] { $amount } schmorter que sobrou
   *[other] os { $amount } schmorters que sobraram
  } no pote.
qm-awards = Prêmios
qm-award-best_trade = Negócio da China
qm-for-best_trade = Maior ganho numa corrida com cartas trocadas: { $value }
qm-award-most_tickets = Pé de Chumbo
qm-for-most_tickets = Mais multas por velocidade: { $value }
qm-award-biggest_win = Bolada
qm-for-biggest_win = Maior ganho numa corrida: { $value }
qm-award-most_loans = Alma Caridosa
qm-for-most_loans = Mais cartas emprestadas: { $value }
qm-award-most_tricks = Cara de Pau
qm-for-most_tricks = Mais micos vendidos: { $value }
qm-award-most_tows = Assistência 24 Horas
qm-for-most_tows = Mais dados resgatados: { $value }
qm-award-most_borrowed = Xodó do Banco
qm-for-most_borrowed = Maior dívida em schmorters: { $value }

qm-chart-odds = Chance de cada carro vencer
qm-chart-steps = Quanto cada carro andou
qm-chart-moves = Jogadas
qm-chart-early = Chances a calcular

qm-board = Tabuleiro
qm-board-sprint = Sprint
qm-board-street = Rua
qm-board-marathon = Maratona
qm-board-classic = Clássico
qm-board-custom = Próprio
qm-about-sprint = Curto e grosso.
qm-about-street = O tabuleiro de todo dia.
qm-about-marathon = O mais longo e o mais justo.
qm-about-classic = O velho tabuleiro de madeira, em que o 2 e o 12 vencem demais.
qm-about-custom = Defina o comprimento de cada faixa, como no tabuleiro de casa.
qm-board-tag = Tabuleiro { $board }
qm-fairness = { $verdict ->
    [fair] Justo
    [uneven] Desigual
   *[lopsided] Injusto
  }: a melhor faixa tem { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) }× a chance da pior.
qm-hopeless = Injusto: algumas faixas quase não têm chance.
qm-rolls = Cerca de { $count ->
    [one] { $count } rolagem
   *[other] { $count } rolagens
  } por corrida.
qm-plan-lane = Carro { $lane }: { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
  }, { $percent } de chance
qm-lane = Faixa { $lane }
qm-to-win = { $percent } de chance
qm-print = Imprimir tabuleiro
qm-house-rules = Regras da casa
qm-rule-brian = Brian, o policial à paisana
qm-rule-dealer = A loja de usados
qm-rule-dwi = Lei Seca
qm-rule-tow_truck = O guincho
qm-about-brian = O segundo infrator flagrado corre, afinal. Se ele vencer, o pote acumula.
qm-about-dealer = Ofereça uma carta descartada. Quem cair paga 1 a você.
qm-about-dwi = Bateu na mesa: multa, depois advogado, depois a CNH.
qm-about-tow_truck = Dados no chão! Quem pegar primeiro ganha 1.
qm-bumps = Batidas
qm-flats = Pneus furados
qm-mishap-hint = Com que frequência acontece por acaso. A organização sempre pode marcar.
qm-one-in = 1 em { $odds }
qm-never = Nunca
qm-dice-kind = Dados
qm-dice-hint = Com dados reais, você rola os seus e toca nas faces. O app é tabuleiro e banco.
qm-screen-dice = Na tela
qm-odds = Chances ao vivo
qm-odds-hint = Mostra a chance exata de cada carro vencer.
qm-paul = Paul, o Piloto Fantasma
qm-paul-hint = Ele recebe cartas, e o que ganha fica no pote. Com dois jogadores, sempre entra.
qm-pause = Pausa para trocas
qm-pause-hint = Com as cartas na mão, antes de saírem os infratores.
qm-seconds = { $seconds } s
qm-no-pause = Sem
qm-stake = Cacife
qm-stake-hint = Os schmorters com que cada pessoa começa: { $moneys }.
qm-stake-late = Cacife de quem chega
qm-stake-late-hint = Quem já correu hoje mantém a carteira. Vale para todos a partir da próxima noite.
qm-starter = Quem começa
qm-starter-next = A seguir: { $name }
qm-starter-draw = Sortear
qm-gimmick =
  .a = Quem bateu de ré mais recentemente?
  .b = Quem levou a última multa de estacionamento?
  .c = Quem tem o carro mais sujo?
  .d = Quem teve a última pane seca?
  .e = Quem reprovou mais vezes na baliza?
  .f = Quem perdeu o carro no shopping mais recentemente?
  .g = Quem tem mais tralha no porta-luvas?
  .h = Quem perdeu a última discussão com o GPS?
