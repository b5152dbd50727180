feed-title = Desde la torre
feed-empty = La torre está atenta.
told-arrival =
    .a = { $who } se presenta en la parrilla.
    .b = { $who } llega echando humo. Dice que es normal.
    .c = { $who } llega y estaciona a la primera.
told-queued = { $who } hace cola para un asiento.
told-late = Llega { $who }, que correrá la próxima.
told-seated = { $who } ocupa un asiento libre.
told-next-drivers = { $count ->
       *[other] Próximo relevo: { $drivers }.
    }
told-kicked = Bandera negra para { $who }.
told-left = { $who } abandona el circuito.
told-back = { $who } está de vuelta.
told-back-queued = { $who } vuelve y se pone en la cola.
told-renamed = { $before } ahora es { $name }.
told-host = Ahora organiza { $who }.
told-locked = La sala está cerrada.
told-unlocked = La sala vuelve a estar abierta.
told-paused = Coche de seguridad: relojes y bots en pausa.
told-resumed = Se va el coche de seguridad. ¡A correr!
told-stand-in = Un bot toma el volante por { $who }.
told-stand-in-over = { $who } vuelve al volante.
told-auto-roll = { $who } pone el piloto automático.
told-auto-roll-over = { $who } quita el piloto automático.
told-pass = { $by } crea un enlace al asiento de { $who }.
told-pass-used = { $who } se sube desde otro dispositivo.
told-handed-back = { $by } deja volver a { $who } desde otro dispositivo.
told-taken-back = El asiento de { $who } vuelve a su dispositivo anterior.
told-chat = { $who }: { $text }
told-game = A continuación: { $title }.
told-undone = Los comisarios anulan la última tirada.
told-host-played = Quien organiza jugó ese turno por { $who }.
told-clock-played = El reloj jugó por { $who }.
told-evening-won =
    { $count ->
        [one] { $winners } se lleva la velada.
       *[other] { $winners } se llevan la velada.
    }
told-evening-over = La velada terminó.

trouble-stalled = El servidor no puede recibir tu jugada ahora. Entrará en cuanto se pueda.
trouble-offline = Parada en boxes: reconectando…
trouble-blocked = El servidor responde, pero su conexión en vivo no. Seguramente un proxy no deja pasar los WebSockets: avisa a quien administra el servidor.
trouble-gone = A esta sala se la llevó la grúa.
trouble-start-another = Crear otra
trouble-reload = Recargar

warming-up = Calentando motores
stands-label = La grada

progress-lobby = Previa
progress-finished = Fin
race-name = Carrera { $race }
race-name-evening = Carrera { $race }, velada { $evening }
progress-race-of = Carrera { $race }/{ $races }
progress-raced =
    { $count ->
        [one] { $count } carrera
       *[other] { $count } carreras
    }
progress-raced-of =
    { $count ->
        [one] Va { $count } de { $races }
       *[other] Van { $count } de { $races }
    }

time-left = Tiempo restante
time-left-minutes = { $minutes }m

badge-host = host
badge-bot =
    { $level ->
        [easy] bot fácil
        [hard] bot difícil
       *[normal] bot
    }
badge-sits-out = no corre
badge-left = se fue
badge-away = ausente
badge-stand-in = suplente
badge-waiting = en espera
badge-auto-roll = dados auto
seat-yours = (tú)
seat-here = (aquí)
seat-away = Ausente:

primer-title = Cómo se juega
podium = Podio
options = Opciones
next-race = Otra carrera
final-standings = Clasificación final
next-race-soon = Ya viene la próxima carrera
waiting-for-any-host = Organizará quien tome asiento primero
waiting-for-host = Esperando a que { $host } dé la salida
end-evening = Terminar la velada
end-evening-short = Fin
end-evening-sure = ¿Terminar la velada?
end-evening-final = La clasificación será la final.
end-evening-calls-off = Esta carrera se anula, y la clasificación será la final.

replaced =
    { $game ->
        [quarter-mile] Se reemplazó tu tablero.
        [loop-race] Se reemplazó tu pista.
       *[other] Se reemplazó tu configuración.
    }
replaced-how = Usa Deshacer para volver atrás.
replaced-undo =
    { $game ->
        [quarter-mile] Recupera tu tablero.
        [loop-race] Recupera tu pista.
       *[other] Recupera tu configuración.
    }

chart-start = Inicio
chart-off = Nula
chart-summary = { $title }. Al final: { $values }.

fair-check-dice = Verificar dados
fair-check-draw = Verificar sorteo

bets-open = Hagan sus apuestas
bets-first = La carrera empieza al cerrar las apuestas.
