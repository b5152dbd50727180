takeback-title = Voltar sua jogada?
takeback-bots = Os bots sempre concordam, mas podem não repetir o que fizeram.
takeback-people = Todos os outros na corrida precisam concordar. As jogadas feitas após a sua também são desfeitas.
takeback-ask = Voltar jogada
takeback-ask-others = Pedir aos outros
takeback-ask-for = Pedir por { $name }

takeback-asked = Voltar a jogada?
takeback-question = { $moves ->
    [one] { $name } pede para voltar a última jogada.
   *[other] { $name } pede para voltar uma jogada. Isso desfaz { $moves } jogadas ao todo.
  }
takeback-waiting = Esperando { $names } { $count ->
    [one] concordar
   *[other] concordarem
  }.
takeback-no = Não
takeback-yes = Aceitar
takeback-withdraw = Deixa pra lá

refused-takeback-game = Neste jogo não se volta jogada.
refused-takeback-betting = Não se volta jogada em sala com apostas.
refused-takeback-open = Já há um pedido para voltar jogada esperando resposta.
refused-takeback-no-move = Você não tem jogada para voltar.
refused-takeback-too-often = Você já pediu o bastante para uma corrida.
refused-not-asked = Nenhum pedido para voltar jogada espera sua resposta.
refused-no-weaker-bot = Nenhum bot aqui está abaixo desse nível.
