club-records = Rekorde
club-record =
    { $record ->
        [longest_streak] Meiste Abendsiege in Folge
        [biggest_pot] Größter Pott
        [most_boxed_in] Meiste Autos eingekeilt
       *[other] Clubrekord
    }
club-replay = Replay ansehen
club-honours = Ehrentafel
club-honour =
    { $points ->
       *[other] Saison { $season }, { $points } Pkt.
    }
