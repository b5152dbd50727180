replay-title = Repetición
replay-back = Volver a la sala
replay-race = Carrera
replay-listed = { $state ->
    [running] { $race } · { $game } (en curso)
    [off] { $race } · { $game } (anulada)
   *[done] { $race } · { $game }
}

replay-caught-up = Ya estás al día con la carrera.
replay-empty-title = Aún no hay repeticiones
replay-empty = Corre una carrera y aquí estará cada jugada.
replay-to-room = Ir a la sala
replay-no-such-race = { $evening ->
    [0] Esta sala no tiene carrera { $asked }. Aquí va la carrera { $number }.
   *[other] Esta sala no tiene carrera { $asked }. Aquí va la carrera { $number } de la velada { $evening }.
}
replay-jammed = Se atascó la cinta
replay-retry = Reintentar
replay-link-opens = { $evening ->
    [0] Abre la carrera { $number } en la jugada { $move }.
   *[other] Abre la carrera { $number } de la velada { $evening } en la jugada { $move }.
}

replay-moment = Momento
replay-move = Jugada { $move } de { $last }
replay-rewind = Al principio
replay-step-back = Retroceder
replay-step = Avanzar
replay-pause = Pausa
replay-play = Reproducir
replay-fetch = Cargar las últimas jugadas
replay-speed = Velocidad: { $speed }×
replay-chart = Gráfico

replay-link = Enlace a este momento
replay-read = Leer el tablero
replay-board = El tablero
replay-mute = Silenciar

replay-keys = Teclas
replay-key-play = <b>Espacio</b> reproduce y pausa
replay-key-step = <b>←</b> <b>→</b> una jugada; diez con <b>Mayús</b>
replay-key-ends = <b>Inicio</b> <b>Fin</b> van a la salida y a la meta
