home-link = Início do Schmorter Speedway
top-room = Sala
rules = Regras
menu = Menu
mute = Tirar som
unmute = Ligar som
crowd-count = { $count } assistindo
notices = Avisos

attention = { $call ->
   *[yours] Sua vez
    [theirs] Vez de { $who }
    [seat] A vaga é sua
  }
attention-said = { $call ->
   *[yours] Sua vez.
    [theirs] Vez de { $who }.
    [seat] A vaga é sua.
  }

join-invites = { $host } chama você para correr
join-drivers = { $count ->
    [0] { $count } pilotos
    [one] { $count } piloto
   *[other] { $count } pilotos
  } na sala { $code }
join-locked = A organização trancou esta sala. Você ainda pode assistir.
join-full = Não há vagas. Você ainda pode assistir.
join-full-queue = Não há vagas. Entre na fila para a próxima que abrir.
join-racing = Tem corrida rolando. Entre agora e corra na próxima.
join-your-name = Seu nome
join-their-name = Nome da pessoa
join = Entrar
join-add = Incluir
join-watch = Só assistir
join-have-seat = Já tenho vaga
take-seat = Pegar vaga
add-player = Incluir alguém aqui
numbered = Alguém aqui tem um nome parecido com { $typed }, então você é { $name }.
numbered-ghost = Esse nome é do Piloto Fantasma, então você é { $name }.
numbered-keep = Manter o nome
numbered-change = Mudar

lobby-tonight = A corrida de hoje
lobby-set-up = Ajustes da sala
lobby-all-options = Todas as opções
lobby-open-seat = Vaga livre
lobby-start = Largar
lobby-needs-two = Corrida pede dois: { $way ->
   *[friend] convide alguém
    [crowd] chame a torcida
    [here] inclua alguém aqui
  } ou ponha um bot.
show-on-tv = Mostrar na TV
switch-game = Mudar para { $title }
switch-game-sure = Mudar para { $title }?
switch-game-final = Esta classificação vira a final. Todo mundo mantém a vaga.
switch-game-yes = Mudar
play-again = Jogar de novo
host-picks-next = { $host } escolhe o que vem agora
last-result = Último resultado
last-standings = Última classificação

invite-label = Convite
invite-friends = Chamar a turma
invite-code = Código da sala
invite-how = É só escanear o QR code ou digitar o código.
invite-local = Este link só abre neste computador.
invite-local-how = Celulares não abrem este endereço. Para quem está no seu Wi-Fi, inicie o servidor com { $lan }; atrás de um proxy, use { $url }.
invite-locked = A sala está trancada: quem chega só assiste.

roster-title = No grid
roster-tally = { $taken } de { $seats }
players = Jogadores
queue = Fila
roster-add-bot = Pôr bot
roster-remove = Remover { $who }
roster-seat = Vaga de { $who }
roster-look = Cor e peça de { $who }
bot-title = Pôr um bot
bot-easy = Fácil
bot-easy-hint = Ainda está na autoescola.
bot-normal = Normal
bot-normal-hint = Conhece a pista e joga limpo.
bot-hard = Difícil
bot-hard-hint = Pensa lá na frente e não alivia.

garage = Cor e peça
garage-colour = Cor
garage-piece = Peça
colour-name = { $colour ->
    [1] Céu
    [2] Laranja
    [3] Verde
    [4] Rosa
    [5] Areia
    [6] Azul
    [7] Âmbar
    [8] Violeta
    [9] Limão
    [10] Amora
    [11] Gelo
   *[12] Prata
  }
piece-name = { $piece ->
   *[car] Carrinho
    [coin] Moeda
    [eraser] Borracha
    [toy] Patinho
  }

presets = Modos
preset-friends = Turma
preset-friends-hint = Cada um no seu celular, quatro corridas e um relógio que joga por quem enrola.
preset-family = Família
preset-family-hint = Um aparelho de mão em mão, corrida curta e nada de contagem.
preset-night = Noite de GP
preset-night-hint = Para muita gente e um telão. Todos apostam de mentirinha e se revezam ao volante.
preset-pub = Boteco
preset-pub-hint = Você comanda pela TV, sem jogar. A torcida faz fila pelas vagas.
preset-own = Do seu jeito: { $races ->
    [0] corridas sem limite
    [one] { $races } corrida
   *[other] { $races } corridas
  }, { $time } por vez.
preset-own-no-clock = Do seu jeito: { $races ->
    [0] corridas sem limite
    [one] { $races } corrida
   *[other] { $races } corridas
  }, sem relógio.
option-seconds = { $seconds } s
option-minutes = { $minutes } min
option-no-clock = Sem
option-any-races = Livre
option-evening = A noite
option-clock = Tempo por vez
option-clock-hint = Quando acaba, o relógio joga no seu lugar.
option-pace = Pausa dos bots
option-pace-hint = Quanto um bot demora para jogar.
option-chat-hint = Quem joga pode escrever para a sala.
option-races = Corridas
option-races-hint = Depois vem a classificação final.
option-races-extra = Corrida que não paga ninguém não conta.
option-seats = Vagas
option-seats-hint = O resto assiste.
option-queue-hint = Quem assiste faz fila pelas vagas que abrirem.
option-host-plays = Organização joga
option-host-plays-hint = Desligado: quem organiza só comanda a sala e nunca perde o posto.
option-one-device = Um aparelho
option-one-device-hint = Todos jogam na tela de quem organiza.
options-later = O resto pode mudar entre as corridas.

menu-title = Sala { $code }
menu-players-watched = Jogadores, { $count } assistindo
menu-read-board = Ler o tabuleiro
menu-board = O tabuleiro
menu-nothing-told = Nada ainda.
menu-replays = Replays
menu-results = Resultados
menu-make-club = Criar um clube
menu-home = Início
menu-host = Organização
menu-play-for = Jogar esta vez por { $who }
menu-play-for-someone = Jogar esta vez por alguém
menu-pause = Pausar
resume = Retomar
menu-lock = Trancar a sala
menu-unlock = Destrancar a sala
menu-sound = Som
menu-caller = Narração
menu-caller-hint = Narra a corrida em voz alta.
menu-glue = Colar as rodas
menu-glue-hint = Sem animações nesta tela.
rules-fetching = Buscando o regulamento…
rules-missing = O regulamento não chegou. Confira sua conexão e abra de novo.

seat-rename = Mudar o nome
seat-move = Mudar de aparelho
seat-move-how = Abra isto no outro aparelho. Só vale uma vez; quem abrir assume esta vaga.
seat-leave = Sair da sala
seat-leave-queue = Sair da fila
seat-roll-for-me = Rolar por mim
seat-roll-for = Rolar por { $who }
seat-roll-hint = Os dados rolam sozinhos. Você troca e assiste.
seat-stand-in = Deixar um bot pilotar
seat-hand-back = Devolver vaga perdida
seat-hand-back-title = Devolver a vaga
seat-hand-back-how = Passe isto só para { $who }. Só vale uma vez; quem abrir assume a vaga.
seat-make-host = Passar o comando
seat-make-host-sure = Passar a organização para { $who }?
seat-swap = Aqui, quem organiza não corre. Então { $who } fica de fora, e você corre no lugar.
seat-swap-next = Aqui, quem organiza não corre. Então, a partir da próxima corrida, { $who } fica de fora e você corre no lugar.
seat-swap-yes = Trocar de lugar
seat-host-moved = { $who } está num aparelho novo, e o comando da sala não vai junto automaticamente.
seat-host-away = { $who } organiza a sala. Você fica de suplente até a pessoa voltar.
seat-remove = Remover da sala
seat-remove-sure = Remover { $who }?
seat-remove-means = A pessoa perde a vaga, mas pode assistir. Para ela não entrar de novo, tranque a sala.
seat-remove-yes = Remover

news-renamed = A organização mudou { $whose ->
   *[yours] seu nome
    [theirs] o nome de { $who }
  } para { $name }.
news-kicked = A organização tirou { $whose ->
   *[yours] sua vaga
    [theirs] a vaga de { $who }
  }.
news-given-up = Outro aparelho abriu mão { $whose ->
   *[yours] da sua vaga
    [theirs] da vaga de { $who }
  }.
news-stand-in = Um bot está pilotando { $whose ->
   *[yours] no seu lugar
    [theirs] no lugar de { $who }
  }.
news-seat-gone = Sua vaga aqui não existe mais.
news-seated = Abriu uma vaga! { $race ->
    [this] Você já entra nesta corrida.
   *[next] Você entra na próxima corrida.
  }
news-seated-clock = Abriu uma vaga! { $race ->
    [this] Você já entra nesta corrida
   *[next] Você entra na próxima corrida
  }, com { $seconds } segundos por vez.

strip-watching = { $others ->
    [0] Você está assistindo
   *[other] Você e mais { $others } assistindo
  }
strip-queue-up = Ir à fila
strip-lost-seat = Perdeu a vaga?
strip-queued = Você está em { $place }º na fila de vagas
strip-running = Você comanda a sala
strip-next-race = Você entra na próxima corrida
strip-turn = Vez de { $who }
strip-playing-as = Jogando como { $who }
strip-switch = Trocar piloto
strip-switch-title = Quem está com o aparelho?
strip-back = Voltei
strip-paused = Pausa: relógios e bots esperam.
strip-away = { $who } está ausente.
strip-play-for = Jogar esta vez
strip-send-bot = Pôr um bot

chat = Chat
chat-unread = Chat, { $count ->
    [0] { $count } não lidas
    [one] { $count } não lida
   *[other] { $count } não lidas
  }
chat-messages = Mensagens
chat-message = Mensagem
chat-send = Enviar
chat-empty = Silêncio no rádio, por ora.
chat-earlier = Mensagens anteriores
chat-off = A organização desligou o chat.
chat-needs-seat = Pegue uma vaga para conversar.
chat-queueing = Você poderá conversar quando tiver vaga.
