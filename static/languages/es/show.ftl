show-title = Noche de carreras
show-pitch = Todo el mundo juega: 100 schmorters para apostar en las carreras.
show-pitch-driving = Todo el mundo pasa por el volante.
show-arrived =
    { $count ->
        [one] Ya hay { $count } fan
       *[other] Ya hay { $count } fans
    }

show-bet = Hagan sus apuestas
show-bet-cue = Ya están en la salida. ¡Hagan sus apuestas!
show-runners = Corren
show-chance = Opciones
show-staked = Apostado
show-pays = Paga
show-pool = Fondo
show-bettors =
    { $count ->
        [one] Apostó { $count } de { $fans }
       *[other] Apostaron { $count } de { $fans }
    }

show-photo = Final de foto
show-wins = { $runner } gana
show-margin =
    { $steps ->
        [one] Ganó por un pelo
       *[other] Ganó por { $steps } pasos
    }

show-shared =
    { $count ->
        [one] Una sola persona se lleva el fondo de { $pool }.
       *[other] { $count } fans se reparten el fondo de { $pool }.
    }
show-unbacked = Nadie apostó por { $runner }.
show-returned = Carrera anulada. Se devuelven las apuestas.
show-payouts = Mayores premios
show-stake = puso { $amount }
show-carried = Pasa a la próxima carrera
show-pauls = La propina, para Paul

show-leaders = Clasificación
show-chasing = El pelotón
show-no-bets = Nadie ha apostado aún.
show-next = Próximo relevo

show-champion =
    { $count ->
        [one] Estrella de la noche
       *[other] Estrellas de la noche
    }
show-champion-cue =
    { $count ->
        [one] ¡La estrella de la noche es { $names }!
       *[other] ¡Las estrellas de la noche son { $names }!
    }
show-dead-heat = ¡Empate!
show-no-champion = Nadie apostó, así que la noche no tiene estrella.
