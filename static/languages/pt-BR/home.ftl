home-eyebrow = Dois jogos de corrida para a noite de jogos
home-tagline = Mande um link e corra com a turma hoje.
home-to-code = Tem código?

home-game = Jogo
home-game-facts = { $game ->
    [quarter-mile] Dados, cartas e um pote, 2 a 12 jogadores
    [loop-race] Sem dados, o líder anda menos, 2 a 12 carros
   *[other] Um jogo de corrida
  }
home-choose = Escolher
home-selected = Escolhido

home-name = Seu nome
home-password = Senha
home-start = Criar sala
home-bots = Jogar contra bots
home-puzzle = Desafio do dia
home-rookie = Iniciante
home-code = Tem um código?
home-join = Entrar
home-tv = TV
home-tv-label = Abrir a TV
home-no-code = Digite as seis letras da tela de quem organiza.
home-recent = Suas salas recentes
home-forget = Esquecer { $code }
home-print = Imprimir tabuleiro
