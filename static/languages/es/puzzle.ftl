pz-title = Reto diario
pz-page-title = El reto diario de Schmorter Speedway
pz-page-about = Cruza la meta antes que nadie, hagan lo que hagan. Cada día, un nuevo reto de Gran Óvalo.
pz-task-label = Tu misión
pz-home = Inicio
pz-menu = Menú
pz-read-board = Leer el tablero
pz-sound = Sonido
pz-glue = Pegar las ruedas
pz-glue-hint = Sin animaciones en esta pantalla.
pz-rookie = Debutante
pz-missing = Aquí no hay reto

pz-task = Cruza la meta antes que nadie en { $moves } jugadas, hagan lo que hagan.
pz-right =
    { $moves ->
        [one] ¡Eso es! Falta una jugada.
       *[other] ¡Eso es! Faltan { $moves } jugadas.
    }
pz-hinted = El camino está marcado en el tablero. Confirma para seguirlo.
pz-progress = Jugadas hechas: { $made } de { $moves }
pz-hint = Ayuda
pz-watch-again = Ver otra vez
pz-play-again = Volver a jugar

pz-wrong = Casi
pz-watch = Mira cómo responden los demás.
pz-beaten = Otro coche llega antes a la meta.
pz-boxed-in = Quedas sin salida y repites la vuelta.
pz-out-of-moves = Gastaste tus { $moves } jugadas sin llegar a la meta.
pz-retry = Reintentar
pz-solved = ¡Resuelto!
pz-share = Compartir
pz-next-lesson = Siguiente
pz-to-puzzle = Al reto

pz-result-tries =
    { $tries ->
        [1] Resuelto a la primera.
       *[other] Resuelto en { $tries } intentos.
    }
pz-result-hints =
    { $hints ->
        [one] Una ayuda.
       *[other] { $hints } ayudas.
    }
pz-result-streak =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
pz-share-heading = Tu resultado
pz-share-title = Reto de Schmorter Speedway, { $day }: gana en { $moves } jugadas
pz-copy = Copiar
pz-send = Enviar
pz-copied = Resultado copiado.
pz-copy-by-hand = El resultado está seleccionado: cópialo a mano.

pz-archive = Retos anteriores
pz-archive-about =
    { $days ->
        [0] Los retos se complican hacia el fin de semana. Resuelve el de hoy y empieza una racha.
        [one] Los retos se complican hacia el fin de semana. Tu racha es de { $days } día.
       *[other] Los retos se complican hacia el fin de semana. Tu racha es de { $days } días.
    }
pz-today = Hoy
pz-archive-solved = Resuelto
pz-archive-tried = Intentado
pz-archive-earlier = Semana anterior
pz-archive-later = Semana siguiente
pz-archive-date = Ir a una fecha

pz-lessons = Lecciones
pz-lessons-offer = ¿Primera vez en Gran Óvalo? Tres lecciones de un minuto te enseñan todo.
pz-lessons-start = Empezar
pz-lessons-skip = Ahora no
pz-lesson-of = Lección { $lesson } de { $lessons }
pz-lesson-finish = Ahora cruza la meta.
pz-steps = Pasos exactos
pz-steps-first = El primer coche da 1 paso; el segundo, justo 2. De lado también cuenta. Toca una casilla iluminada para seguir en 2.ª posición.
pz-steps-second = Sigues en 2.ª posición: otros 2 pasos. Ponte a la par: en la misma fila, va antes el coche más cercano al centro.
pz-steps-moral = Quédate atrás para conservar tus pasos y adelanta al final.
pz-blocking = Bloquear
pz-blocking-first = Vas en cabeza, así que solo das 1 paso. Dos rivales se acercan rápido: crúzate en su camino.
pz-blocking-second = El más rápido tuvo que rodearte. Ahora vas en 2.ª posición, con 2 pasos: cruza la meta.
pz-blocking-moral = Ningún coche atraviesa a otro. A veces, mejor de lado que de frente.
pz-boxing = Encerrar
pz-boxing-first = El coche que no puede dar todos sus pasos repite la vuelta. Deja sin salida al que llevas detrás.
pz-boxing-second = ¡Sin salida, y la grúa lo devuelve a la línea! Ahora, rumbo a la meta.
pz-boxing-moral = Las vallas son tus amigas. Cuidado, que no te lo hagan a ti.

refused-bad-date = Eso no es una fecha. Escribe año, mes y día, como en 2026-12-25.
refused-puzzle-not-out = El reto de ese día aún no ha salido.
refused-try-over = Ese intento terminó tras la jugada { $move }.
refused-try-spot = El coche no puede terminar ahí la jugada { $move }.
