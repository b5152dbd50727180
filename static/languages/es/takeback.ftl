takeback-title = ¿Deshacer tu jugada?
takeback-bots = Los bots siempre aceptan, aunque quizá no repitan la misma jugada.
takeback-people = Todas las demás personas de la carrera deben aceptar. También se deshacen las jugadas posteriores.
takeback-ask = Deshacer
takeback-ask-others = Pedirlo al resto
takeback-ask-for = Pedir por { $name }

takeback-asked = ¿Se deshace?
takeback-question = { $moves ->
    [one] { $name } pide deshacer la última jugada.
   *[other] { $name } pide deshacer una jugada. En total se deshacen { $moves }.
  }
takeback-waiting = { $count ->
    [one] Falta que acepte { $names }.
   *[other] Falta que acepten { $names }.
  }
takeback-no = No
takeback-yes = Aceptar
takeback-withdraw = Mejor no

refused-takeback-game = En este juego no se deshacen jugadas.
refused-takeback-betting = En una sala con apuestas no se deshacen jugadas.
refused-takeback-open = Ya hay una petición de deshacer esperando respuesta.
refused-takeback-no-move = No tienes ninguna jugada que deshacer.
refused-takeback-too-often = Ya lo pediste bastante en esta carrera.
refused-not-asked = Ninguna petición de deshacer espera tu respuesta.
refused-no-weaker-bot = Aquí no hay bots por debajo de ese nivel.
