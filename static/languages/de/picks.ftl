pick-crowd = { $count ->
    [one] { $count } Fan auf der Tribüne
   *[other] { $count } Fans auf der Tribüne
}
pick-react = Reagieren
pick-backing = Tipp: { $pick }
pick-due = Tipp abgeben

pick-title = Die Tribüne
pick-name = Dein Name
pick-ballot = Wer gewinnt?
pick-backers = { $count ->
    [one] { $count } Fan
   *[other] { $count } Fans
}
pick-open = Wer gewinnt? Tippe vor dem Start.
pick-open-backed = Dein Tipp: { $pick }. Bis zum Start kannst du wechseln.
pick-closed = { $until ->
    [evening] Getippt wird wieder am nächsten Abend.
   *[race] Getippt wird wieder nach diesem Rennen.
}
pick-closed-backed = { $until ->
    [evening] Dein Tipp: { $pick }. Getippt wird wieder am nächsten Abend.
   *[race] Dein Tipp: { $pick }. Getippt wird wieder nach diesem Rennen.
}
pick-no-tipsters = Noch niemand. Tippe richtig, und dein Name steht hier.

pick-needs-name = Erst ein Name für die Rangliste, dann dein Tipp.
pick-made = Dein Tipp: { $pick }.
pick-lapsed = { $pick } ist raus, der Tipp zählt nicht. Tippe neu.
pick-won = Richtig getippt: { $pick } gewinnt!
pick-lost = Diesmal kein Glück mit { $pick }.
