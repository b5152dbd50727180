lr-ed-title = La pista
lr-ed-canvas = Editor de pistas
lr-ed-keys = La pista. Las flechas eligen una casilla; Enter pone o quita un obstáculo.
lr-ed-spot = Fila { $row }, carril { $lane }.
lr-ed-removed = Obstáculo quitado.
lr-ed-on-grid = De ahí salen los coches. Ponlo más adelante.
lr-ed-fell-off = { $n ->
    [one] { $n } obstáculo quedó
   *[other] { $n } obstáculos quedaron
  } fuera al reducir la pista.
lr-ed-kinds = Tipo de obstáculo
lr-ed-tap = Toca una casilla para poner un obstáculo, y otra vez para quitarlo.
lr-ed-still = Una valla no se mueve.
lr-ed-forward = Un cono avanza una fila tras cada ronda.
lr-ed-sweep = Un barril rueda un carril de lado tras cada ronda, y rebota en el borde o si algo lo frena.
lr-ed-rows = Filas
lr-ed-rows-hint = El largo de una vuelta.
lr-ed-lanes = Carriles
lr-ed-lanes-hint = Menos carriles, más bloqueos.
lr-ed-laps = Vueltas
lr-ed-laps-hint = Una vuelta hecha nunca se pierde.
lr-ed-direction-hint = Solo cambia el dibujo.
lr-ed-ready = Pistas listas
lr-ed-ready-hint = Elige una pista o crea la tuya.

lr-about-club-circuit = La clásica: una o dos vallas a media vuelta, y más carriles si hay más coches.
lr-about-chicane = Hacia fuera y hacia dentro. Suele ganar quien pilota mejor.
lr-about-needles-eye = Un solo hueco, para un solo coche. La pole es una maldición.
lr-about-road-works = Los conos avanzan contigo. Tranquila: se repite poco.
lr-about-barrel-run = Los barriles cruzan la pista. Te tocará repetir.
lr-about-go-karts = Dos vueltas cortas, y el liderato cambia sin parar.
lr-about-grand-prix = Larga y ancha, con un poco de todo. Para mucha gente.

lr-ed-scatter = Al azar
lr-ed-clear = Vaciar
lr-ed-save = Guardar
lr-ed-print = Imprimir
lr-ed-size = Tamaño y vueltas
