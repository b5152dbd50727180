qm-rules-intro-1 = Once coches corren a golpe de dados, y ninguno es de nadie. Tus cartas señalan carriles, tus multas van a un bote, y cobras del bote cuando gana uno de tus carriles. De 2 a 12 personas.

qm-rules-short = En resumen
qm-rules-short-1 = Se reparten las cartas. Un 7 va con el coche 7; una jota, con el 11; una reina, con el 12.
qm-rules-short-2 = Cuatro tiradas cazan a cuatro infractores. Esos coches quedan fuera, y sus cartas te cuestan una multa.
qm-rules-short-3 = Se tira por turnos. La suma hace avanzar un paso a ese coche, pero si sacas un infractor, pagas.
qm-rules-short-4 = El primer coche en cruzar la meta da el bote a quien tenga sus cartas. Negocia cuando quieras.
qm-rules-short-5 = Cada <b>criterio</b> resuelve algo que el juego de mesa deja abierto.

qm-rules-pieces = Las piezas
qm-rules-pieces-1 = Los <b>carriles</b> 2 a 12 tienen un coche cada uno. El largo de un carril son los pasos que necesita su coche; con el último cruza la meta.
qm-rules-pieces-2 = Las <b>cartas</b> van del 2 al 10, más la jota (J) para el carril 11 y la reina (Q) para el 12. Sin reyes ni ases, son 11 por palo y 44 en total.
qm-rules-pieces-3 = Los <b>schmorters</b> son las monedas. Cuatro hacen un Dinero. Empiezas con 60, o sea, 15 Dineros.
qm-rules-pieces-4 = <b>Paul</b>, el Piloto Fantasma, recibe cartas y nada más. Nunca tira, paga ni negocia.
qm-rules-pieces-5 = Los dados pasan en sentido antihorario, como los coches en un óvalo.
qm-rules-pieces-6 = El máximo es de doce personas.

qm-rules-boards = Los tableros
qm-rules-boards-1 = El juego de mesa no da el largo de los carriles, así que estos son nuestros. Los carriles 8 a 12 son el reflejo de los carriles 6 a 2.
qm-rules-boards-2 = Tablero
qm-rules-boards-3 = Carriles 2 a 7
qm-rules-boards-4 = Opciones del mejor carril frente al peor
qm-rules-boards-5 = Tiradas por carrera
qm-rules-boards-6 = Sprint
qm-rules-boards-7 = Urbano
qm-rules-boards-8 = Maratón
qm-rules-boards-9 = Clásico
qm-rules-boards-10 = El habitual es el Urbano. Quien organiza también puede fijar los once largos, de 1 a 30, para copiar un tablero que tenga en casa.
qm-rules-ratio = { NUMBER($ratio, minimumFractionDigits: 2) }

qm-rules-race = Una carrera

qm-rules-starter = 1. Quién empieza
qm-rules-starter-1 = Por tradición, la última persona que chocó contra algo en marcha atrás. Decide quien organiza, o lo sortea el juego. Para las carreras siguientes hay otras preguntas; si nadie dice nada, empieza el asiento siguiente.

qm-rules-deal = 2. El reparto
qm-rules-deal-1 = Las cartas se reparten boca arriba y de una en una, desde quien empieza y con Paul al final, hasta agotar la baraja. Con dos personas se usan solo los corazones; con tres o más, los cuatro palos. Luego hay una pausa para negociar, hasta que toda la mesa esté a punto o se acabe el tiempo.
qm-rules-deal-2 = Con tres personas o más, quien organiza puede dejar fuera a Paul.

qm-rules-speeders = 3. Los infractores
qm-rules-speeders-1 = Quien empieza hace las cuatro tiradas. La primera suma señala al infractor 1: la policía detiene ese coche, y la multa 1 ocupa su lugar. Todas las cartas de ese carril se descartan, y cada una le cuesta 1 a quien la tenía. Siguen los infractores 2, 3 y 4, a 2, 3 y 4 por carta. Una suma que ya tiene multa no cuesta nada, y se tira otra vez.
qm-rules-speeders-2 = Paul no tiene saldo, así que descarta gratis.

qm-rules-green = 4. Luz verde
qm-rules-green-1 = Tira primero quien empieza, y los dados van pasando. Quien saca una suma con multa paga al bote el número de esa multa. Cualquier otra suma hace avanzar un paso a ese coche.

qm-rules-out = 5. Sin cartas
qm-rules-out-1 = Si no tienes cartas al darse la luz verde, quedas fuera, y los dados pasan de largo hasta que consigas una en un préstamo o un trato.
qm-rules-out-2 = Deshacerte después de tus cartas no te libra de tirar ni de pagar. Solo vuelves a quedar fuera si pierdes la licencia. Si nadie tiene cartas, la carrera se anula y el bote se acumula.

qm-rules-finish = 6. La meta
qm-rules-finish-1 = Gana el primer coche que cruza la meta. Con un solo palo, su carta se lleva todo el bote. Con cuatro, cada una de sus cuatro cartas cobra un cuarto, redondeado hacia abajo.
qm-rules-finish-2 = Lo que sobra queda en el bote para la próxima carrera, igual que la parte de una carta de Paul o descartada.

qm-rules-again = 7. Otra vez
qm-rules-again-1 = Los saldos y el bote se conservan, y entre carreras se puede entrar y salir. La velada termina cuando lo dice quien organiza, o tras un número fijo de carreras. Una carrera en la que nadie cobra no cuenta para ese número.
qm-rules-again-2 = Lo que quede en el bote al final de la velada es para Paul.

qm-rules-money = El dinero
qm-rules-money-1 = Nadie se queda sin monedas: recibe más.
qm-rules-money-2 = Si no te alcanza para un pago, antes pides prestado el menor múltiplo de 20 que baste. La clasificación va por el neto: tu saldo, menos tu capital inicial, menos tu deuda.

qm-rules-trading = Tratos y préstamos
qm-rules-trading-1 = Dos personas cualesquiera pueden negociar desde el reparto hasta la meta, tenga quien tenga los dados.
qm-rules-trading-2 = Una oferta incluye cartas y, si quieres, schmorters, con al menos una carta en total. Al aceptarse, se cumple entera. Puedes tener cinco abiertas.
qm-rules-trading-3 = Caduca al acabar la carrera, o en cuanto una de las partes deja de tener lo que incluye. Nadie se endeuda para negociar.
qm-rules-trading-4 = Un préstamo es una oferta que no pide nada a cambio. Quien tiene una carta al final se queda con todo lo que gane.
qm-rules-trading-5 = Con las probabilidades activadas, al negociar ves cuánto vale cada carta: lo que se espera que gane, menos las multas que se espera que pague. Cada oferta muestra cómo cambian tus opciones de tener al ganador y tu premio medio. El premio que gana una parte lo pierde la otra, así que los tratos sugeridos son los que reparten tus apuestas a un precio justo.

qm-rules-house = Reglas de la casa
qm-rules-house-1 = Cada una se activa en la previa, y al principio están todas desactivadas.

qm-rules-brian = Brian, el policía infiltrado
qm-rules-brian-1 = Una vez elegidos los infractores, el coche de la multa 2 regresa y corre. Sus cartas siguen descartadas. Sacar su número cuesta 2 y lo hace avanzar. Si gana Brian, todo el bote se acumula.

qm-rules-dealer = El vendedor de usados
qm-rules-dealer-1 = Puedes colar cartas descartadas, de quien sea, en una oferta que pida al menos una carta en juego. Parece una oferta cualquiera. Si la aceptan, nada cambia de manos, salvo que te pagan 1 y se entera toda la mesa. Una oferta así solo caduca por lo que tiene en juego. Con esta regla, ninguna oferta muestra probabilidades ni advertencias.

qm-rules-dwi = Alcoholemia
qm-rules-dwi-1 = Por golpear la mesa. La primera vez pagas 2 al bote. La segunda toca pagar abogados: 2 a cada rival. La tercera te cuesta la licencia: descartas tus cartas gratis y no puedes recibir ninguna hasta el próximo reparto.
qm-rules-dwi-2 = Los avisos pasan de una carrera a otra, y se borran en el reparto que sigue al tercero. Quien organiza puede señalar un golpe a cualquiera que tenga licencia. Con los dados en pantalla, quien tira también golpea por azar en una de cada 60 tiradas, salvo que se ajuste otra cifra; si así pierde la licencia, no tira.

qm-rules-tow = La grúa
qm-rules-tow-1 = Si los dados caen al suelo, es un pinchazo. La primera persona que los atrapa, sin contar a quien tiró, cobra 1 y es As de la Grúa hasta el próximo pinchazo, sin poder alguno. Luego tira otra vez la misma persona.
qm-rules-tow-2 = La grúa la paga quien tiró. Si en 5 segundos nadie atrapa los dados, los recoge gratis. Quien organiza puede señalar un pinchazo y, con los dados en pantalla, hay uno cada 30 tiradas, salvo que se ajuste otra cifra. Solo hay golpes y pinchazos desde la luz verde.

qm-rules-glue = Pegar las ruedas
qm-rules-glue-1 = No es una regla, sino un ajuste de tu menú: desactiva las animaciones.

qm-rules-odds = Dados y probabilidades
qm-rules-odds-1 = Los dados en pantalla se sellan antes de cada carrera, y después <b>Verificar dados</b> repite para ti todas las tiradas. Con dados reales, quien tira o quien organiza marca las dos caras, y quien organiza puede deshacer un error, tirada a tirada, hasta el reparto.
qm-rules-odds-2 = Desde la luz verde, cada carril muestra su probabilidad exacta de ganar según dónde están los coches. Quien organiza puede desactivarlo.
