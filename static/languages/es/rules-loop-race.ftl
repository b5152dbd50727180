lr-rules-intro = Una carrera sin dados. El primer coche da un paso; el segundo, dos; el tercero, tres. El que no puede dar todos sus pasos repite la vuelta. La gracia está en bloquear.
lr-rules-rulings = Cada <b>criterio</b> resuelve algo que el juego de mesa deja abierto.

lr-rules-turn = Una ronda
lr-rules-rank = <b>Se ordenan los coches:</b> primero el más adelantado y, en una misma fila, el más cercano a boxes. Ese orden vale para toda la ronda.
lr-rules-move = <b>Cada coche da exactamente tantos pasos como indica su posición.</b> Un paso lleva a una casilla vacía, la de delante o la de al lado. Nunca hacia atrás ni en diagonal.
lr-rules-boxed = <b>Un coche que no puede dar todos sus pasos queda sin salida.</b> Regresa a una casilla vacía de la línea, donde empezó su vuelta. Las vueltas completadas nunca se pierden.
lr-rules-blocks-step = Los obstáculos móviles dan un paso y empieza otra ronda.
lr-rules-screen = En pantalla se iluminan las casillas donde puede terminar tu coche. Toca una para ver el camino, y luego tócala otra vez o pulsa Confirmar. Con teclado, ↑ avanza, ← y → giran, ↓ deshace un paso y Enter confirma.
lr-rules-no-return = <b>Criterio.</b> Un coche nunca pisa una casilla por la que ya pasó en esa jugada, incluida la de partida.
lr-rules-restart = <b>Criterio.</b> Si un coche puede moverse, debe hacerlo. Quien lleva un coche sin salida elige su casilla en la línea, y la que ya ocupa cuenta como vacía. Si la línea está llena, va a la fila más cercana por detrás que tenga hueco. Un coche que aún no ha llegado a la línea de su vuelta se queda donde está, porque al repetir nunca se gana terreno.

lr-rules-field = La pista
lr-rules-ring = Un anillo de 12 a 60 filas y de 2 a 6 carriles alrededor de los boxes, al que se dan de 1 a 10 vueltas en cualquier sentido. La fila a cuadros es salida y meta. En cada casilla cabe un coche o un obstáculo, vaya cada coche en la vuelta que vaya.
lr-rules-players = Juegan de 2 a 12 personas, todas con el mismo número de coches: dos si son hasta tres personas y uno si son más, salvo que quien organiza decida otra cosa. Debe haber menos coches que filas. Si no se cambia, la pista tiene 3 carriles para hasta 4 coches, 4 para 5 o 6, y 5 para más. Con más de 4 coches en 3 carriles, casi todo es suerte.
lr-rules-most-cars = <b>Criterio.</b> Corren 12 coches como máximo.

lr-rules-blocks = Obstáculos
lr-rules-placing-blocks = Antes de la salida, quien organiza coloca los que quiera a la vista de todos, o esparce algunos al azar. La pista habitual tiene una o dos vallas a media vuelta; sin ninguna, pasa poca cosa.
lr-rules-column-block = Obstáculo
lr-rules-column-step = Su paso
lr-rules-column-taken = Si la casilla está ocupada
lr-rules-barrier = Valla
lr-rules-barrier-step = Ninguno
lr-rules-barrier-taken = Le da igual
lr-rules-cone = Cono
lr-rules-cone-step = Una fila adelante, por su carril
lr-rules-cone-taken = Espera
lr-rules-barrel = Barril
lr-rules-barrel-step = Un carril de lado, primero hacia fuera; rebota en cada borde
lr-rules-barrel-taken = Cambia de sentido y espera
lr-rules-block-order = <b>Criterio.</b> Los obstáculos móviles dan un paso tras cada ronda, en el orden en que se colocaron. Una flecha anuncia adónde va cada uno.
lr-rules-way-round = <b>Criterio.</b> Los obstáculos se colocan antes que los coches, y ninguno empieza en la parrilla. Deben dejar que un coche solo pueda completar la vuelta; uno móvil que fuera a atascarse para siempre cuenta como valla.

lr-rules-start = La salida
lr-rules-draw = Un sorteo ordena los coches, y en ese orden cada uno se coloca en cualquier casilla vacía de la parrilla. Colocarse tarde es una buena desventaja, así que en las carreras siguientes quien organiza puede dejar que los últimos en llegar elijan primero.
lr-rules-grid = <b>Criterio.</b> La parrilla es la línea y las filas de detrás: el número de coches dividido entre el de carriles, redondeado hacia arriba.

lr-rules-finish = La meta
lr-rules-laps = Un coche completa una vuelta la primera vez que pisa la línea al final de ella, y termina en cuanto completa la última. Con cuatro coches, el ganador suma 4 puntos; el siguiente, 3; y así hasta 1.
lr-rules-teams = Un equipo suma los puntos de sus coches. Cada persona es un equipo, salvo que quien organiza las agrupe. Si hay más carreras, los puntos se acumulan durante la velada.
lr-rules-finishing = <b>Criterio.</b> Para terminar bastan los pasos que llevan a la línea, pero la casilla debe estar vacía. El coche sale entonces de la pista, y los demás conservan sus pasos en esa ronda.
lr-rules-last-car = <b>Criterio.</b> Cuando queda un solo coche, es el último. Si la carrera sigue tras 5 × filas × vueltas rondas, se detiene y los coches restantes se clasifican según su posición.
lr-rules-tie = <b>Criterio.</b> Si dos equipos empatan a puntos, gana aquel cuyo mejor coche llegó antes.
lr-rules-totals = <b>Criterio.</b> Un equipo con nombre conserva su total aunque cambien sus integrantes. Si dos totales empatan, va delante el que ganó más carreras y, después, el que hizo mejor la última.

lr-rules-paper = En papel
lr-rules-print = El juego nació para jugarse con monedas y coches de juguete en la mesa de la cocina. <a>Imprime una pista</a> en una sola hoja.
