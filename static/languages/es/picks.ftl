pick-crowd = { $count ->
    [one] { $count } fan en la grada
   *[other] { $count } fans en la grada
}
pick-react = Reaccionar
pick-backing = Vas con { $pick }
pick-due = Elige quién gana

pick-title = La grada
pick-name = Tu nombre
pick-ballot = ¿Quién ganará?
pick-backers = { $count ->
    [one] { $count } fan
   *[other] { $count } fans
}
pick-open = ¿Quién ganará? Elige antes de la salida.
pick-open-backed = Vas con { $pick }. Puedes cambiar hasta la salida.
pick-closed = { $until ->
    [evening] Los pronósticos vuelven en la próxima velada.
   *[race] Los pronósticos vuelven tras esta carrera.
}
pick-closed-backed = { $until ->
    [evening] Vas con { $pick }. Los pronósticos vuelven en la próxima velada.
   *[race] Vas con { $pick }. Los pronósticos vuelven tras esta carrera.
}
pick-no-tipsters = Aún nadie. Acierta quién gana y tu nombre saldrá aquí.

pick-needs-name = Escribe un nombre para la clasificación y luego elige.
pick-made = Vas con { $pick }.
pick-lapsed = { $pick } queda fuera de esta carrera, así que ese pronóstico no cuenta. Elige otra vez.
pick-won = Acertaste: ¡{ $pick } gana!
pick-lost = Esta vez no hubo suerte con { $pick }.
