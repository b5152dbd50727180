rename-new = Nuevo nombre
rename-hint = También cambia en resultados y repeticiones anteriores.
rename-taken = { $typed } ya está en uso, así que queda { $name }.

leave-title = ¿Dejar el asiento de { $who }?
leave-shared = Este asiento también está en otro dispositivo, y puede seguir allí.
leave-here = Salir solo en este dispositivo
leave-or-everywhere = O déjalo en todos los dispositivos.
leave-host-keeps = El asiento sigue en el dispositivo anterior de quien organiza.
leave-bot-drives = Un bot pilota hasta el final de esta carrera.
leave-unlocks = No queda nadie más, así que la sala se abre.
leave-locked = La sala está cerrada: no podrás volver hasta que quien organiza la abra.
leave-score-kept = Si vuelves en este dispositivo durante la velada y hay lugar, conservas tu marcador.
leave-join-again = Puedes volver mientras haya lugar.
leave-yes = Salir
leave-yes-all = Salir en todos
leave-carries-on = El asiento sigue en el otro dispositivo.

former-looking = Buscando tu asiento
former-left = Saliste de esta sala
former-kicked = Quien organiza te sacó de esta sala
former-revoked = Ese asiento volvió a su dispositivo anterior
former-can-watch = Aún puedes mirar.
former-score = Tu marcador de hoy sigue ahí. Con otro nombre, empieza de cero.
former-back = Volver como { $who }
former-new-seat = Tomar otro asiento

claim-title = ¿Eres tú?
claim-how = Si jugaste aquí en otro dispositivo, puedes recuperar tu asiento.
claim-not-away = Ese asiento vuelve a estar en uso.
claim-me = Soy yo
claim-me-label = Soy yo: { $who }
claim-new = Entrar con otro asiento
claim-asking = Preguntando a la mesa
claim-ask =
    { $count ->
        [one] Pide a { $names } que toque Sí. También ve este número.
       *[other] Pide a { $names } que toquen Sí. También ven este número.
    }
claim-nobody = Hace falta quien organiza o alguien que haya corrido contra { $who }, y aún no están.
claim-nobody-host = Es el asiento de quien organiza. Hace falta alguien que haya corrido contra { $who } y no esté organizando en su lugar, y aún no hay nadie así.
claim-turned-down = La respuesta fue no.
claim-lapsed = La solicitud caducó: nadie respondió, o el asiento vuelve a estar en uso.
claim-granted = El asiento vuelve a ser tuyo.

vouch-question = ¿Es { $who } en otro dispositivo? Su pantalla muestra { $number }.
vouch-covered = Alguien pide el asiento de { $who }. Cierra esto para responder.
vouch-yes = Sí
vouch-no = No
vouch-enough = No se te preguntará más hasta que recargues.

handover-question =
    { $whose ->
       *[yours] { $by } dejó entrar a otro dispositivo en tu asiento. ¿Eras tú?
        [theirs] { $by } dejó entrar a otro dispositivo en el asiento de { $who }. ¿Eras tú?
    }
handover-me = Era yo
handover-undo = Recuperarlo
handover-undone = El asiento vuelve a ser solo tuyo.
