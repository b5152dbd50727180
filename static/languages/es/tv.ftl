tv-watching = { $count } mirando
tv-paused = En pausa
tv-host-picks = { $name } elige qué sigue
tv-host-starts = { $name } dará la salida
tv-turn = Le toca a { $name }
tv-turn-away = Le toca a { $name } (ausente)

tv-invitation = Invitación
tv-scan-join = Escanea y entra
tv-scan-play = Escanea y juega
tv-scan-queue = Escanea y espera
tv-scan-watch = Escanea y mira
tv-code = Código de sala
tv-qr = Código QR del enlace
tv-local-only = Los teléfonos no pueden usar esta dirección. Inicia el servidor con { $lan }, o usa { $url }.

tv-grid = En la parrilla
tv-free-seat = Asiento libre
tv-tonight = La carrera de hoy

tv-next-up = Siguen
tv-queue = Cola
tv-more = y { $count } más
tv-favourites = La grada va con

tv-sound = Sonido
tv-caller = Narración
