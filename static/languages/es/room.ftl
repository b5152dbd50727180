home-link = Inicio de Schmorter Speedway
top-room = Sala
rules = Reglas
menu = Menú
mute = Silenciar
unmute = Activar sonido
crowd-count = { $count } mirando
notices = Avisos

attention =
    { $call ->
       *[yours] Te toca
        [theirs] Le toca a { $who }
        [seat] Tienes asiento
    }
attention-said =
    { $call ->
       *[yours] Te toca.
        [theirs] Le toca a { $who }.
        [seat] Tienes asiento.
    }

join-invites = { $host } te invita a correr
join-drivers =
    { $count ->
        [one] { $count } piloto en la sala { $code }
       *[other] { $count } pilotos en la sala { $code }
    }
join-locked = Quien organiza cerró esta sala. Aún puedes mirar.
join-full = No quedan asientos. Aún puedes mirar.
join-full-queue = No quedan asientos. Entra y haz cola para el próximo libre.
join-racing = Hay una carrera en curso. Entra ya y corres la próxima.
join-your-name = Tu nombre
join-their-name = Su nombre
join = Entrar
join-add = Añadir
join-watch = Solo mirar
join-have-seat = Ya tengo asiento
take-seat = Tomar asiento
add-player = Añadir piloto aquí
numbered = Ya hay un nombre parecido a { $typed }, así que eres { $name }.
numbered-ghost = Ese nombre es del Piloto Fantasma, así que eres { $name }.
numbered-keep = Dejar este nombre
numbered-change = Cambiar

lobby-tonight = La carrera de hoy
lobby-set-up = Ajustes de la sala
lobby-all-options = Más opciones
lobby-open-seat = Asiento libre
lobby-start = Empezar
lobby-needs-two =
    { $way ->
       *[friend] Hacen falta dos: invita a alguien o añade un bot.
        [crowd] Hacen falta dos: invita al público o añade un bot.
        [here] Hacen falta dos: añade a alguien aquí, o un bot.
    }
show-on-tv = Ver en una TV
switch-game = Pasar a { $title }
switch-game-sure = ¿Pasar a { $title }?
switch-game-final = Esta clasificación será la final. Nadie pierde su asiento.
switch-game-yes = Cambiar
play-again = Volver a jugar
host-picks-next = { $host } elige qué sigue
last-result = Último resultado
last-standings = Última clasificación final

invite-label = Invitación
invite-friends = Invita a tu gente
invite-code = Código de sala
invite-how = Que escaneen el QR o escriban el código.
invite-local = Este enlace solo se abre en este equipo.
invite-local-how = Los teléfonos no pueden usar esta dirección. Para quienes estén en tu wifi, inicia el servidor con { $lan }; detrás de un proxy, usa { $url }.
invite-locked = La sala está cerrada: quien llegue solo puede mirar.

roster-title = La parrilla
roster-tally = { $taken }/{ $seats }
players = Pilotos
queue = Cola
roster-add-bot = Añadir bot
roster-remove = Quitar a { $who }
roster-seat = Asiento de { $who }
roster-look = Color y ficha de { $who }
bot-title = Añadir un bot
bot-easy = Fácil
bot-easy-hint = Todavía va a la autoescuela.
bot-normal = Normal
bot-normal-hint = Conoce la pista y juega sin trucos.
bot-hard = Difícil
bot-hard-hint = Piensa antes de mover, y va en serio.

garage = Color y ficha
garage-colour = Color
garage-piece = Ficha
colour-name =
    { $colour ->
        [1] Cielo
        [2] Naranja
        [3] Verde
        [4] Rosa
        [5] Arena
        [6] Azul
        [7] Ámbar
        [8] Violeta
        [9] Lima
        [10] Mora
        [11] Hielo
       *[12] Plata
    }
piece-name =
    { $piece ->
       *[car] Bólido
        [coin] Moneda
        [eraser] Goma
        [toy] Patito
    }

presets = Modos
preset-friends = Amigos
preset-friends-hint = Un teléfono por persona, cuatro carreras y un reloj que juega por quien se duerme.
preset-family = Familia
preset-family-hint = Un dispositivo de mano en mano, una carrera corta y sin reloj.
preset-night = Gran noche
preset-night-hint = Con público y pantalla grande. Todo el mundo apuesta dinero de juguete y pilota por turnos.
preset-pub = Bar
preset-pub-hint = Organizas en una TV, sin jugar. El público hace cola para correr.
preset-own =
    { $races ->
        [0] A tu gusto: carreras sin límite, { $time } por turno.
        [one] A tu gusto: { $races } carrera, { $time } por turno.
       *[other] A tu gusto: { $races } carreras, { $time } por turno.
    }
preset-own-no-clock =
    { $races ->
        [0] A tu gusto: carreras sin límite, sin reloj.
        [one] A tu gusto: { $races } carrera, sin reloj.
       *[other] A tu gusto: { $races } carreras, sin reloj.
    }
option-seconds = { $seconds } s
option-minutes = { $minutes } min
option-no-clock = No
option-any-races = Libre
option-evening = La velada
option-clock = Reloj de turno
option-clock-hint = Si se agota, ese turno se juega por ti.
option-pace = Pausa de bots
option-pace-hint = Cuánto tarda un bot en su turno.
option-chat-hint = Quienes juegan pueden escribir a la sala.
option-races = Carreras
option-races-hint = Después, la clasificación final.
option-races-extra = Si nadie cobra, la carrera no cuenta.
option-seats = Asientos
option-seats-hint = El resto mira.
option-queue-hint = El público hace cola por los asientos que se liberen.
option-host-plays = Organizar y jugar
option-host-plays-hint = Si no, quien organiza solo dirige la sala, y nadie toma su relevo.
option-one-device = Un dispositivo
option-one-device-hint = Se juega en la pantalla de quien organiza.
options-later = Lo demás se cambia entre carreras.

menu-title = Sala { $code }
menu-players-watched = Pilotos, { $count } mirando
menu-read-board = Leer el tablero
menu-board = El tablero
menu-nothing-told = Nada todavía.
menu-replays = Repeticiones
menu-results = Resultados
menu-make-club = Fundar un club
menu-home = Inicio
menu-host = Organización
menu-play-for = Jugar este turno por { $who }
menu-play-for-someone = Jugar este turno por alguien
menu-pause = Pausa
resume = Seguir
menu-lock = Cerrar la sala
menu-unlock = Abrir la sala
menu-sound = Sonido
menu-caller = Narración
menu-caller-hint = Cuenta la carrera en voz alta.
menu-glue = Pegar las ruedas
menu-glue-hint = Sin animaciones en esta pantalla.
rules-fetching = Buscando el reglamento…
rules-missing = El reglamento no llegó. Revisa tu conexión y ábrelo otra vez.

seat-rename = Cambiar nombre
seat-move = Pasar a otro dispositivo
seat-move-how = Abre esto en el otro dispositivo. Sirve una vez; quien lo abra pilota en este asiento.
seat-leave = Salir de la sala
seat-leave-queue = Salir de la cola
seat-roll-for-me = Tirar por mí
seat-roll-for = Tirar por { $who }
seat-roll-hint = Los dados se tiran solos. Tú negocias y miras.
seat-stand-in = Poner un bot suplente
seat-hand-back = Devolver asiento perdido
seat-hand-back-title = Devolver el asiento
seat-hand-back-how = Dale esto solo a { $who }. Sirve una vez; quien lo abra pilota en ese asiento.
seat-make-host = Que organice
seat-make-host-sure = ¿Dejar que organice { $who }?
seat-swap = Aquí quien organiza no corre. Así que { $who } descansa y tú corres en su lugar.
seat-swap-next = Aquí quien organiza no corre. Así que, desde la próxima carrera, { $who } descansa y tú corres en su lugar.
seat-swap-yes = Intercambiar
seat-host-moved = { $who } está en otro dispositivo, y el papel de organizar no pasa allí por sí solo.
seat-host-away = Organiza { $who }. Tú te encargas hasta que vuelva.
seat-remove = Sacar de la sala
seat-remove-sure = ¿Sacar a { $who }?
seat-remove-means = Pierde su asiento, pero puede mirar. Para que no vuelva a entrar, cierra la sala.
seat-remove-yes = Sacar

news-renamed =
    { $whose ->
       *[yours] Quien organiza cambió tu nombre a { $name }.
        [theirs] Quien organiza cambió el nombre de { $who } a { $name }.
    }
news-kicked =
    { $whose ->
       *[yours] Quien organiza te quitó el asiento.
        [theirs] Quien organiza le quitó el asiento a { $who }.
    }
news-given-up =
    { $whose ->
       *[yours] Otro dispositivo renunció a tu asiento.
        [theirs] Otro dispositivo renunció al asiento de { $who }.
    }
news-stand-in =
    { $whose ->
       *[yours] Un bot pilota por ti.
        [theirs] Un bot pilota por { $who }.
    }
news-seat-gone = Ya no tienes asiento aquí.
news-seated =
    { $race ->
        [this] ¡Se liberó un asiento! Entras ya en esta carrera.
       *[next] ¡Se liberó un asiento! Corres la próxima carrera.
    }
news-seated-clock =
    { $race ->
        [this] ¡Se liberó un asiento! Entras ya en esta carrera, con { $seconds } segundos por turno.
       *[next] ¡Se liberó un asiento! Corres la próxima carrera, con { $seconds } segundos por turno.
    }

strip-watching =
    { $others ->
        [0] Estás mirando
        [one] Miras con { $others } persona más
       *[other] Miras con { $others } personas más
    }
strip-queue-up = Hacer cola
strip-lost-seat = ¿Tenías asiento?
strip-queued = Tienes el puesto { $place } en la cola
strip-running = Organizas la sala
strip-next-race = Entras en la próxima carrera
strip-turn = Le toca a { $who }
strip-playing-as = Juegas como { $who }
strip-switch = Cambiar piloto
strip-switch-title = ¿Quién tiene el dispositivo?
strip-back = Ya volví
strip-paused = En pausa: relojes y bots esperan.
strip-away = { $who } no está.
strip-play-for = Jugar su turno
strip-send-bot = Poner un bot

chat = Chat
chat-unread = Chat, { $count } sin leer
chat-messages = Mensajes
chat-message = Mensaje
chat-send = Enviar
chat-empty = Por ahora, silencio en la radio.
chat-earlier = Mensajes anteriores
chat-off = Quien organiza desactivó el chat.
chat-needs-seat = Toma asiento para escribir.
chat-queueing = Podrás escribir cuando tengas asiento.
