preview-site = Dois jogos de tabuleiro de corrida. Mande um link e corra com a turma hoje.
preview-room-title = { $title } no Schmorter Speedway
preview-room = Convite para você. Abra o link, digite um nome e corra.
preview-tv = O tabuleiro para o telão. Escaneie o QR code para entrar.
preview-replay = Veja como a corrida foi decidida, jogada a jogada.

page-play = Jogar
page-rewinding = Rebobinando a fita
page-print-title = Imprimir tabuleiro
page-print-intro = Uma folha, umas moedas ou carrinhos e a mesa da cozinha.

page-needs-script = Esta página precisa de JavaScript.
too-old-title = Este navegador é velho demais para correr
too-old-update = Atualize-o ou abra o link em outro aparelho. É preciso Chrome ou Edge 108, Firefox 121 ou Safari no iOS 16.
too-old-tv = Se for uma TV, abra o link num notebook ou celular e espelhe a tela ou ligue por cabo.

error-headline = { $status ->
    [404] Rua sem saída
    [410] O guincho levou
    [429] Excesso de velocidade
    [503] Nos boxes
   *[other] Pista interditada
  }
error-again = Tentar de novo
error-home = Voltar à largada
error-number = Erro { $status }:
