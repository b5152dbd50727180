replay-title = Replay
replay-back = Voltar à sala
replay-race = Corrida
replay-listed = { $state ->
    [running] { $race } · { $game } (em andamento)
    [off] { $race } · { $game } (cancelada)
   *[done] { $race } · { $game }
  }

replay-caught-up = Você alcançou a corrida.
replay-empty-title = Nada para rever ainda
replay-empty = Dispute uma corrida, e cada jogada estará aqui.
replay-to-room = Ir à sala
replay-no-such-race = Esta sala não tem corrida { $asked }. { $evening ->
    [0] Esta é a corrida { $number }.
   *[other] Esta é a corrida { $number } da noite { $evening }.
  }
replay-jammed = A fita enroscou
replay-retry = Tentar de novo
replay-link-opens = { $evening ->
    [0] Abre a corrida { $number } na jogada { $move }.
   *[other] Abre a corrida { $number } da noite { $evening } na jogada { $move }.
  }

replay-moment = Momento
replay-move = Jogada { $move } de { $last }
replay-rewind = Ir ao início
replay-step-back = Voltar uma
replay-step = Avançar uma
replay-pause = Pausar
replay-play = Assistir
replay-fetch = Buscar as últimas jogadas
replay-speed = Velocidade: { $speed }×
replay-chart = Gráfico

replay-link = Link deste momento
replay-read = Ler o tabuleiro
replay-board = O tabuleiro
replay-mute = Sem som

replay-keys = Teclas
replay-key-play = <b>Espaço</b> reproduz e pausa
replay-key-step = <b>←</b> <b>→</b> pulam uma jogada, ou dez com <b>Shift</b>
replay-key-ends = <b>Home</b> <b>End</b> vão à largada e à chegada
