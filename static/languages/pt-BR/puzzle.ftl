pz-title = Desafio do dia
pz-page-title = O desafio do dia no Schmorter Speedway
pz-page-about = Cruze a linha primeiro, façam os outros o que fizerem. Um novo desafio de Corrida Oval todo dia.
pz-task-label = Sua missão
pz-home = Início
pz-menu = Menu
pz-read-board = Ler o tabuleiro
pz-sound = Som
pz-glue = Colar as rodas
pz-glue-hint = Sem animações nesta tela.
pz-rookie = Iniciante
pz-missing = Sem desafio aqui

pz-task = Cruze a linha primeiro em { $moves } jogadas, façam os outros o que fizerem.
pz-right = Isso! { $moves ->
    [one] Falta uma jogada.
   *[other] Faltam { $moves } jogadas.
  }
pz-hinted = O caminho está marcado no tabuleiro. Confirme para andar.
pz-progress = Jogadas feitas: { $made } de { $moves }
pz-hint = Dica
pz-watch-again = Rever
pz-play-again = Jogar de novo

pz-wrong = Quase
pz-watch = Veja como os outros respondem.
pz-beaten = Um carro rival chega antes à linha.
pz-boxed-in = Você ficou sem saída, e a volta recomeça.
pz-out-of-moves = Suas { $moves } jogadas acabaram antes da linha.
pz-retry = De novo
pz-solved = Resolvido!
pz-share = Compartilhar
pz-next-lesson = Próxima
pz-to-puzzle = Desafio

pz-result-tries = { $tries ->
    [1] Resolvido de primeira.
   *[other] Resolvido na { $tries }ª tentativa.
  }
pz-result-hints = { $hints ->
    [0] Sem dicas.
    [one] Uma dica.
   *[other] { $hints } dicas.
  }
pz-result-streak = Sequência: { $days ->
    [one] { $days } dia
   *[other] { $days } dias
  }.
pz-share-heading = Seu resultado
pz-share-title = Desafio Schmorter Speedway, { $day }: vença em { $moves } jogadas
pz-copy = Copiar
pz-send = Enviar
pz-copied = Resultado copiado.
pz-copy-by-hand = O resultado está selecionado: é só copiar.

pz-archive = Desafios anteriores
pz-archive-about = Os desafios ficam mais difíceis até o fim de semana. { $days ->
    [0] Resolva o de hoje para abrir uma sequência.
    [one] Sua sequência é de { $days } dia.
   *[other] Sua sequência é de { $days } dias.
  }
pz-today = Hoje
pz-archive-solved = Resolvido
pz-archive-tried = Tentado
pz-archive-earlier = Semana anterior
pz-archive-later = Semana seguinte
pz-archive-date = Ir para a data

pz-lessons = Aulas
pz-lessons-offer = Primeira vez na Corrida Oval? Três aulas de um minuto ensinam tudo.
pz-lessons-start = Começar
pz-lessons-skip = Agora não
pz-lesson-of = Aula { $lesson } de { $lessons }
pz-lesson-finish = Agora cruze a linha.
pz-steps = Passos exatos
pz-steps-first = O líder anda 1 passo; o segundo, exatamente 2. Para o lado também conta. Toque numa casa acesa que mantenha você em 2º.
pz-steps-second = Ainda em 2º, então 2 passos de novo. Emparelhe: na mesma fileira, o carro mais perto do centro joga antes.
pz-steps-moral = Fique atrás para manter seus passos e ultrapasse na última hora.
pz-blocking = Bloquear
pz-blocking-first = Você lidera, então anda só 1 passo. Dois rivais vêm com tudo: vá para o lado e entre na frente deles.
pz-blocking-second = O carro mais rápido teve que desviar. Agora você está em 2º, com 2 passos: cruze a linha.
pz-blocking-moral = Carro não atravessa carro. Ir para o lado pode render mais que avançar.
pz-boxing = A fechada
pz-boxing-first = O carro que não consegue dar todos os passos recomeça a volta. Deixe o de trás sem saída.
pz-boxing-second = Sem saída, ele foi de guincho para a largada! Agora siga para a linha.
pz-boxing-moral = As barreiras são suas amigas. Cuidado para não levar uma fechada.

refused-bad-date = Isso não é uma data. Escreva ano, mês e dia, como em 2026-12-25.
refused-puzzle-not-out = O desafio desse dia ainda não saiu.
refused-try-over = Essa tentativa acabou na jogada { $move }.
refused-try-spot = O carro não pode terminar a jogada { $move } aí.
