op-page-title = Administración · Schmorter Speedway
op-title = Administración
op-password = Contraseña de administración
op-sign-in = Entrar
op-sign-out = Salir
op-stale = Lo que ves aquí puede no estar al día.

op-on-now = En línea
op-count-players = Pilotos
op-count-spectators = Mirando
op-count-races = Carreras
op-count-rooms = Salas
op-server = Servidor
op-version = Versión { $version }
op-started = Se inició { $ago }.
op-server-line =
    { $people ->
        [one] Versión { $version }, iniciado { $ago }, una persona en línea.
       *[other] Versión { $version }, iniciado { $ago }, { $people } personas en línea.
    }
op-no-redis = Perdió el contacto con Redis. Se sigue jugando, más despacio.
op-storage = Almacenamiento
op-health-ok = En orden
op-health-down = No puede guardar jugadas. Revisa el disco o la base de datos.
op-health-lost = Falta el archivo de la base de datos. Reponlo o restaura una copia.
op-health-damaged = La base de datos está dañada. El registro del servidor dice qué hacer.
op-database = { $kind } ocupa { $size }.
op-stored =
    { $rooms ->
        [one] Hay una sala guardada, de un máximo de { $most }.
       *[other] Hay { $rooms } salas guardadas, de un máximo de { $most }.
    }
op-free = El disco tiene { $free } libres.
op-free-low = El disco solo tiene { $free } libres.
op-free-unknown = PostgreSQL no informa de su espacio libre.

op-backups = Copias de seguridad
op-download = Descargar una copia
op-downloading = Creando la copia…
op-downloaded = La copia está en tus descargas.
op-download-private = No la compartas: con ella se pueden calcular las tiradas futuras.
op-unscheduled = No hay copias programadas. Para activarlas, inicia el servidor con { $flag }.
op-schedule =
    { $hours ->
        [one] Cada hora se guarda una copia en { $folder }.
       *[other] Cada { $hours } horas se guarda una copia en { $folder }.
    }
op-rotation =
    { $keep ->
        [one] Solo se conserva la última.
       *[other] Se conservan las { $keep } últimas.
    }
op-last-backup = La última copia se hizo { $ago } y ocupa { $size }.
op-no-backup-yet = Aún no hay ninguna copia.
op-backup-failed = Una copia falló { $ago }. El servidor probará otra vez.

op-notice = Aviso a todas las salas
op-notice-restart = Anunciar un reinicio
op-notice-no-restart = Sin reinicio
op-notice-minutes =
    { $minutes ->
        [one] En un minuto
       *[other] En { $minutes } minutos
    }
op-notice-text = Tu mensaje (opcional)
op-notice-hint = Cada persona lee el aviso de reinicio en su idioma, y tu mensaje tal como lo escribas. El reinicio lo haces tú.
op-notice-empty = Elige un reinicio o escribe algo.
op-notice-send = Enviar a cada sala
op-notice-sent = El aviso está en todas las pantallas.
op-notice-showing = Todas las salas ven esto:
op-notice-withdraw = Retirarlo

op-rooms = Salas
op-search = Código, enlace o nombre
op-show-on = En línea
op-show-all = Todas
op-none-on = Ahora no hay nadie en línea.
op-none-stored = Aquí no hay salas.
op-none-found = Ninguna sala tiene ese código o nombre.
op-still-reading = Aún se están leyendo las salas antiguas: al buscar por nombre puede faltar alguna.
op-found =
    { $rooms ->
        [one] Se muestra una sala.
       *[other] Se muestran { $rooms } salas.
    }
op-club = Club: { $club }
op-phase =
    { $phase ->
        [lobby] En la previa
        [playing] En juego
       *[finished] Terminada
    }
op-damaged = Esta sala está dañada o es de una versión más nueva.
op-last-move = Última jugada { $ago }
op-watching =
    { $spectators ->
       *[other] { $spectators } mirando
    }
op-seat-on = (en línea)
op-seat-bot = (bot)
op-more-seats =
    { $count ->
       *[other] y { $count } más
    }
op-watch = Mirar
op-close = Cerrar y borrar
op-watch-room = Mirar la sala { $code }
op-close-room = Cerrar y borrar la sala { $code }
op-close-title = ¿Borrar la sala { $code }?
op-close-warning = Se avisa a quienes estén dentro, y sus carreras, resultados y chat se borran para siempre. Solo se recupera con una copia de seguridad.
op-close-club = Es el club { $club }. Se borran también todas sus temporadas.
op-closed = La sala { $code } se cerró y se borró.
op-pages = Páginas de salas
op-page = Página { $page }
op-previous = Anterior
op-next = Siguiente
