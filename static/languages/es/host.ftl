host-bar = Controles de organización
host-in-charge = Organizas tú
host-close-bets = No va más
host-pause = Pausa
host-at-door = { $count } en la puerta
host-people = Gente
host-desk = Organizar

host-title = Título de la noche
host-title-example = Gran Premio del Viernes
host-cars = Bautiza los coches
host-cars-hint = Como un patrocinador, una mesa o una mascota. Los nombres salen en cada teléfono y en la TV.
host-car-name = Nombre del coche { $lane }
host-races = Las carreras
host-follow = Carreras seguidas
host-follow-hint = Tú inicias la primera. Si alguien se ausenta, pilota un bot.
host-interval = Pausa entre carreras
host-bet-time = Tiempo de apuesta
host-bet-time-hint = Antes de cada carrera. Puedes acortarlo con «No va más».
host-no-betting = No
host-rotate = Pilotar por turnos
host-rotate-hint = Tras cada carrera, los asientos pasan a quienes menos han corrido.
host-between-races = Cámbialo entre carreras.
host-crowd = El público
host-door = Control de puerta
host-door-hint = Tú dejas entrar a cada persona. Solo así evitas que alguien cuente como varios fans.
host-hide-code = Ocultar el código
host-hide-code-hint = La TV no muestra el código de sala ni el QR; útil al transmitir.
host-reactions = Reacciones
host-reactions-hint = Aplausos y abucheos de la grada.
host-picks = Pronósticos
host-picks-hint = El público adivina quién gana.

host-search = Buscar por nombre
host-refresh = Actualizar la lista
host-found = { $count ->
        [0] Nadie se llama así.
        [one] { $count } persona
       *[other] { $count } personas, recientes primero
    }
host-more = Ver más
host-role = { $role ->
        [driver] Al volante
        [queue] En la cola
        [bench] No corre
        [past] Se fue
        [tipster] Pronostica
       *[fan] En la grada
    }
host-rename = Renombrar
host-rename-who = Renombrar a { $who }
host-new-name = Nuevo nombre
host-rename-means = El nombre anterior se borra de todas las pantallas, también de resultados y repeticiones.
host-remove-means = Su nombre se borra de todas las pantallas. Podrá mirar, pero ese teléfono no vuelve a entrar salvo que actives el control de puerta y lo admitas.

host-door-title = En la puerta
host-door-empty = No hay nadie esperando.
host-let-in = Admitir
host-turn-away-who = Rechazar a { $who }
host-let-all-in = { $count ->
        [one] Admitir a { $count } persona
       *[other] Admitir a { $count } personas
    }
host-let-everyone-in = Que pase todo el mundo
