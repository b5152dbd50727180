fair-how = { $luck ->
    [draw] Antes de cada carrera, el servidor sella un secreto, y después lo revela. Con ese secreto, tu navegador repite el sorteo de la parrilla.
   *[dice] Antes de cada carrera, el servidor sella un secreto, y después lo revela. Con ese secreto, tu navegador repite cada carta y cada tirada.
  }
fair-limit = { $luck ->
    [draw] Esto no descubre a quien pueda leer la base de datos del servidor y ver el sorteo de antemano.
   *[dice] Esto no descubre a quien pueda leer la base de datos del servidor y ver los dados de antemano.
  }
fair-yourself = Para verificarlo en tu propio equipo, ejecuta { $command } con el registro.
fair-download = Descargar el registro

fair-working = { $luck ->
    [draw] Repitiendo el sorteo…
   *[dice] Repitiendo las tiradas…
  }
fair-all = { $luck ->
    [draw] El sorteo fue limpio
   *[dice] Los dados fueron limpios
  }
fair-servers = Los sorteos del servidor fueron limpios
fair-some = No se pudo verificar todo
fair-failures = { $count ->
    [one] { $count } carrera no pasó la prueba
   *[other] { $count } carreras no pasaron la prueba
  }
fair-none = Aún no ha terminado ninguna carrera
fair-missing = No se pudo cargar la verificación. Recarga la página y prueba otra vez.

fair-race = <b>{ $race }:</b> { $finding }
fair-sealed = Sigue sellada. Su secreto se revela al terminar.
fair-match = { $count ->
    [one] Limpia. El secreto encaja con el sello, y { $count } sorteo coincide.
   *[other] Limpia. El secreto encaja con el sello, y los { $count } sorteos coinciden.
  }
fair-typed = { $count ->
    [one] No se puede verificar { $count } tirada con dados reales.
   *[other] No se pueden verificar sus { $count } tiradas con dados reales.
  }
fair-partly = Verificada solo en parte: la sala se trasladó o restauró en plena carrera. { $count ->
    [one] Desde entonces hubo { $count } sorteo, y coincide.
   *[other] Desde entonces hubo { $count } sorteos, y coinciden.
  }
fair-failed-unrevealed = No pasa. Su secreto nunca se reveló.
fair-failed-seal = No pasa. El secreto revelado no es el que se selló.
fair-failed-impossible = No pasa. Sus eventos describen una carrera imposible.
fair-failed-draw = No pasa. { $what }: el registro dice { $logged }, pero el secreto da { $drawn }.
fair-seal = Sello
fair-secret = Secreto
fair-salt = Sal
fair-no-salt = ninguna

fair-col-draw = Sorteo
fair-col-logged = En el registro
fair-col-drawn = Según el secreto
fair-row-starter = Quién empieza
fair-row-hand = Mano de { $name }
fair-row-turn = Turno { $turn }
fair-row-grid = El sorteo
fair-row-order = Orden de elección
fair-cell-dice = { $first } y { $second }
fair-cell-bump = golpe
fair-cell-flat = pinchazo
fair-cell-server = dados del servidor
fair-cell-real = dados reales
fair-cell-nothing = nada
