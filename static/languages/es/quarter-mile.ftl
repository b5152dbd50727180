qm-car = Coche { $lane }
# El artículo va con cada carta, porque cambia: «el 7», «la jota».
qm-card-H = { $lane ->
    [11] la jota de corazones (11)
    [12] la reina de corazones (12)
   *[other] el { $lane } de corazones
  }
qm-card-S = { $lane ->
    [11] la jota de picas (11)
    [12] la reina de picas (12)
   *[other] el { $lane } de picas
  }
qm-card-D = { $lane ->
    [11] la jota de diamantes (11)
    [12] la reina de diamantes (12)
   *[other] el { $lane } de diamantes
  }
qm-card-C = { $lane ->
    [11] la jota de tréboles (11)
    [12] la reina de tréboles (12)
   *[other] el { $lane } de tréboles
  }
qm-the-card = { $card }
qm-nothing = nada
qm-empty-side = nada
qm-schmorters = { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }
qm-coin = { $amount ->
    [one] schmorter
   *[other] schmorters
  }
qm-moneys = { $moneys ->
    [0.25] { $figure } de Dinero
    [0.5] { $figure } Dinero
    [0.75] { $figure } de Dinero
    [one] { $figure } Dinero
   *[other] { $figure } Dineros
  }
qm-under = <{ $percent }

qm-wins = { $car } gana
qm-is-off = Carrera anulada
qm-dealt = Reparto
qm-trade-or-ready = Negocia o toca Listo
qm-trading = Hora de negociar
qm-waiting-for = Esperando a { $name }
qm-waiting-for-some = Esperando a { $count ->
    [one] { $count } piloto
   *[other] { $count } pilotos
  }
qm-flat = Pinchazo
qm-dice-down = { $you ->
    [yes] Se te cayeron los dados
   *[no] Dados de { $name } al suelo
  }
qm-to-roll = { $you ->
    [yes] Te toca tirar
   *[no] Le toca a { $name }
  }
qm-rolling = { $you ->
    [yes] Tiras…
   *[no] { $name } tira…
  }
qm-rolled = { $you ->
    [yes] Sacas { $sum }
   *[no] { $name } saca { $sum }
  }
qm-paused = En pausa
qm-caught = Infractores: { $count } de { $all }
qm-crosses = { $car } cruza la meta
qm-leads = { $car } lidera, a { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
  }
qm-level = Rueda con rueda
qm-green = Luz verde
qm-full-stop = { $text }.

qm-strip = La recta
qm-head-parked = Detenidos
qm-head-chance = Opciones
qm-head-steps = Le faltan
qm-head-mine = Mías
qm-out = Stop
qm-ticket = Multa: { $amount }
qm-won = Ganó
qm-to-go = { $steps ->
    [one] paso
   *[other] pasos
  }
qm-undercover = infiltrado
qm-last-roll = Tirada
qm-in-pot = en el bote
qm-for-paul = para Paul
qm-sealed = { $dice ->
    [real] Baraja sellada:
   *[server] Dados sellados:
  }
qm-sealed-next = { $dice ->
    [real] Próxima baraja sellada:
   *[server] Próximos dados sellados:
  }

qm-lane-parked = El coche { $lane } está detenido, con la multa { $ticket }.
qm-lane-brian = El coche { $lane } es Brian, con la multa { $ticket }.
qm-lane-won = El coche { $lane } ganó.
qm-lane-steps = El coche { $lane } está a { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
  } de la meta.
qm-lane-odds = El coche { $lane } está a { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
  } de la meta, con { $percent } de opciones.
qm-lane-held = Tienes { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
  }.
qm-dice = Última tirada: { $first } y { $second }
qm-no-dice = Aún no ha tirado nadie
qm-pot-holds = En el bote hay { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }.
qm-driver = { $name }: { $facts }. { $count ->
    [0] No tiene cartas.
   *[other] Tiene { $cards }.
  }
qm-paul-holds = { $count ->
    [0] Paul no tiene cartas.
   *[other] Paul tiene { $cards }.
  }

qm-drivers = Pilotos
qm-dice-go = Turnos en sentido antihorario
qm-dossiers = Pilotos y sus cartas
qm-is-your-roll = te toca
qm-is-rolling = tirando
qm-is-no-licence = sin licencia
qm-is-out = fuera
qm-is-ready = a punto
qm-is-next = sigue
qm-owes = debe { $amount }
qm-borrowed = deuda de { $amount }
qm-strikes = { $count ->
    [one] { $count } aviso
   *[other] { $count } avisos
  }
qm-tow-driver = As de la Grúa
qm-holds-winner = { $percent } de tener al ganador
qm-borrows = Pide { $amount }
qm-ghost = el Piloto Fantasma
qm-ghost-is = El Piloto Fantasma nunca tira, paga ni negocia. Lo que gana se queda en el bote.
qm-bump-with = Golpe: { $name }
qm-trade-with = Negociar: { $name }

qm-hand = { $you ->
    [yes] Tu mano
   *[no] Mano de { $name }
  }
qm-hand-chance = <b>{ $percent }</b> de que gane uno tuyo
qm-hand-chance-brief = <b>{ $percent }</b> de cobrar
qm-hand-unlicensed = Sin licencia no hay cartas hasta el próximo reparto.
qm-hand-empty = Sin cartas. Compra una o espera un préstamo.
qm-discarded = Descartes
qm-trade = Negociar
qm-ready = Listo
qm-roll = Tirar
qm-grab = Atrapar
qm-grabs = { $name } atrapa
qm-bump = Golpe
qm-call-flat-brief = Rueda
qm-call-bump = Señalar golpe
qm-call-flat = Señalar pinchazo
qm-who-bumped = ¿Quién golpeó la mesa?

qm-real-dice = Dados reales
qm-tap-faces = { $you ->
    [yes] Marca las dos caras de tu tirada
   *[no] Marca las dos caras que sacó { $name }
  }
qm-other-die = { $face }, ¿y el otro dado?
qm-face = Cara { $face }
qm-already-in = Esa tirada ya está anotada.
qm-clear = Borrar
qm-undo-roll = Anular tirada
qm-undo-brief = Anular
qm-undo-ask = ¿Deshacer la última tirada?
qm-undo-yes = Anular tirada
qm-mistyped = ¿Se anotó mal la última tirada?
qm-undo-also = { $count ->
    [one] También se anula { $dealings }.
   *[other] También se anulan { $dealings }.
  }
qm-dealing-trade = el trato de { $from } con { $to }
qm-dealing-bump = el aviso por alcoholemia de { $name }
qm-dealing-tow = lo que cobró { $name } por la grúa

qm-pit = Boxes
qm-no-offers = No hay ofertas en la mesa.
qm-no-offers-yet = Sin ofertas. Toca una de tus cartas para hacer una cuando quieras.
qm-tower-waits = La torre está atenta.
qm-more = { $count } más
qm-offers-trade = { $you ->
    [yes] { $from } te ofrece un trato
   *[no] { $from } ofrece un trato a { $to }
  }
qm-offers-loan = { $you ->
    [yes] { $from } te ofrece un préstamo
   *[no] { $from } ofrece un préstamo a { $to }
  }
qm-lot-get = Te da
qm-lot-give = Das
qm-lot-gives = Da
qm-lot-for = Por
qm-accept = Aceptar
qm-decline = Rechazar
qm-withdraw = Retirar
qm-see-deals = Ver tratos
qm-plea = Prestar una carta
qm-plea-who = { $name } no tiene cartas
qm-plea-why = Préstale una y volverá a tirar.
qm-lend = Prestar
qm-not-now = Ahora no
qm-lend-to = Presta una carta a { $name }
qm-lend-how = Toca la carta que le prestas. Con ella vuelve a la carrera, y se queda con todo lo que gane.
qm-lend-late = { $name } ya no necesita una carta tuya.

qm-primer-cards = Tus cartas son apuestas: un 7 va con el coche 7.
qm-primer-dice = Si sacas 7, avanza el coche 7. Si sacas un infractor, pagas.
qm-primer-pot = Ten la carta del coche ganador y cobra del bote.
qm-hint-trading = Tus cartas son apuestas por los coches en amarillo. Si gana uno, cobras del bote.
qm-hint-speeders = Las cuatro primeras tiradas cazan infractores: quedan fuera, y sus cartas pagan multa.
qm-hint-racing = Si sacas { $lane }, el coche { $lane } avanza un paso. Si sacas un infractor, pagas su multa.

qm-go = ¡Ya!
qm-brian = Brian se infiltra
qm-brian-text = El coche { $lane } sí corre. Si gana él, no gana nadie.
qm-lemon = ¡Era chatarra!
qm-lemon-text = { $to } compró una carta descartada, y paga 1 schmorter a { $from }.
qm-dwi = Alcoholemia: { $name }
qm-dwi-text = { $strike ->
    [1] ¡Golpe a la mesa! Primer aviso: 2 al bote.
    [2] ¡Otro golpe! Segundo aviso: 2 a cada rival, para abogados.
   *[3] ¡Tercer golpe! Adiós a la licencia y a todas las cartas.
  }
qm-tow = Al rescate
qm-tow-text = { $name } es As de la Grúa.
qm-photo-finish = ¡Final de foto!
qm-flag = ¡Bandera a cuadros!
qm-flag-text = { $car } se la lleva.
qm-flat-banner = ¡Pinchazo!
qm-flat-text = { $you ->
    [yes] Se te cayeron los dados. Ojalá nadie tenga reflejos.
   *[no] Quien atrape antes los dados gana un schmorter.
  }

qm-say-dealt = Carrera { $race }: cartas repartidas. Empieza { $name }.
qm-say-hand = { $count ->
    [one] Tu número: { $lanes }.
   *[other] Tus números: { $lanes }.
  }
qm-say-trap = El radar está listo. { $name } tira para cazar a cuatro infractores.
qm-say-again = { $name } saca { $sum }, pero ese coche ya cayó. ¡Otra vez!
qm-say-roll = { $name } saca { $sum }.
qm-say-pulled-over =
  .a = Alto al coche { $lane }: cada { $lane } en mano cuesta { $amount }.
  .b = El coche { $lane } oye «documentación, por favor»: cada { $lane } en mano cuesta { $amount }.
  .c = El coche { $lane } puede explicarlo todo: cada { $lane } en mano cuesta { $amount }.
  .d = El coche { $lane } no sabe a cuánto iba, pero el radar sí: cada { $lane } en mano cuesta { $amount }.
  .e = El coche { $lane } descubre que la sirena no era de la radio: cada { $lane } en mano cuesta { $amount }.
  .f = El coche { $lane } dejó los papeles en casa: cada { $lane } en mano cuesta { $amount }.
  .g = El coche { $lane } verá la carrera desde la cuneta: cada { $lane } en mano cuesta { $amount }.
qm-say-you-lose = { $count ->
   *[other] El coche { $lane } es infractor: pagas { $amount } y pierdes { $cards }.
  }
qm-say-loses = { $count ->
   *[other] El coche { $lane } es infractor: { $name } paga { $amount } y pierde { $cards }.
  }
qm-say-brian = El coche { $lane } es Brian, un policía infiltrado, y va a correr.
qm-say-green = ¡Luz verde!
qm-say-out = { $count ->
    [one] { $names } se queda sin cartas.
   *[other] { $names } se quedan sin cartas.
  }
qm-say-ticket =
  .a = { $name } saca { $sum } y se pasa de velocidad: { $amount } al bote.
  .b = { $name } saca { $sum } y hace saltar el radar: { $amount } al bote.
  .c = { $name } saca { $sum } y jura que iba como todo el mundo: { $amount } al bote.
  .d = { $name } saca { $sum } y prueba con «usted no sabe quién soy yo»: { $amount } al bote.
  .e = { $name } saca { $sum } y culpa al velocímetro: { $amount } al bote.
  .f = { $name } saca { $sum } y creía que la señal marcaba el mínimo: { $amount } al bote.
  .g = { $name } saca { $sum } y sale muy bien en la foto: { $amount } al bote.
  .h = { $name } saca { $sum } y alega que la abuela espera con la comida: { $amount } al bote.
  .i = { $name } saca { $sum } y patrocina el café de la comisaría: { $amount } al bote.
  .j = { $name } saca { $sum } y ya tutea al agente: { $amount } al bote.
  .k = { $name } saca { $sum } y dice que era cuesta abajo: { $amount } al bote.
qm-say-borrows = A { $name } no le alcanza, y pide un crédito de { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }.
qm-say-first =
  .a = { $car } por fin mete primera.
  .b = { $car } se acuerda del freno de mano.
  .c = { $car } se pone en marcha.
  .d = { $car } despierta de la siesta y arranca.
  .e = { $car } arranca: a la tercera va la vencida.
  .f = { $car } termina de ajustar los espejos.
  .g = { $car } sale, por no ser menos.
  .h = { $car } sale con el café en el techo.
  .i = { $car } tose, protesta y arranca.
  .j = { $car } encuentra las llaves. Estaban puestas.
  .k = { $car } deja atrás la salida y un charco de aceite.
qm-say-plain =
  .a = { $car } gana unos metros.
  .b = { $car } adelanta a una paloma.
  .c = { $car } no levanta el pie.
  .d = { $car } avanza, y algo huele a quemado.
  .e = { $car } sube una marcha.
  .f = { $car } deja al GPS recalculando.
  .g = { $car } avanza, y le suena todo menos la bocina.
  .h = { $car } pierde un tornillo. Seguro que sobraba.
  .i = { $car } firma en el asfalto.
  .j = { $car } va en reserva y con mucha fe.
  .k = { $car } sigue, sin prisa pero sin pausa.
  .l = { $car } sube el volumen de la cumbia.
  .m = { $car } despierta a otro caballo del motor.
  .n = { $car } va sobre ruedas.
  .o = { $car } avanza gracias a un alambre bien puesto.
  .p = { $car } hace un ruido que va a salir caro.
  .q = { $car } va viento en popa.
qm-say-level =
  .a = ¡{ $car } empata en cabeza!
  .b = { $car } se pone a la par y da los buenos días.
  .c = ¡{ $car } ya va rueda con rueda!
  .d = { $car } empata y mira al frente, como si nada.
  .e = ¡{ $car } alcanza al líder!
qm-say-lead =
  .a = ¡{ $car } se pone en cabeza como un rayo!
  .b = ¡{ $car } asoma la nariz por delante!
  .c = ¡{ $car } toma la delantera sin avisar!
  .d = { $car } lidera, y ya se le subió a la cabeza.
  .e = { $car } va delante y no se lo cree.
  .f = { $car } lidera con una puerta mal cerrada.
  .g = ¡{ $car } toma el mando!
qm-say-last =
  .a = ¡{ $car } está a un paso de la meta!
  .b = ¡{ $car } ya huele el champán!
  .c = ¡{ $car } solo necesita uno más!
  .d = ¡{ $car }, a un paso, ya ensaya el discurso!
  .e = ¡{ $car } ya cuenta los cuadros de la bandera!
qm-say-roll-pays = { $name } saca { $sum } y paga { $amount }.
qm-say-brian-moves =
  .a = Brian se acerca de puntillas.
  .b = Brian silba y disimula.
  .c = Brian es un piloto normal. Circulen, circulen.
  .d = Brian le dice «cambio y fuera» a su manga.
  .e = Brian esconde la sirena bajo el asiento.
qm-say-roll-wins = { $name } saca { $sum }, ¡y se acabó!
qm-say-wins = ¡{ $car } gana!
qm-say-collect = { $count ->
    [1] { $names } cobra { $amount }.
   *[other] { $names } cobran { $amount } por cabeza.
  }
qm-say-unclaimed = Nadie cobra, y el bote se acumula.
qm-say-brian-wins = Brian gana, muestra la placa y el bote se acumula.
qm-say-off = { $reason ->
    [host] Quien organiza saca la bandera roja. La carrera se anula y el bote se acumula.
   *[no_cards] A nadie le quedan cartas. La carrera se anula y el bote se acumula.
  }
qm-say-offer = { $from } ofrece a { $to } { $give } por { $take }.
qm-say-offer-loan = { $from } ofrece prestar { $give } a { $to }.
qm-say-deal = ¡Trato hecho! { $to } recibe { $give }; { $from } recibe { $take }.
qm-say-loan = { $from } presta { $give } a { $to }. Qué detalle.
qm-say-declined =
  .a = { $to } le ve el óxido a la oferta de { $from }: no hay trato.
  .b = { $to } se ríe de la oferta de { $from }: no hay trato.
  .c = { $to } rechaza la oferta de { $from }: no hay trato.
qm-say-lapsed = Caduca la oferta de { $from } a { $to }.
qm-say-withdrawn = Se retira la oferta de { $from } a { $to }.
qm-say-lemon = { $count ->
    [one] ¡Chatarra! { $from } vende a { $to } un descarte, { $cards }, y se embolsa 1.
   *[other] ¡Chatarra! { $from } vende a { $to } unos descartes, { $cards }, y se embolsa 1.
  }
qm-say-bump = { $strike ->
    [1] { $name } golpea la mesa: da positivo y paga 2 al bote.
    [2] { $name } golpea otra vez la mesa y paga 2 al abogado de cada rival.
   *[3] { $name } golpea la mesa por tercera vez y pierde licencia y cartas.
  }
qm-say-undone = { $count ->
   *[other] Los comisarios anulan la última tirada y, con ella, { $dealings }.
  }
qm-say-flat = ¡Pinchazo! A { $name } se le caen los dados. ¡Atrápalos!
qm-say-towed = { $name } remolca los dados, cobra 1 y es As de la Grúa.
qm-say-no-tow = La grúa no llega. { $name } recoge los dados gratis.

qm-result = Resultado
qm-you-win = ¡Ganas { $amount }!
qm-stays = queda en el bote
qm-unpaid-brian = La policía no cobra premios.
qm-unpaid-paul = La carta era de Paul.
qm-unpaid = Nadie cobra.
qm-pot-kept = El bote guarda { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  } para la próxima carrera.
qm-pot-pauls = Paul se queda con el bote de { $amount }.
qm-uncounted = Esta carrera no cuenta, así que hay una más.
qm-own-place = { $way ->
    [up] Tu puesto hoy: { $place } de { $count }. Vas ganando { $amount }.
    [down] Tu puesto hoy: { $place } de { $count }. Vas perdiendo { $amount }.
   *[even] Tu puesto hoy: { $place } de { $count }. Ni ganas ni pierdes.
  }
qm-tonight = Neto de hoy

qm-purses = Saldos, carrera a carrera
qm-col-driver = Piloto
qm-col-purse = Saldo
qm-col-stake = Capital
qm-col-borrowed = Deuda
qm-col-net = Neto
qm-paul-leaves = Paul se esfuma con lo que quedaba en el bote: { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }.
qm-awards = Premios
qm-award-best_trade = Lince del Regateo
qm-for-best_trade = Mayor premio en una carrera con cartas negociadas: { $value }
qm-award-most_tickets = Pedal a Fondo
qm-for-most_tickets = Más multas por velocidad: { $value }
qm-award-biggest_win = Premio Gordo
qm-for-biggest_win = Mayor premio en una carrera: { $value }
qm-award-most_loans = Alma Caritativa
qm-for-most_loans = Más cartas prestadas: { $value }
qm-award-most_tricks = Cara de Ángel
qm-for-most_tricks = Más chatarra vendida: { $value }
qm-award-most_tows = Auxilio en Carretera
qm-for-most_tows = Más dados rescatados: { $value }
qm-award-most_borrowed = La Alegría del Banco
qm-for-most_borrowed = Mayor deuda en schmorters: { $value }

qm-chart-odds = Opciones de ganar de cada coche
qm-chart-steps = Cuánto ha avanzado cada coche
qm-chart-moves = Jugadas
qm-chart-early = Aún sin datos

qm-board = Tablero
qm-board-sprint = Sprint
qm-board-street = Urbano
qm-board-marathon = Maratón
qm-board-classic = Clásico
qm-board-custom = A medida
qm-about-sprint = Corto e intenso.
qm-about-street = El de todos los días.
qm-about-marathon = El más largo y el más justo.
qm-about-classic = El viejo tablero de madera, donde el 2 y el 12 ganan demasiado.
qm-about-custom = Fija el largo de cada carril, como en tu tablero de casa.
qm-board-tag = Tablero { $board }
qm-fairness = { $verdict ->
    [fair] Justo
    [uneven] Desigual
   *[lopsided] Muy desigual
  }: el mejor carril gana { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } veces por cada una del peor.
qm-hopeless = Muy desigual: hay carriles casi sin opciones.
qm-rolls = { $count ->
    [one] Cerca de { $count } tirada por carrera.
   *[other] Unas { $count } tiradas por carrera.
  }
qm-plan-lane = Coche { $lane }: { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
  }, { $percent } de opciones
qm-lane = Carril { $lane }
qm-to-win = Gana el { $percent }
qm-print = Imprimir el tablero
qm-house-rules = Reglas de la casa
qm-rule-brian = Brian, el policía infiltrado
qm-rule-dealer = El vendedor de usados
qm-rule-dwi = Alcoholemia
qm-rule-tow_truck = La grúa
qm-about-brian = El segundo infractor corre igualmente. Si gana, el bote se acumula.
qm-about-dealer = Ofrece una carta descartada. Quien caiga te paga 1.
qm-about-dwi = Si golpeas la mesa: multa, luego abogados, luego la licencia.
qm-about-tow_truck = ¡Dados al suelo! Quien los atrape antes gana 1.
qm-bumps = Golpes
qm-flats = Pinchazos
qm-mishap-hint = Cada cuánto pasa por azar. Quien organiza siempre puede señalarlo.
qm-one-in = 1 de { $odds }
qm-never = Nunca
qm-dice-kind = Dados
qm-dice-hint = Con dados reales, tiras los tuyos y marcas las caras. La app hace de tablero y de banca.
qm-screen-dice = En pantalla
qm-odds = Probabilidades
qm-odds-hint = Muestra las opciones exactas de cada coche.
qm-paul = Paul, el Piloto Fantasma
qm-paul-hint = Recibe cartas, y lo que gana se queda en el bote. Con dos personas, juega siempre.
qm-pause = Pausa para negociar
qm-pause-hint = Tras el reparto, antes de conocer a los infractores.
qm-seconds = { $seconds } s
qm-no-pause = No
qm-stake = Capital
qm-stake-hint = Los schmorters con los que empieza cada piloto: { $moneys }.
qm-stake-late = Capital de quien llega
qm-stake-late-hint = Quienes ya corrieron hoy conservan su saldo. Desde la próxima velada vale para todo el mundo.
qm-starter = Quién empieza
qm-starter-next = Sigue: { $name }
qm-starter-draw = Por sorteo
qm-gimmick =
  .a = ¿Quién fue la última persona que chocó contra algo en marcha atrás?
  .b = ¿Quién tiene la multa más reciente por estacionar mal?
  .c = ¿Quién tiene el coche más sucio?
  .d = ¿Quién se quedó sin gasolina hace menos tiempo?
  .e = ¿Quién necesitó más intentos para sacar la licencia?
  .f = ¿Quién olvidó hace menos tiempo dónde había dejado el coche?
  .g = ¿Quién guarda más cosas inútiles en la guantera?
  .h = ¿Quién fue la última persona que discutió con el GPS y perdió?
