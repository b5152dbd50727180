### Español para España y América Latina: de «tú», sin «vosotros» y sin regionalismos (nada de «coger», «móvil» ni «ordenador»).
### No se sabe el género de nadie: «quien organiza», «piloto», «fan», «sin salida», «en 2.ª posición».
###
### Glosario
### Juegos: Quarter Mile = Cuarto de Milla; Loop Race = Gran Óvalo; daily puzzle = reto diario.
### Sala: room = sala; lobby = previa; host = quien organiza; seat = asiento; queue = cola; evening = velada;
###   standings = clasificación; driver = piloto; car = coche; replay = repetición; log = registro; draw = sorteo;
###   race caller = narración; the tower = la torre; ruling = criterio; call off = anular; tap = tocar.
### Público: stands = grada; fan = fan; pick = pronóstico; bet, stake = apuesta; pool = fondo; runner = participante.
### Clubes: club = club; owner = quien preside; member = miembro; season = temporada; stand-in = suplente; steward = vice;
###   the table = la tabla; results = resultados; honours board = palmarés; record = récord; champion = quien gana el título;
###   form = racha; head to head = cara a cara; sit out = descansar; deal in = alinear; merge = fusionar; strike out = tachar;
###   put back = reponer; private link = enlace privado; revoke = revocar; take charge = tomar el mando.
### Servidor: operator = quien administra, administración; notice = aviso; backup = copia (de seguridad); delete = borrar.
### Gran Óvalo: field = pista; row = fila; lane = carril; spot = casilla; step = paso; move = jugada; turn (de todos) = ronda;
###   lap = vuelta; the line = la línea; finish = meta; grid = parrilla; pit = boxes; boxed in = sin salida; box in = encerrar;
###   block = obstáculo; barrier = valla; cone = cono; barrel = barril; take back = deshacer; coach = coach.
### Cuarto de Milla: board = tablero; strip = recta; pot = bote; purse = saldo; stake = capital; net = neto; Money = Dinero;
###   roll = tirar, tirada; speeder = infractor; ticket, fine = multa; trade = negociar, trato; loan = préstamo; Jack = jota;
###   Queen = reina; lemon = chatarra; DWI = alcoholemia; bump = golpe; strike = aviso; flat tire = pinchazo; tow truck = grúa;
###   Tow Truck Driver = As de la Grúa; Ghost Racer = Piloto Fantasma; odds, chance = probabilidad, opciones.

language-name = Español
language-direction = ltr
language-locale = es
