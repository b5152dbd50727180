notice-from = De quien administra el servidor
notice-quoted = De quien administra el servidor: { $words }
notice-restart-in =
    { $minutes ->
        [one] El servidor se reinicia en cosa de un minuto.
       *[other] El servidor se reinicia en unos { $minutes } minutos.
    }
notice-restart-now = El servidor está a punto de reiniciarse.
notice-nothing-lost = Quédate en esta página: no pierdes tu lugar ni ninguna jugada.
notice-closed-title = Esta sala ya no existe
notice-closed = Quien administra el servidor la cerró y la borró. No es un fallo de tu dispositivo ni de tu conexión.
notice-closed-club = Este club lo borró quien lo presidía o quien administra el servidor. No es un fallo de tu dispositivo ni de tu conexión.
