print-button = Imprimir
print-game = Juego
print-paper = Papel
print-a4 = A4
print-letter = Carta
print-ink = Tinta
print-colour = Color
print-black = Blanco y negro
print-board = Tablero
print-board-name = { $board ->
    [sprint] Sprint
    [marathon] Maratón
    [classic] Clásico
   *[street] Urbano
  }
print-ready = Listo para imprimir
print-ready-colour = { $lanes } carriles, color
print-ready-black = { $lanes } carriles, blanco y negro
print-direction = { $direction ->
    [clockwise] sentido horario
   *[counterclockwise] sentido antihorario
  }
print-other-field = U otra pista
print-own = A medida
print-sheet = { $game }: { $board }

print-rule-rank = El 1.º da 1 paso; el 2.º, 2, etc. En la misma fila va antes el más cercano a boxes.
print-rule-step = Un paso va adelante o de lado, a una casilla vacía, y nunca por donde viniste.
print-rule-boxed = El coche que no puede dar todos sus pasos repite la vuelta.
print-rule-tokens = Pon una ficha en cada aro. Tras cada ronda, da un paso hacia donde apunta su flecha.
print-rule-forward = La que va hacia delante espera si la casilla siguiente está ocupada.
print-rule-sweep = La que va de lado rebota en el borde de la pista y da el paso hacia el otro lado.
print-rule-sweep-taken = Si su casilla está ocupada, cambia de sentido y espera.

print-speeder = Infractor
print-start = Salida
print-finish = Meta
print-rule-dice = Tira dos dados: el coche de ese carril avanza un círculo. Si sacas un infractor, paga su multa al bote.
