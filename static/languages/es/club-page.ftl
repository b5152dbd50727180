club-page-title = Resultados en Schmorter Speedway
club-page-about = La tabla, la clasificación de cada velada y quién puede presumir.
club-room-results = Resultados de { $code }
club-to-room = Ir a la sala
club-loading = Sumando los puntos
club-jammed = El marcador se atascó
club-retry = Reintentar

club-top = El podio
club-points-short =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
club-scoring = Cada velada da 1 punto por correr y 1 por cada persona a la que superes. Toca un nombre para ver sus cara a cara.
club-download = Descargar hoja de cálculo
club-chart = Puntos, velada a velada
club-correct = Corregir resultados

club-form = Racha
club-form-hint = Últimos puestos, del más antiguo al más nuevo
club-duels = Cara a cara
club-duel = Ganó { $won }, perdió { $lost }
club-duel-level = Ganó { $won }, empató { $level }, perdió { $lost }

club-won =
    { $count ->
        [one] Ganó { $names }
       *[other] { $names } compartieron el triunfo
    }
club-dead-heat =
    { $count ->
       *[other] Empate entre { $count }, rueda con rueda
    }
club-alone = { $names } corrió contra los bots
club-struck = Tachada: no cuenta
club-standings = Clasificación: { $day }
club-score = Total
club-earlier = Veladas anteriores
