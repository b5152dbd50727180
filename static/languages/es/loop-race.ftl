lr-car = Coche { $car }
lr-driver-car = { $name } (coche { $car })
lr-cars = { $n ->
    [one] { $n } coche
   *[other] { $n } coches
  }
lr-laps = { $n ->
    [one] { $n } vuelta
   *[other] { $n } vueltas
  }
lr-points = { $n ->
    [one] { $n } pt
   *[other] { $n } pts
  }
lr-field = { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
  }, { $lanes ->
    [one] { $lanes } carril
   *[other] { $lanes } carriles
  }, { $laps ->
    [one] { $laps } vuelta
   *[other] { $laps } vueltas
  } en sentido { $direction ->
    [clockwise] horario
   *[counterclockwise] antihorario
  }, { $blocks ->
    [one] { $blocks } obstáculo
   *[other] { $blocks } obstáculos
  }
lr-spot = fila { $row }, carril { $lane }
lr-spot-line = la línea, carril { $lane }
lr-spot-finish = la meta, carril { $lane }
lr-spot-behind = { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
  } antes de la línea, carril { $lane }
lr-thing-car = el coche { $car }
lr-thing-still = una valla
lr-thing-forward = un cono
lr-thing-sweep = un barril
lr-thing-kerb = el borde

lr-block-still = Valla
lr-block-forward = Cono
lr-block-sweep = Barril
lr-does-still = No se mueve
lr-does-forward = Avanza una fila tras cada ronda
lr-does-sweep = Rueda un carril de lado tras cada ronda, y rebota en el borde o si algo lo frena
lr-block-at = { $block } en fila { $row }, carril { $lane }.
lr-block-heading = { $block } en fila { $row }, carril { $lane }, rumbo a fila { $toRow }, carril { $toLane }.

lr-board = La pista
lr-board-keys = La pista. Arriba avanza, izquierda y derecha giran, abajo deshace, Enter confirma.
lr-zoom-in = Acercar
lr-zoom-out = Alejar
lr-zoom-back = Volver a la acción
lr-sign-line = Salida / meta
lr-sign-first = El 1.º mueve 1
lr-sign-last = Atrás se mueve más
lr-drive-to = Ir a { $spot }
lr-start-from = Salir desde { $spot }
lr-flag-boxed = Sin salida
lr-drivers = Pilotos
lr-running-order = Posiciones
lr-legend = En la pista
lr-lit = Casilla iluminada
lr-lit-does = El coche puede terminar aquí su jugada
lr-lap = Vuelta { $lap }
lr-lap-of = Vuelta { $lap }/{ $laps }
lr-turn = Ronda { $turn }
lr-grid = Parrilla
lr-finish = Meta
lr-order = Orden de juego
lr-motto-placing = Los coches se colocan en este orden.
lr-motto-racing = Cuanto más atrás vas, más avanzas.
lr-card-pick = elige <b>{ $place }.º</b>
lr-card-pick-you = eliges <b>{ $place }.º</b>
lr-card-move = mueve <b>{ $steps }</b>
lr-card-move-you = mueves <b>{ $steps }</b>

lr-final-lap = Última vuelta
lr-photo-finish = ¡Final de foto!
lr-first-home = { $who } estrena la meta
lr-first-home-you = Estrenas la meta
lr-home = { $who } llega en { $place }.ª posición
lr-home-you = Llegas en { $place }.ª posición

lr-this-move = Esta jugada
lr-move-of = Mueve { $name }
lr-move-you = Te toca
lr-title-home = ¡Meta!
lr-title-wait = Agárrate
lr-title-boxed = { $name }: ¡sin salida!
lr-title-boxed-you = ¡Sin salida!
lr-doing = { $doing ->
    [placing] El coche { $car } está en parrilla.
    [towed] El coche { $car } va en la grúa.
    [home] El coche { $car } cruzó la meta.
   *[racing] El coche { $car } va en camino.
  }
lr-doing-you = { $doing ->
    [placing] Estás en parrilla.
    [towed] Vas en la grúa.
    [home] Cruzaste la meta.
   *[racing] Vas en camino.
  }
lr-in-team = El coche { $car } corre con { $team }.
lr-in-team-you = Corres con { $team }.
lr-where = ¿Desde dónde sale el coche { $car }?
lr-where-you = ¿Desde dónde sales?
lr-steps = El coche { $car } va { $steps }.º: justo { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
  }.
lr-steps-you = { $steps }.ª posición: da justo { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
  }.
lr-in-reach = El coche { $car } va { $place }.º: ¡meta a su alcance!
lr-in-reach-you = { $place }.ª posición: ¡meta a tu alcance!
lr-boxed-short = { $count ->
    [one] { $things } solo deja dar { $room } de { $steps } pasos.
   *[other] { $things } solo dejan dar { $room } de { $steps } pasos.
  }
lr-boxed-shut = { $count ->
    [one] { $things } cierra el paso.
   *[other] { $things } cierran el paso.
  }
lr-traffic-short = El tráfico solo deja dar { $room } de { $steps } pasos.
lr-traffic-shut = El tráfico cierra el paso.
lr-back-to-line = Toca volver a la línea.
lr-pick = Elige una casilla con luz.
lr-pick-restart = Elige casilla para repetir.
lr-confirm-drive = Confirma para mover.
lr-confirm-start = Confirma para salir de aquí.
lr-confirm-restart = Confirma para repetir.
lr-confirm = Confirmar
lr-keys = O con teclas: ↑ avanzar, ← → girar, ↓ deshacer, Enter.

lr-held = { $spot }.
lr-held-step = Paso { $step }: { $spot }.
lr-held-ready = Ya puedes confirmar.
lr-held-none = Borrado.
lr-no-steps = No quedan pasos. Enter confirma, y abajo deshace uno.
lr-no-way = No hay paso: { $thing }.
lr-read-field = { $field }. El carril 0 es el más cercano a boxes.
lr-read-to-move = { $who } debe dar { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
  }.
lr-read-to-place = { $who } debe elegir casilla en la parrilla.
lr-read-boxed = No tiene salida.
lr-read-finished = Coche { $car }, { $name }: terminó en { $place }.ª posición, { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }.
lr-read-waiting = Coche { $car }, { $name }: aún no está en la parrilla.
lr-read-car = Coche { $car }, { $name }: { $spot }.
lr-read-car-lap = Coche { $car }, { $name }: { $spot }, vuelta { $lap }.

lr-primer-steps = El primer coche da 1 paso; el segundo, 2; el tercero, 3.
lr-primer-tap = Toca una casilla iluminada para ir. Gana quien llega antes.
lr-primer-block = Un coche sin salida repite la vuelta. ¡A bloquear!
lr-lesson-place = Gana quien llega antes. Toca una casilla iluminada para salir de ahí y confirma.
lr-lesson-move = El primer coche da 1 paso; el segundo, 2, etc. Toca una casilla iluminada para ver el camino.
lr-lesson-lead = En cabeza se va lento. Un paso de lado puede cerrar la puerta a los de atrás.
lr-lesson-block = El coche que no puede dar todos sus pasos repite la vuelta. ¡Tapa los huecos!
lr-lesson-restart = No puedes dar todos los pasos, así que repites la vuelta. Desde atrás se avanza más.

lr-say-drawn = Carrera { $race }. Hecho el sorteo, { $who } elige primero en la parrilla.
lr-say-last-first = Carrera { $race }. Los últimos serán los primeros: { $who } estrena la parrilla.
lr-say-placed =
  .a = { $who } se coloca delante, { $side ->
      [inside] por dentro
      [outside] por fuera
     *[middle] por el centro
    }.
  .b = { $who } entra marcha atrás en primera fila, { $side ->
      [inside] por dentro
      [outside] por fuera
     *[middle] por el centro
    }.
  .c = { $who } se instala en primera fila, { $side ->
      [inside] por dentro
      [outside] por fuera
     *[middle] por el centro
    }.
lr-say-placed-back =
  .a = { $who } se coloca { $rows ->
      [one] { $rows } fila
     *[other] { $rows } filas
    } más atrás, { $side ->
      [inside] por dentro
      [outside] por fuera
     *[middle] por el centro
    }.
  .b = { $who } maniobra con esmero { $rows ->
      [one] { $rows } fila
     *[other] { $rows } filas
    } más atrás, { $side ->
      [inside] por dentro
      [outside] por fuera
     *[middle] por el centro
    }.
  .c = { $who } se instala { $rows ->
      [one] { $rows } fila
     *[other] { $rows } filas
    } más atrás, { $side ->
      [inside] por dentro
      [outside] por fuera
     *[middle] por el centro
    }.
lr-say-green = ¡Luz verde! { $who } abre la marcha, pasito a pasito.
lr-say-leader =
  .a = { $who } lidera y, como premio, baja a 1 paso.
  .b = { $who } se pone en cabeza. Nuestro más sentido pésame.
  .c = Cambio de líder: ahora manda { $who }.
lr-say-trap =
  .a = { $who } mueve { $steps } y le cierra la puerta en las narices a { $victim }.
  .b = { $who } mueve { $steps } y estaciona en doble fila. { $victim } no tiene salida.
  .c = { $who } mueve { $steps } y jura que no vio a { $victim }.
lr-say-pass =
  .a = { $who } mueve { $steps } y { $count ->
      [one] deja atrás a
     *[other] pasa de una vez a
    } { $others }.
  .b = { $who } mueve { $steps } y adelanta a { $others } sin pedir permiso.
  .c = { $who } mueve { $steps } y regala a { $others } una bonita vista de su escape.
  .d = { $who } ve el hueco, mueve { $steps } y supera a { $others }.
  .e = { $who } mueve { $steps } y dice adiós con la mano a { $others }.
  .f = { $who } mueve { $steps } y hace morder el polvo a { $others }.
  .g = { $who } mueve { $steps } y ya solo ve a { $others } por el retrovisor.
lr-say-sideways =
  .a = { $who } mueve { $steps } de lado. Lo llaman estrategia.
  .b = { $who } gasta { $steps ->
      [one] { $steps } paso
     *[other] { $steps } pasos
    } en cambiar de carril y no gana ni un centímetro.
  .c = { $who } mueve { $steps } a lo cangrejo, con un ojo en el retrovisor.
lr-say-held-back =
  .a = { $who } mueve { $steps } y renuncia a { $spare ->
      [one] { $spare } fila
     *[other] { $spare } filas
    }. Aquí hay gato encerrado.
  .b = { $who } levanta el pie: { $steps } pasos para solo { $rows ->
      [one] { $rows } fila
     *[other] { $rows } filas
    }. Algo trama.
lr-say-crawl =
  .a = { $who } mueve 1. Qué lenta y solitaria es la cima.
  .b = { $who } avanza 1, sin miedo a ningún radar.
  .c = { $who } mueve 1 y admira el paisaje.
  .d = { $who } avanza 1, y detrás ya se oyen bocinas.
  .e = { $who } mueve 1, a paso de procesión.
  .f = { $who } da 1 paso. Un caracol le pide que se aparte.
  .g = { $who } avanza 1. Más despacio, y le cobran el estacionamiento.
lr-say-straight =
  .a = { $who } pisa a fondo: { $steps } en línea recta.
  .b = { $who } mueve { $steps } sin tocar el volante.
  .c = { $who } encuentra vía libre y aprovecha los { $steps } pasos.
  .d = { $who } avanza { $steps } como alma que lleva el diablo.
  .e = { $who } traza { $steps } pasos con regla y escuadra.
  .f = { $who } mueve { $steps }, y el GPS no tiene nada que añadir.
  .g = { $who } acelera y se come { $steps } filas de un bocado.
lr-say-weave =
  .a = { $who } zigzaguea { $steps } pasos para ganar { $rows ->
      [one] { $rows } fila
     *[other] { $rows } filas
    }.
  .b = { $side ->
      [outside] { $who } mueve { $steps } y se abre por fuera.
     *[inside] { $who } mueve { $steps } y se cuela por dentro.
    }
  .c = { $who } da { $steps } pasos por la ruta turística.
  .d = { $who } enhebra { $steps } pasos entre el tráfico.
  .e = { $who } mueve { $steps } y cree que los carriles son de adorno.
lr-say-restart =
  .a = { $who } queda sin salida y retrocede { $rows ->
      [one] { $rows } fila
     *[other] { $rows } filas
    }. Saludos de parte de la grúa.
  .b = { $who } no tiene por dónde pasar: { $rows ->
      [one] { $rows } fila
     *[other] { $rows } filas
    } atrás, y a repetir la vuelta.
  .c = { $who } queda sin salida y podrá disfrutar de { $rows ->
      [one] { $rows } fila
     *[other] { $rows } filas
    } por segunda vez.
lr-say-stuck =
  .a = { $who } queda sin salida, pero no tenía nada que perder.
  .b = { $who } queda sin salida: mucho ruido y pocas nueces.
lr-say-lap =
  .a = { $who } completa la vuelta { $lap }; le { $left ->
      [one] falta
     *[other] faltan
    } { $left }.
  .b = { $who } ya tiene la vuelta { $lap } en el bolsillo.
lr-say-won =
  .a = ¡Bandera a cuadros para { $who }! Gana y suma { $points ->
      [one] { $points } punto
     *[other] { $points } puntos
    }.
  .b = ¡{ $who } cruza la meta antes que nadie y suma { $points ->
      [one] { $points } punto
     *[other] { $points } puntos
    }!
lr-say-home =
  .a = { $who } llega en { $place }.ª posición y suma { $points ->
      [one] { $points } punto
     *[other] { $points } puntos
    }.
  .b = { $who } cruza la meta en { $place }.ª posición: { $points ->
      [one] { $points } punto
     *[other] { $points } puntos
    }.
lr-say-last =
  .a = { $who } cierra el desfile en { $place }.ª posición y suma { $points ->
      [one] { $points } punto
     *[other] { $points } puntos
    }.
  .b = { $who } queda en { $place }.ª posición, suma { $points ->
      [one] { $points } punto
     *[other] { $points } puntos
    } y apaga la luz al salir.
lr-say-time = Los comisarios quieren cenar. { $who } queda en { $place }.ª posición y suma { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }.
lr-say-blocks =
  .a = Las obras avanzan, aunque parezca mentira.
  .b = Los obstáculos se mueven. El que avisa no es traidor.
  .c = Ojo con los obstáculos: cambiaron de lugar.
lr-say-scored = { $team } gana la carrera con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }.
lr-say-called-off = Bandera roja: se anula la carrera.

lr-next-field = La próxima pista
lr-summary = { $field }, { $cars ->
    [one] { $cars } coche
   *[other] { $cars } coches
  }.
lr-edit = Editar la pista
lr-cars-each = Coches por piloto
lr-cars-each-hint = En Auto, dos si juegan hasta tres personas; si no, uno.
lr-auto = Auto
lr-last-first = Los últimos eligen primero
lr-last-first-hint = Desde la segunda carrera, en vez de sortear la parrilla.
lr-teams = Equipos
lr-teams-hint = Un equipo suma los puntos de sus coches: bloquea para los tuyos.
lr-line-ups = Alineaciones
lr-team-of = Equipo de { $name }
lr-no-team = Sin equipo
lr-team = Equipo { $name }
lr-team-nitro = Nitro
lr-team-diesel = Diésel
lr-team-turbo = Turbo
lr-team-rust = Óxido
lr-team-chrome = Cromo
lr-team-handbrake = Frenazo

refused-too-many-cars = Serían { $cars } coches, y caben { $most }. Pon menos por piloto.
refused-too-few-rows = { $cars } coches necesitan una pista de al menos { $rows } filas.
refused-block-off-field = El obstáculo de la fila { $row }, carril { $lane }, queda fuera de la pista, que tiene filas de 0 a { $last_row } y carriles de 0 a { $last_lane }.
refused-two-blocks = Hay dos obstáculos en la fila { $row }, carril { $lane }. Solo cabe uno.
refused-block-on-grid = El obstáculo de la fila { $row }, carril { $lane }, está en la parrilla de { $cars } coches. Muévelo.
refused-road-shut = La pista está cortada en la fila { $row }. Deja paso a los coches.
lr-warning-crowded = Con { $cars } coches en { $lanes } carriles, casi todo es suerte. Añade un carril.
lr-warning-no-blocks = Sin obstáculos pasa poca cosa. Pon uno.
lr-warning-unequal-teams = Los equipos son desiguales, y más coches suman más puntos.
lr-warning-one-team = Todo el mundo está en el mismo equipo, que parte como favorito.
lr-mend-blocks = Quitar obstáculos que no caben
lr-mend-cars = Correr con { $cars ->
    [one] { $cars } coche
   *[other] { $cars } coches
  } por piloto
lr-mend-rows = Correr con { $cars ->
    [one] { $cars } coche
   *[other] { $cars } coches
  } por piloto y { $rows } filas

lr-result = Resultado
lr-called-off = Carrera anulada
lr-wins = { $team } gana la carrera { $race }
lr-wins-you = Ganas la carrera { $race }
lr-came-you = Llegaste en { $place }.ª posición: { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }.
lr-came-team = Tu equipo quedó { $place }.º, con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }.
lr-review = Preguntar al coach
lr-new-field = La próxima, en otra pista
lr-level-race = Empate a puntos: decide el mejor coche.
lr-level-wins = Empate a puntos: deciden las victorias.
lr-level-last = Empate a puntos y a victorias: decide la última carrera.
lr-evening-whole = Toda la velada
lr-evening-so-far = Así va la velada
lr-by-car = Coche a coche
lr-column-race = Carrera
lr-column-total = Total
lr-chart-points = Puntos, carrera a carrera
lr-chart-places = Posiciones, ronda a ronda
lr-chart-moves = Jugadas
lr-chart-car = { $name } #{ $car }

lr-awards = Premios
lr-award-traps = Muro con Ruedas
lr-award-traps-for = Encerró a { $n ->
    [one] { $n } rival
   *[other] { $n } rivales
  }
lr-award-passes = Sin Frenos
lr-award-passes-for = { $n ->
    [one] { $n } adelantamiento
   *[other] { $n } adelantamientos
  }
lr-award-led = Paseo de Domingo
lr-award-led-for = { $n ->
    [one] { $n } ronda
   *[other] { $n } rondas
  } en cabeza
lr-award-restarts = Ruta Turística
lr-award-restarts-for = { $n ->
    [one] { $n } vuelta repetida
   *[other] { $n } vueltas repetidas
  }

lr-take-back = Deshacer jugada
lr-taken-back = Jugada deshecha
lr-say-asked = { $name } pide deshacer una jugada.
lr-say-refused = { $by } dice que no, y la jugada vale.
lr-say-withdrawn = { $name } lo piensa mejor y deja la jugada.
lr-say-lapsed = No hubo acuerdo a tiempo, así que la jugada vale.
lr-say-played-on = La carrera siguió, así que no se deshace nada.
lr-say-taken-back =
  .a = { $name } deshace una jugada. Aquí no ha pasado nada.
  .b = { $name } encuentra la marcha atrás y deshace una jugada.
  .c = { $name } deshace una jugada. Los comisarios dormían la siesta.
lr-next-level = { $level ->
    [hard] Sube de nivel: bots difíciles
   *[normal] Sube de nivel: bots normales
  }
