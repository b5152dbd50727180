club-office = Club
club-members = Miembros
club-former = Exmiembros
club-owner = preside
club-steward = vice

club-join-about =
    { $count ->
        [one] Un club de carreras con { $count } miembro, en su temporada { $season }
       *[other] Un club de carreras con { $count } miembros, en su temporada { $season }
    }
club-join-pick = ¿Ya eres miembro? Toca tu nombre.
club-join-new = ¿Primera vez?
club-join-connected = { $who } está en línea en otro dispositivo. Abre allí el menú y toca «Pasar a otro dispositivo».
club-join-full = La parrilla está llena. Entra ya al club y corres cuando se libere un asiento.

club-here = Hoy están
club-bench = No corren
club-bench-why =
    { $why ->
        [out] Descansa
        [missing] Aún no está
       *[full] Espera asiento
    }
club-sit-out = Descansar
club-deal-in = Alinear
club-deal-in-who = Alinear a { $who }
club-come-in = Quiero correr
club-start-without =
    { $more ->
        [0]
            { $count ->
               *[other] Se empieza sin { $names }.
            }
       *[other] Se empieza sin { $names }, y sin { $more } más.
    }
club-strip-out = Estás descansando.
club-strip-last-race = Descansas tras esta carrera.
club-strip-full = Parrilla llena. Corres cuando se libere un asiento.
club-told-in = { $who } está en la parrilla.
club-told-out = { $who } descansa.

club-link = Mi enlace privado
club-link-about = Un enlace solo tuyo que te lleva a tu asiento en cualquier teléfono, sin pedir permiso. Sirve hasta que lo revoques.
club-link-standing = Ya tienes uno. No se puede volver a mostrar, y uno nuevo lo reemplaza.
club-link-make = Crear mi enlace
club-link-replace = Crear otro enlace
club-link-keep = Guárdalo en un lugar privado: solo se muestra ahora. Quien lo abra corre como { $who }.
club-link-revoke = Revocar el enlace
club-link-revoke-theirs = Revocar su enlace privado
club-link-revoke-sure = ¿Revocar el enlace de { $who }?
club-link-revoke-means = Deja de servir al instante.
club-link-sign-out = Sacar también sus dispositivos
club-link-sign-out-hint = Todo dispositivo que entró con el enlace pierde el asiento.
club-link-revoked = Ese enlace ya no sirve.

club-leave-title = ¿{ $who } deja el club?
club-leave-no-need = ¿Solo te vas a casa? Cierra la página, y tu lugar te espera la próxima vez.
club-leave-means = Si te vas para siempre, tus resultados quedan en la tabla, pero si vuelves empiezas de cero.
club-leave-owner = El club pasa a quien sea vice o, si no hay, al miembro con más antigüedad.
club-leave = Dejar el club
club-remove-sure = ¿Sacar a { $who } del club?
club-remove-means = Pierde su asiento. Sus resultados quedan en la tabla.
club-remove-forget = Olvidar también su nombre
club-remove-forget-hint = Sus resultados quedan, sin el nombre.

club-merge = Fusionar con otro miembro
club-merge-title = Fusionar a { $who }
club-merge-how = ¿Una persona figura como dos miembros? Elige quién es { $who } en realidad. Queda el nombre que elijas.
club-merge-sure = ¿Fusionar a { $who } con { $into }?
club-merge-means = { $into } recibe los resultados y los dispositivos de { $who }. Si corrieron la misma velada, queda el mejor resultado. No se puede deshacer.
club-merge-yes = Fusionar
club-merged = { $who } ahora es { $into }.

club-strike = Tachar una velada
club-strike-means = Una velada tachada no cuenta para tablas ni récords. Puedes reponerla.
club-strike-none = Esta temporada aún no tiene veladas.
club-strike-yes = Tachar
club-strike-undo = Reponer
club-end-season = Cerrar temporada
club-end-season-sure = ¿Cerrar la temporada { $season }?
club-end-season-tonight = Esta velada también termina, y cuenta.
club-end-season-means = Quien lidere entra en el palmarés, y la próxima temporada empieza con la tabla vacía. No se puede deshacer.

club-take-charge = Tomar el mando
club-steward-name = Nombrar vice
club-steward-unname = Que deje de ser vice
club-steward-named = { $who } ahora es vice, y puede organizar veladas sin ti.
club-steward-unnamed = { $who } ya no es vice.
club-told-steward = Ahora eres vice: puedes llevar la velada cuando falte quien organiza.
club-hand-over = Ceder el club
club-hand-over-sure = ¿Ceder el club a { $who }?
club-hand-over-means = { $who } pasa a presidir, y tú a ser vice. Solo quien preside puede devolverlo.
club-told-owner = El club ya es tuyo: ahora lo presides tú.

club-delete = Borrar el club
club-delete-sure = ¿Borrar { $name }?
club-delete-means = Miembros, resultados, repeticiones y chat desaparecen para todo el mundo, y el enlace deja de servir. No se puede deshacer.
club-delete-type = Escribe el nombre del club para confirmar
club-delete-mismatch = Ese no es el nombre. Escribe { $name } para borrar el club.
club-delete-yes = Borrar del todo
