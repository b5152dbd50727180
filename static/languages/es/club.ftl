club-table = La tabla
club-season = Temporada { $season }
club-season-picker = Temporada
club-and-season = { $name }, temporada { $season }
club-all-results = Ver resultados
club-more =
    { $count ->
       *[other] Y { $count } más
    }

club-place = Puesto
club-driver = Piloto
club-evenings = Veladas
club-wins = Ganó
club-points = Puntos

club-change = Cambio
club-moved-up =
    { $count ->
        [one] Sube { $count } puesto
       *[other] Sube { $count } puestos
    }
club-moved-down =
    { $count ->
        [one] Baja { $count } puesto
       *[other] Baja { $count } puestos
    }
club-form-label = Últimos puestos: { $places }

club-table-empty = La tabla aún está vacía. Termina una velada, y a presumir.
club-leads =
    { $count ->
        [one] { $names } lidera la tabla.
       *[other] { $names } comparten el liderato.
    }
club-takes-lead =
    { $count ->
        [one] ¡{ $names } se pone en cabeza!
       *[other] ¡{ $names } se ponen en cabeza!
    }
club-level =
    { $count ->
       *[other] { $count } pilotos empatan en cabeza.
    }
club-champions =
    { $count ->
        [one] { $names } gana el título de la temporada { $season }.
       *[other] { $names } comparten el título de la temporada { $season }.
    }
club-your-move =
    { $way ->
        [up]
            { $gained ->
                [one] Sumas { $gained } punto y subes al puesto { $place }.
               *[other] Sumas { $gained } puntos y subes al puesto { $place }.
            }
        [down]
            { $gained ->
                [one] Sumas { $gained } punto, pero bajas al puesto { $place }.
               *[other] Sumas { $gained } puntos, pero bajas al puesto { $place }.
            }
       *[same]
            { $gained ->
                [one] Sumas { $gained } punto y estás en el puesto { $place }.
               *[other] Sumas { $gained } puntos y estás en el puesto { $place }.
            }
    }
club-not-here =
    { $more ->
        [0]
            { $count ->
                [one] Aún falta { $names }.
               *[other] Aún faltan { $names }.
            }
       *[other] Aún faltan { $names }, y { $more } más.
    }

club-offer = ¿Otra en una semana?
club-offer-means = Ponle nombre a la sala y conserva su enlace y su tabla.
club-make = Fundar un club
club-make-means = Quienes están aquí pasan a ser miembros, y tú presides. El enlace no cambia, las veladas pasadas cuentan y quien falta descansa.
club-name = Nombre del club
club-name-example = Escudería de los Jueves
club-made = Club fundado: { $name }. ¡La próxima vez, mismo enlace!
club-rename = Renombrar el club

club-yours = Tus clubes
club-your-place =
    { $points ->
        [one] Puesto { $place } de { $count }, con { $points } punto
       *[other] Puesto { $place } de { $count }, con { $points } puntos
    }
club-no-place = Aún sin puntos en la temporada { $season }
