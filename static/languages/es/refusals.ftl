refused-no-race = No hay carrera en curso. La inicia quien organiza.
refused-text-far-too-long = Ese texto es demasiado largo.
refused-stale-turn = Ese turno ya se jugó.
refused-not-host = Eso solo puede hacerlo quien organiza.
refused-not-seated = Eso es para quienes juegan. Tendrás asiento cuando se libere uno.
refused-nothing-to-play = Ahora no hay ningún turno que el servidor pueda jugar.
refused-race-under-way = Eso tiene que esperar al final de esta carrera.
refused-evening-over = Esta velada terminó. Empieza otra partida para volver a correr.
refused-race-already-run = La carrera { $run } ya se corrió. Pon { $least } o más, o termina la velada.
refused-too-few-players = Para correr hacen falta dos. Invita a alguien o añade un bot.
refused-starter-outside = Quien empieza debe estar en la carrera.
refused-evening-not-begun = La velada aún no ha empezado.
refused-undo-too-late = Solo se puede deshacer una tirada anotada a mano, y antes de que pase nada más.
refused-seat-in-use = { $name } está aquí ahora. Usa allí «Pasar a otro dispositivo».
refused-not-voucher = Otra persona tiene que confirmar si es { $name }.
refused-no-handover = Este asiento no ha pasado a otro dispositivo en esta velada.
refused-unknown-seat = Nadie tiene ese asiento. Quizá ya se fue.
refused-bad-seat = { $name } es un bot, y eso es para personas.
refused-no-other-host = No hay nadie más que pueda organizar.
refused-host-only-away = { $name } organiza, y solo está ausente. Nadie más puede tocar ese asiento.
refused-never-left = Nunca te fuiste: el asiento es tuyo.
refused-nothing-to-pause = No hay carrera que pausar.
refused-chat-off = Quien organiza desactivó el chat.
refused-bad-text = Primero escribe algo.
refused-bad-name = Escribe un nombre, para que los demás sepan quién los adelanta.
refused-same-name = Así el nombre sigue siendo { $name }. Prueba uno que nadie más tenga.
refused-rename-not-host = Solo quien organiza puede cambiar el nombre de otra persona.
refused-unknown-fan = Nadie en la grada tiene ese id.
refused-bad-pass = Ese enlace ya se usó o se reemplazó. Pide uno nuevo.
refused-room-full = Los { $seats } asientos están ocupados. Aún hay lugar para mirar.
refused-room-locked = Quien organiza cerró esta sala. Aún puedes mirar.
refused-seat-gone = Ese asiento ya no existe. Entra de nuevo para tener otro.
refused-too-few-seats = No quedarían asientos para las { $players } personas que juegan.
refused-kick-self = No puedes expulsarte. Mejor sal de la sala.
refused-link-not-host = Solo quien organiza puede crear un enlace al asiento de otra persona.
refused-colour-taken = Ese color es de { $name }. Elige otro.
refused-undo-changed = Algo acaba de cambiar de manos, y también se desharía. Revísalo.
refused-name-too-long = Ese nombre es muy largo. Usa { $most } caracteres como máximo.
refused-line-too-long = Ese mensaje es muy largo. Usa { $most } caracteres como máximo.
refused-bad-option = La opción «{ $option }» no admite ese valor.
refused-option-range = La opción «{ $option }» debe ser un número entero de { $low } a { $high }.
refused-option-seconds = La opción «{ $option }» debe ser de { $low } a { $high } segundos.
refused-option-text = La opción «{ $option }» admite un texto de 1 a { $most } caracteres.
refused-nothing-to-undo = Ahora no hay ninguna tirada que se pueda deshacer.

refused-must-move = Este coche tiene salida, y si puede moverse, debe hacerlo.
refused-bad-spot = El coche no puede ir ahí. Elige una casilla iluminada.
refused-must-place = La carrera no ha empezado. Primero pon tu coche en la parrilla.
refused-must-restart = Este coche no tiene salida. Elige desde qué casilla repite la vuelta.
refused-not-your-move = Le toca a { $name }.
refused-bad-path = Un camino se compone de F (adelante), I (adentro) y O (afuera).
refused-path-length = Ese camino tiene { $length ->
        [one] { $length } paso
       *[other] { $length } pasos
    }; en { $steps }.ª posición hay que dar { $steps }.
refused-path-past-home = El coche llega a la meta en el paso { $step }, así que el camino acaba ahí.
refused-path-goes-back = El paso { $step } vuelve a una casilla por la que el coche acaba de pasar.
refused-path-off-road = El paso { $step } se sale de la pista.
refused-path-hits-car = El paso { $step } choca con el coche { $car }.
refused-path-hits-block = El paso { $step } choca con un obstáculo.
refused-team-name = El nombre de un equipo tiene de 1 a { $most } caracteres.

refused-rule-off = Esa regla de la casa no se aplica en esta carrera.
refused-before-green-light = Eso solo puede pasar desde la luz verde.
refused-bump-outsider = Solo quien está en esta carrera puede golpear la mesa.
refused-licence-lost = { $name } ya no tiene licencia que perder.
refused-flat-already = Los dados ya están en el suelo.
refused-nothing-to-grab = Tarde: los dados ya volvieron a la mesa.
refused-own-dice = No puedes ser tu propia grúa. Si nadie viene, los recoges gratis.
refused-still-trading = Nadie tira hasta que acabe la pausa para negociar.
refused-not-your-turn = { $name } tiene los dados.
refused-flat-tire = Los dados están en el suelo. Nadie tira hasta que se recojan.
refused-bad-dice = Esta mesa usa dados reales: marca las dos caras, cada una de 1 a 6.
refused-faces-unwanted = En esta carrera tira el servidor, así que no indiques las caras.
refused-pause-over = La pausa para negociar terminó, pero aún puedes hacer tratos.
refused-ready-already = Ya estás a punto. El resto sigue regateando.
refused-unknown-offer = Esa oferta ya no está abierta.
refused-not-in-race = Eso es para quienes están en esta carrera.
refused-offer-to-outsider = Haz la oferta a otra persona de esta carrera. Paul nunca negocia.
refused-bad-offer = Una oferta necesita al menos una carta.
refused-lemon-for-nothing = La chatarra solo se intercambia. Pide al menos una carta a cambio.
refused-too-many-offers = Tienes { $offers } ofertas abiertas. Retira una primero.
refused-no-such-card = Una carta es un valor y un palo, como 7H, 10S, JD o QC.
refused-card-twice = Una oferta no puede repetir cartas.
refused-negative-offer = Una oferta no puede tener menos de cero schmorters.
refused-not-your-offer = Esa oferta es para otra persona.
refused-offer-of-others = Esa oferta es entre otras dos personas.
refused-card-not-held = { $name } no tiene { $rank ->
        [J] la jota
        [Q] la reina
       *[other] el { $rank }
    } de { $suit ->
        [H] corazones
        [S] picas
        [D] diamantes
       *[C] tréboles
    }.
refused-cannot-afford = { $name } solo tiene { $purse }, y nadie se endeuda para negociar.
refused-no-licence = { $name } no tiene licencia, y no recibe cartas hasta el próximo reparto.

refused-log-full = El registro de esta sala está lleno. Termina la carrera y crea otra sala.
refused-log-filling = El registro de esta sala se está llenando. Espera unos segundos y prueba otra vez.
refused-unknown-ask = Ya nadie pide eso.
refused-many-asking = Ya hay varias personas pidiendo asiento. Prueba otra vez en un momento.
refused-last-device = Ningún otro dispositivo tiene este asiento. Mejor sal de la sala.
refused-unknown-room = No hay ninguna sala con ese código. Confírmalo con quien te lo envió.
refused-server-full = En este servidor no caben más salas. Prueba más tarde.
refused-unknown-race = En esta sala no hubo carrera { $race }.
refused-room-expired = A esta sala se la llevó la grúa para siempre. Crea otra.
refused-room-damaged = No se puede leer la entrada { $record } de la sala { $room }. Quien administra el servidor puede restaurarla de una copia de seguridad.
refused-too-many-tabs = Este asiento está abierto en { $tabs } pestañas. Cierra alguna.
refused-stands-full = La grada está llena: hay { $watching } mirando.
refused-picks-closed = Los pronósticos de esa carrera están cerrados. Prueba en la próxima.
refused-picks-off = Quien organiza desactivó los pronósticos.
refused-bad-pick = Esa opción no está en la carrera.
refused-picks-full = Esta carrera no admite más pronósticos.
refused-bad-token = Ese asiento no es de esta sala. Entra de nuevo o pide un enlace a quien organiza.
refused-seat-of-token-gone = El asiento de ese token ya no existe. Entra con un token nuevo.
refused-admin-password = Esa no es la contraseña de administración.
refused-backup-failed = La copia de seguridad falló: { $reason }
refused-wrong-password = Para crear una sala aquí hace falta la contraseña. Pídesela a quien administra el servidor.
refused-no-such-file = Ese archivo no existe.
refused-no-files = Este juego no tiene archivos que cargar.
refused-cross-site = Eso lo envió una página de otro sitio. Detrás de un proxy, reenvía el encabezado Host o define --public-url.
refused-too-large = Eso supera los { $size } KiB que puede ocupar una solicitud.
refused-not-found = No hay nada en esta dirección.
refused-no-such-game = Ese juego no existe.
refused-storage-down = El servidor no puede guardar nada ahora. Prueba otra vez en un momento.
refused-storage-lost = Falta el archivo de la base de datos del servidor, y no se puede guardar nada. Avisa a quien lo administra.
refused-storage-damaged = La base de datos del servidor está dañada. Avisa a quien lo administra.
refused-method-not-allowed = Esta dirección no admite ese método.
refused-watching = Estás mirando. Toma asiento para jugar.
refused-too-fast = Demasiadas solicitudes: el límite es de { $limit } en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }. Espera y prueba otra vez.
refused-too-many-sockets = Hay demasiados sockets de esta dirección que aún no han saludado.
refused-server-outdated = Este servidor se está actualizando, y otro más nuevo tiene esta sala. Prueba otra vez.
refused-bad-export = Ese archivo no se puede importar.

refused-bad-command = El servidor no entiende ese comando.
refused-bad-json = Eso no es JSON válido.
refused-bad-message = El servidor no entiende ese mensaje.
refused-bad-request = No se puede leer esa solicitud.
refused-no-hello = La conexión no se abrió a tiempo. Se reintenta sola.
refused-unknown-command = Este juego no tiene ese comando.
refused-unknown-game = Aquí no existe ese juego.
refused-unknown-option = Este juego no tiene esa opción.

refused-bets-open = La grada sigue apostando. La carrera empieza al cerrar las apuestas.
refused-bets-not-open = Las apuestas no están abiertas.
refused-bets-closed = Tarde: las apuestas ya cerraron.
refused-bets-other-race = Las apuestas de esa carrera no están abiertas.
refused-bad-runner = Esa opción no está entre quienes corren.
refused-bad-stake = Una apuesta es un número entero de schmorters, de 0 en adelante.
refused-too-much = No tienes tanto. Puedes apostar hasta { $purse }.
refused-fans-full = Esta sala ya tiene sus { $fans } fans.
refused-not-a-fan = No constas como fan en esta sala. Vuelve a entrar en la grada.
refused-removed = Quien organiza te sacó de esta sala.
refused-at-door = Quien organiza aún no te ha dejado entrar.
refused-stands-damaged = No se puede leer la grada de la sala { $room }. Avisa a quien administra el servidor.

refused-not-a-club = Eso es para clubes. Quien organiza puede crear uno poniendo nombre a esta sala.
refused-club-unnamed = Escribe un nombre para el club.
refused-club-full = Este club ya tiene sus { $members } miembros. Aún hay lugar para mirar.
refused-only-standing-in = Eso es para quien dirige el club, no para suplentes.
refused-not-owner = Eso solo puede hacerlo quien preside el club.
refused-owner-held-back = Este asiento está en un dispositivo nuevo. Confírmalo en el anterior o espera una semana.
refused-owner-already = Ya presides este club.
refused-host-is-here = Quien organiza está aquí. Pídele que te ceda el mando.
refused-season-empty = Esta temporada aún no tiene carreras.
refused-merge-self = Elige dos miembros distintos para fusionarlos.
refused-no-link = No hay ningún enlace privado que revocar.
refused-unknown-season = Aquí no hubo esa temporada.
refused-unknown-evening = Aquí no se jugó esa velada.
refused-unknown-member = Aquí nadie tiene ese id.
