co-title = Análisis de la carrera { $race }
co-working = El coach está repasando la carrera. Tarda unos segundos.
co-again = Reintentar

co-whose = Errores de quién
co-driver =
    { $count ->
        [0] { $name }: sin errores claros
        [one] { $name }: { $count } error
       *[other] { $name }: { $count } errores
    }
co-back = Momento anterior
co-next = Momento siguiente
co-deciding = La jugada decisiva
co-mistake = Error { $number } de { $count }
co-clean = El coach no vio ninguna jugada de { $name } con una casilla claramente mejor.

co-car = { $name } (coche { $number })
co-when = Ronda { $turn } · { $car }
co-when-grid = En la parrilla · { $car }
co-swing = Las opciones estimadas de { $winner }, que ganó, pasaron de { $before } a { $after }.
co-blameless = El coach no vio una casilla claramente mejor para esta jugada.
co-cost = Opciones estimadas de ganar: { $better } desde la mejor casilla, { $taken } desde la elegida.
co-under = menos de { $percent }
co-over = más de { $percent }
co-board = La pista antes de la jugada
co-taken = Casilla elegida
co-better = Mejor casilla
co-spot = Fila { $row }, carril { $lane }.

co-why-finishes = El coche podía haber cruzado la meta.
co-why-boxed_next = En la mejor casilla, es menos probable que el coche quede sin salida en su próxima jugada.
co-why-boxed_later = Desde la mejor casilla, es menos probable que el coche quede sin salida más adelante.
co-why-boxes_rival = Con el coche en la mejor casilla, es más probable que { $car } quede sin salida enseguida.
co-why-rival_later = Con el coche en la mejor casilla, es más probable que { $car } quede sin salida más adelante.
co-why-boxes_mate = La casilla elegida hizo más probable que { $car }, del mismo equipo, quedara sin salida.
co-why-more_steps = Desde la mejor casilla, es probable que el coche vaya más atrás en la próxima ronda y tenga más pasos.
co-why-moves_sooner = Desde la mejor casilla, es probable que el coche mueva antes en la próxima ronda.
co-why-mate_steps = Es probable que la mejor casilla dé más pasos a { $car }, del mismo equipo, en la próxima ronda.
co-why-rival_steps = Es probable que la mejor casilla deje a { $car } con menos pasos en la próxima ronda.
co-why-blocks_rival = Es probable que la mejor casilla obligue a { $car } a gastar pasos de lado.
co-why-open_road = Es probable que la mejor casilla tenga el camino más despejado, con menos pasos de lado.
co-why-frees_mate = Es probable que la mejor casilla despeje el camino a { $car }, del mismo equipo.
co-why-further =
    { $rows ->
        [one] La mejor casilla está { $rows } fila más adelante.
       *[other] La mejor casilla está { $rows } filas más adelante.
    }
co-why-wins_more = No hay un motivo claro, pero al simular la carrera desde la mejor casilla se gana más veces.

co-chances = Opciones estimadas de ganar
co-chances-cars = Opciones estimadas de cada coche de llegar primero
co-strip = Al principio, { $start }; como máximo, { $best }, en la ronda { $turn }.
co-estimates = Cada gráfico va de la parrilla a la meta. Los puntos son errores, y las cifras son las de la línea discontinua: justo después de la jugada mostrada. Son estimaciones: tras una jugada, la carrera se simula { $count } veces con pilotos que casi siempre avanzan al máximo.

refused-review-too-early = El coach espera a que termine la carrera.
refused-no-review-game = El coach no tiene nada que decir de este juego.
refused-no-review-called-off = Esa carrera se anuló, así que no tiene análisis.
refused-review-failed = El coach perdió el hilo. Prueba otra vez en un momento.
