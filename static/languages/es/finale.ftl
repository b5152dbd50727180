finale-races = { $count ->
    [one] { $count } carrera
   *[other] { $count } carreras
}
finale-races-off = { $count ->
    [one] { $count } carrera
   *[other] { $count } carreras
}, { $off ->
    [one] { $off } anulada
   *[other] { $off } anuladas
}

finale-no-winner = Suspendida por lluvia: nadie gana
finale-dead-heat = Empate entre { $count }, rueda con rueda
finale-winners = { $count ->
    [one] { $names } gana la velada
   *[other] { $names } comparten el triunfo
}

finale-you = Terminaste en { $place }.ª posición de { $count }.
finale-your-team = Tu equipo terminó { $place }.º de { $count }.
finale-story = Así fue
finale-replays = Ver repeticiones
finale-download = Descargar el registro
