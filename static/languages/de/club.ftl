club-table = Die Tabelle
club-season = Saison { $season }
club-season-picker = Saison
club-and-season = { $name }, Saison { $season }
club-all-results = Alle Ergebnisse
club-more =
    { $count ->
       *[other] Und { $count } mehr
    }

club-place = Platz
club-driver = Name
club-evenings = Abende
club-wins = Siege
club-points = Punkte

club-change = Veränderung
club-moved-up =
    { $count ->
        [one] { $count } Platz gestiegen
       *[other] { $count } Plätze gestiegen
    }
club-moved-down =
    { $count ->
        [one] { $count } Platz gefallen
       *[other] { $count } Plätze gefallen
    }
club-form-label = Letzte Platzierungen: { $places }

club-table-empty = Die Tabelle ist noch leer. Fahrt einen Abend zu Ende, dann darf angegeben werden.
club-leads =
    { $count ->
        [one] { $names } führt die Tabelle an.
       *[other] { $names } führen gemeinsam.
    }
club-takes-lead =
    { $count ->
        [one] { $names } geht in Führung!
       *[other] { $names } gehen in Führung!
    }
club-level =
    { $count ->
       *[other] { $count } Leute liegen gleichauf an der Spitze.
    }
club-champions =
    { $count ->
        [one] { $names } ist Champion der Saison { $season }.
       *[other] { $names } sind Champions der Saison { $season }.
    }
club-your-move =
    { $way ->
        [up]
            { $gained ->
                [one] Du holst { $gained } Punkt und kletterst auf den { $place } Platz.
               *[other] Du holst { $gained } Punkte und kletterst auf den { $place } Platz.
            }
        [down]
            { $gained ->
                [one] Du holst { $gained } Punkt, fällst aber auf den { $place } Platz.
               *[other] Du holst { $gained } Punkte, fällst aber auf den { $place } Platz.
            }
       *[same]
            { $gained ->
                [one] Du holst { $gained } Punkt und stehst auf dem { $place } Platz.
               *[other] Du holst { $gained } Punkte und stehst auf dem { $place } Platz.
            }
    }
club-not-here =
    { $more ->
        [0]
            { $count ->
                [one] { $names } fehlt noch.
               *[other] { $names } fehlen noch.
            }
        [one] Es fehlen noch { $names } sowie { $more } weiteres Mitglied.
       *[other] Es fehlen noch { $names } sowie { $more } weitere.
    }

club-offer = Nächste Woche wieder?
club-offer-means = Gib dem Raum einen Namen, und Link und Tabelle bleiben.
club-make = Club gründen
club-make-means = Alle hier werden Mitglied, und du hast den Vorsitz. Der Link bleibt gleich, frühere Abende zählen, und wer fehlt, setzt aus.
club-name = Name des Clubs
club-name-example = Die Donnerstagsraser
club-made = Club gegründet: { $name }. Der Link bleibt derselbe!
club-rename = Clubname ändern

club-yours = Deine Clubs
club-your-place =
    { $points ->
        [one] { $place } Platz von { $count }, mit { $points } Punkt
       *[other] { $place } Platz von { $count }, mit { $points } Punkten
    }
club-no-place = Noch keine Punkte in Saison { $season }
