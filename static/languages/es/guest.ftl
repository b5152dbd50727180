fan-invitation = Cada persona recibe dinero de juguete y apuesta en todas las carreras.
fan-get-purse = Entrar a apostar
fan-welcome =
    { $purse ->
        [one] Tienes { $purse } schmorter
       *[other] Tienes { $purse } schmorters
    }
fan-how = Apuesta antes de cada carrera. Quienes aciertan se reparten todo lo apostado, así que busca lo que nadie más ha visto.
fan-opens-soon = Las apuestas abren justo antes de la salida.
fan-purse = Tu saldo:
fan-place = Puesto { $place } de { $count }
fan-crowd =
    { $count ->
        [one] { $count } fan aquí
       *[other] { $count } fans aquí
    }

fan-now-waiting = Antes de la salida
fan-now-betting = Hagan sus apuestas
fan-now-running = ¡Arrancan!
fan-now-paid = El resultado
fan-now-over = Eso es todo por hoy
fan-sheet = Tus apuestas
fan-see-board = Ver el tablero
fan-drive = Quiero pilotar
fan-stop-queueing = Salir de la cola
fan-stop-queueing-sure = ¿Dejar tu puesto en la cola?
fan-stop-queueing-means = Conservas tu saldo y puedes seguir apostando.

bet-runners = Participantes
bet-pays = Paga ×{ NUMBER($pays, maximumFractionDigits: 1) }
bet-unbacked = Sin apuestas
bet-chance = Prob. { $chance }
bet-yours = Tu apuesta:
bet-choose = Toca por quién vas y luego una ficha.
bet-how-much = ¿Cuánto por { $runner }?
bet-sending = Enviando tu apuesta…
bet-is-on = Apuestas { $amount } por { $runner }. El fondo es de { $pool }.
bet-placed =
    { $amount ->
        [0] No apuestas nada por { $runner }.
       *[other] Apuestas { $amount } por { $runner }.
    }
bet-chip = Apostar { $amount }
bet-all = Todo
bet-one-less = Uno menos
bet-one-more = Uno más
bet-take-back = Retirar
bet-too-much =
    { $most ->
        [0] Todo tu saldo está en otras apuestas. Retira algo primero.
       *[other] Solo tienes { $most } para esta apuesta.
    }
bet-lent = No te alcanzaba, así que la casa te presta { $lent }.

bet-none = No apostaste en esta carrera. Siempre queda la próxima.
bet-stands-to-win = Tu apuesta de { $amount } paga ×{ NUMBER($pays, maximumFractionDigits: 1) } si gana.
bet-won = ¡Ganas { $won }!
bet-why = Pusiste { $amount } de un total de { $all } por { $runner }: te toca esa parte del fondo de { $pool }.
bet-rest-lost = Pierdes { $lost } en otras apuestas.
bet-winner = { $runner } gana
bet-lost = Tu apuesta de { $staked } se queda en el fondo.
bet-sat-out = En esta no apostaste.
bet-shared =
    { $count ->
        [one] Una sola persona se lleva { $pool }.
       *[other] { $count } fans se reparten { $pool }.
    }
bet-carried = Nadie acertó, así que el fondo de { $carried } se acumula.
bet-called-off = Carrera anulada
bet-returned = Recuperas tu apuesta de { $staked }.
bet-leaders = Clasificación
bet-champion-you = ¡Eres la estrella de la grada!
bet-champions =
    { $count ->
        [one] { $names } es la estrella de la grada
       *[other] { $names } son las estrellas de la grada
    }
bet-champions-many = Empate en lo más alto de la grada
bet-no-champion = Hoy no apostó nadie
bet-pauls = Lo que queda en el fondo, { $carried }, es para Paul.
