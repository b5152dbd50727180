club-records = Récords
club-record =
    { $record ->
        [longest_streak] Más veladas ganadas seguidas
        [biggest_pot] Mayor bote
        [most_boxed_in] Más coches encerrados
       *[other] Récord del club
    }
club-replay = Ver la repetición
club-honours = Palmarés
club-honour =
    { $points ->
        [one] Temp. { $season }, { $points } pt
       *[other] Temp. { $season }, { $points } pts
    }
