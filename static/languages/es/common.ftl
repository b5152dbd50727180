game-title =
    { $game ->
        [quarter-mile] Cuarto de Milla
        [loop-race] Gran Óvalo
       *[other] { $game }
    }
game-blurb =
    { $game ->
        [quarter-mile] Once coches y dos dados. Ten la carta del ganador y el bote es tuyo.
        [loop-race] Sin dados. Quien lidera avanza menos, y la gracia está en bloquear.
       *[other] Un juego de mesa de carreras.
    }
game-rules = Reglas de { $title }

place = { $place }.º
two-sentences = { $first } { $second }
list-comma = { ", " }
you = Tú
someone = Alguien

close = Cerrar
cancel = Cancelar
done = Listo
undo = Deshacer
got-it = De acuerdo
step-less = { $label }: menos
step-more = { $label }: más

unreachable = El circuito no responde. Revisa tu conexión y prueba otra vez.
signed-out = Tu sesión caducó. Recarga para iniciarla otra vez; no pierdes tu lugar.
tapping-blindly = Suelta el acelerador. Espera un momento y toca.
part-missing = Parte de la página se perdió por el camino. Recárgala; no pierdes tu lugar.
language-picker = Idioma
language-missing = Ese idioma no llegó. Revisa tu conexión y prueba otra vez.

share-link = Enlace
share-qr = Código QR del enlace
share-copy = Copiar enlace
share-copied = Enlace copiado.
share-by-hand = El enlace está seleccionado: cópialo a mano.
