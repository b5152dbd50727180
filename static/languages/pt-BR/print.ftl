print-button = Imprimir
print-game = Jogo
print-paper = Papel
print-a4 = A4
print-letter = Carta
print-ink = Tinta
print-colour = Colorida
print-black = Preto e branco
print-board = Tabuleiro
print-board-name = { $board ->
    [sprint] Sprint
    [marathon] Maratona
    [classic] Clássico
   *[street] Rua
  }
print-ready = Prontos para imprimir
print-ready-colour = { $lanes } faixas, em cores
print-ready-black = { $lanes } faixas, preto e branco
print-direction = { $direction ->
    [clockwise] sentido horário
   *[counterclockwise] anti-horário
  }
print-other-field = Ou outra pista
print-own = Sua criação
print-sheet = { $game }: { $board }

print-rule-rank = O líder anda 1 passo, o segundo 2 etc.; no empate, vai antes o mais perto dos boxes.
print-rule-step = Cada passo é para a frente ou para o lado, em casa vazia, sem voltar por onde veio.
print-rule-boxed = O carro que não consegue dar todos os passos recomeça a volta.
print-rule-tokens = Ponha uma ficha em cada anel. Após cada rodada, ela dá um passo no sentido da seta.
print-rule-forward = A que vai para a frente espera se a casa adiante estiver ocupada.
print-rule-sweep = A que vai para o lado dá meia-volta na borda da pista e anda no outro sentido.
print-rule-sweep-taken = Se a casa estiver ocupada, ela dá meia-volta e espera.

print-speeder = Infrator
print-start = Largada
print-finish = Chegada
print-rule-dice = Role dois dados: o carro dessa faixa anda um círculo. Tirou o número de um infrator, pague a multa ao pote.
