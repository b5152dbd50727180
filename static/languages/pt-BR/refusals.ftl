refused-no-race = Não há corrida em andamento. É a organização que inicia.
refused-text-far-too-long = Esse texto é longo demais.
refused-stale-turn = Essa jogada já foi feita.
refused-not-host = Só a organização pode fazer isso.
refused-not-seated = Isso é para quem joga. Você entra quando abrir uma vaga.
refused-nothing-to-play = Não há jogada que o servidor possa fazer agora.
refused-race-under-way = Isso precisa esperar o fim desta corrida.
refused-evening-over = Esta noite acabou. Comece um novo jogo para correr de novo.
refused-race-already-run = A corrida { $run } já aconteceu. Defina { $least } ou mais, ou encerre a noite.
refused-too-few-players = Uma corrida precisa de dois. Convide alguém ou adicione um bot.
refused-starter-outside = Quem começa precisa estar na corrida.
refused-evening-not-begun = A noite ainda não começou.
refused-undo-too-late = Só dá para desfazer uma rolagem digitada, e antes que algo mais aconteça.
refused-seat-in-use = { $name } está aqui agora. Use “Mudar de aparelho” por lá.
refused-not-voucher = Outra pessoa precisa dizer se é mesmo { $name }.
refused-no-handover = Esta vaga não foi passada a um aparelho novo nesta noite.
refused-unknown-seat = Essa vaga não é de ninguém. Talvez a pessoa já tenha saído.
refused-bad-seat = { $name } é um bot, e isso é para pessoas.
refused-no-other-host = Não há mais ninguém aqui para organizar.
refused-host-only-away = { $name } organiza a sala e só está ausente. Ninguém mais pode mexer nessa vaga.
refused-never-left = Você nem saiu: a vaga é sua.
refused-nothing-to-pause = Não há corrida para pausar.
refused-chat-off = A organização desligou o chat.
refused-bad-text = Digite alguma coisa primeiro.
refused-bad-name = Digite um nome, para os outros saberem quem está ultrapassando.
refused-same-name = Assim o nome continua { $name }. Tente um que ninguém aqui tenha.
refused-rename-not-host = Só a organização pode mudar o nome de outra pessoa.
refused-unknown-fan = Ninguém na torcida tem esse id.
refused-bad-pass = Esse link já foi usado ou substituído. Peça outro.
refused-room-full = As { $seats } vagas estão ocupadas. Ainda dá para assistir.
refused-room-locked = A organização trancou esta sala. Você ainda pode assistir.
refused-seat-gone = Essa vaga não existe mais. Entre de novo para pegar outra.
refused-too-few-seats = Assim faltam vagas para os { $players } jogadores da sala.
refused-kick-self = Você não pode se expulsar. É só sair da sala.
refused-link-not-host = Só a organização pode criar um link para a vaga de outra pessoa.
refused-colour-taken = Essa cor é de { $name }. Escolha outra.
refused-undo-changed = Algo acabou de trocar de mãos e seria desfeito também. Confira de novo.
refused-name-too-long = Esse nome é longo demais. Use até { $most } caracteres.
refused-line-too-long = Essa mensagem é longa demais. Use até { $most } caracteres.
refused-bad-option = A opção “{ $option }” não aceita esse valor.
refused-option-range = A opção “{ $option }” deve ser um número inteiro de { $low } a { $high }.
refused-option-seconds = A opção “{ $option }” deve ser de { $low } a { $high } segundos.
refused-option-text = A opção “{ $option }” aceita um texto de 1 a { $most } caracteres.
refused-nothing-to-undo = Não há rolagem para desfazer agora.

refused-must-move = Este carro tem passagem e, se pode andar, tem que andar.
refused-bad-spot = O carro não pode ir aí. Escolha uma das casas acesas.
refused-must-place = A corrida não começou. Ponha seu carro no grid primeiro.
refused-must-restart = Este carro está sem saída. Escolha uma casa para recomeçar a volta.
refused-not-your-move = É a vez de { $name }.
refused-bad-path = Um caminho é feito de F (frente), I (dentro) e O (fora).
refused-path-length = Esse caminho tem { $length ->
    [0] { $length } passos
    [one] { $length } passo
   *[other] { $length } passos
  }; o { $steps }º lugar deve andar { $steps }.
refused-path-past-home = O carro chega no passo { $step }, então o caminho acaba aí.
refused-path-goes-back = O passo { $step } volta a uma casa onde o carro acabou de estar.
refused-path-off-road = O passo { $step } sai da pista.
refused-path-hits-car = O passo { $step } bate no carro { $car }.
refused-path-hits-block = O passo { $step } bate num obstáculo.
refused-team-name = O nome da equipe tem de 1 a { $most } caracteres.

refused-rule-off = Essa regra da casa não vale nesta corrida.
refused-before-green-light = Isso só pode acontecer a partir da luz verde.
refused-bump-outsider = Só quem está nesta corrida pode bater na mesa.
refused-licence-lost = { $name } não tem mais CNH para perder.
refused-flat-already = Os dados já estão no chão.
refused-nothing-to-grab = Demorou: os dados já voltaram para a mesa.
refused-own-dice = Você não pode se guinchar. Se ninguém vier, você recolhe os dados de graça.
refused-still-trading = Ninguém rola até acabar a pausa para trocas.
refused-not-your-turn = Os dados estão com { $name }.
refused-flat-tire = Os dados estão no chão. Ninguém rola até alguém pegar.
refused-bad-dice = Esta mesa usa dados reais: informe as duas faces, cada uma de 1 a 6.
refused-faces-unwanted = Nesta corrida quem rola é o servidor, então não informe as faces.
refused-pause-over = A pausa para trocas acabou, mas você ainda pode trocar.
refused-ready-already = Você já está a postos. Os outros ainda estão pechinchando.
refused-unknown-offer = Essa oferta não está mais de pé.
refused-not-in-race = Isso é para quem está nesta corrida.
refused-offer-to-outsider = Faça a oferta a outra pessoa desta corrida. Paul nunca troca.
refused-bad-offer = Uma oferta precisa ter pelo menos uma carta.
refused-lemon-for-nothing = Mico só sai em troca. Peça pelo menos uma carta.
refused-too-many-offers = Você tem { $offers } ofertas em aberto. Retire uma antes.
refused-no-such-card = Uma carta é um valor e um naipe, como 7H, 10S, JD ou QC.
refused-card-twice = Cada carta só entra uma vez na oferta.
refused-negative-offer = Uma oferta não pode ter menos que zero schmorters.
refused-not-your-offer = Essa oferta foi feita a outra pessoa.
refused-offer-of-others = Essa oferta é entre outras duas pessoas.
refused-card-not-held = { $name } não tem { $rank ->
    [J] o valete
    [Q] a dama
   *[other] o { $rank }
  } de { $suit ->
    [H] copas
    [S] espadas
    [D] ouros
   *[C] paus
  }.
refused-cannot-afford = { $name } só tem { $purse }, e ninguém faz dívida para trocar.
refused-no-licence = { $name } está sem CNH e não recebe cartas até a próxima distribuição.

refused-log-full = O registro desta sala está cheio. Termine a corrida e crie outra sala.
refused-log-filling = O registro desta sala está enchendo. Espere uns segundos e tente de novo.
refused-unknown-ask = Ninguém mais está pedindo isso.
refused-many-asking = Várias pessoas já estão pedindo vaga. Tente de novo daqui a pouco.
refused-last-device = Nenhum outro aparelho tem esta vaga. É só sair da sala.
refused-unknown-room = Não há sala com esse código. Confira com quem mandou.
refused-server-full = Este servidor está lotado de salas. Tente mais tarde.
refused-unknown-race = Esta sala não teve corrida { $race }.
refused-room-expired = Esta sala foi guinchada de vez. Crie outra.
refused-room-damaged = Não dá para ler o item { $record } da sala { $room }. Quem cuida deste servidor pode restaurá-lo de um backup.
refused-too-many-tabs = Esta vaga está aberta em { $tabs } abas. Feche algumas.
refused-stands-full = Arquibancada lotada: { $watching } assistindo.
refused-picks-closed = Os palpites dessa corrida fecharam. Tente na próxima.
refused-picks-off = A organização desligou os palpites.
refused-bad-pick = Esse competidor não está na corrida.
refused-picks-full = Não cabem mais palpites nesta corrida.
refused-bad-token = Essa vaga não é desta sala. Entre de novo ou peça um link à organização.
refused-seat-of-token-gone = A vaga desse token não existe mais. Entre com um token novo.
refused-admin-password = Essa não é a senha de administração.
refused-backup-failed = O backup falhou: { $reason }
refused-wrong-password = Para criar uma sala aqui, é preciso a senha. Peça a quem cuida do servidor.
refused-no-such-file = Esse arquivo não existe.
refused-no-files = Este jogo não tem arquivos para abrir.
refused-cross-site = Isso veio da página de outro site. Atrás de um proxy, repasse o cabeçalho Host ou defina --public-url.
refused-too-large = Isso passa do limite de { $size } KiB por requisição.
refused-not-found = Não há nada neste endereço.
refused-no-such-game = Esse jogo não existe.
refused-storage-down = O servidor não consegue salvar nada agora. Tente de novo daqui a pouco.
refused-storage-lost = O arquivo do banco de dados sumiu, então nada pode ser salvo. Avise quem cuida do servidor.
refused-storage-damaged = O banco de dados está danificado. Avise quem cuida do servidor.
refused-method-not-allowed = Este endereço não aceita esse método.
refused-watching = Você está assistindo. Pegue uma vaga para jogar.
refused-too-fast = Requisições demais: o limite é de { $limit } em { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }. Espere e tente de novo.
refused-too-many-sockets = Há conexões demais deste endereço que ainda não se apresentaram.
refused-server-outdated = Este servidor está sendo atualizado, e a sala está num mais novo. Tente de novo.
refused-bad-export = Não dá para importar esse arquivo.

refused-bad-command = O servidor não entende esse comando.
refused-bad-json = Isso não é JSON válido.
refused-bad-message = O servidor não entende essa mensagem.
refused-bad-request = Não dá para ler essa requisição.
refused-no-hello = A conexão não abriu a tempo. Ela tenta de novo sozinha.
refused-unknown-command = Este jogo não tem esse comando.
refused-unknown-game = Esse jogo não existe aqui.
refused-unknown-option = Este jogo não tem essa opção.

refused-bets-open = A arquibancada ainda está apostando. A corrida começa quando as apostas fecharem.
refused-bets-not-open = As apostas não estão abertas.
refused-bets-closed = Tarde demais: as apostas fecharam.
refused-bets-other-race = Não há apostas abertas para essa corrida.
refused-bad-runner = Esse não é um dos competidores.
refused-bad-stake = A aposta é um número inteiro de schmorters, de 0 para cima.
refused-too-much = Isso é mais do que você tem. Dá para apostar até { $purse }.
refused-fans-full = Esta sala já tem seus { $fans } fãs.
refused-not-a-fan = Essa pessoa não é da torcida desta sala. Entre de novo na arquibancada.
refused-removed = A organização removeu você desta sala.
refused-at-door = A organização ainda não liberou sua entrada.
refused-stands-damaged = Não dá para ler a arquibancada da sala { $room }. Avise quem cuida deste servidor.

refused-not-a-club = Isso é para clubes. A organização pode dar um nome à sala para criar um.
refused-club-unnamed = Digite um nome para o clube.
refused-club-full = Este clube já tem seus { $members } membros. Ainda dá para assistir.
refused-only-standing-in = Isso é para quem comanda o clube, não para suplentes.
refused-not-owner = Só quem preside o clube pode fazer isso.
refused-owner-held-back = Esta vaga está num aparelho novo. Confirme no anterior ou espere uma semana.
refused-owner-already = Você já preside este clube.
refused-host-is-here = Quem organiza está aqui. Peça para passar o comando.
refused-season-empty = Esta temporada ainda não teve corridas.
refused-merge-self = Escolha dois membros diferentes para unir.
refused-no-link = Não há link privado para revogar.
refused-unknown-season = Não houve essa temporada aqui.
refused-unknown-evening = Essa noite não foi jogada aqui.
refused-unknown-member = Ninguém aqui tem esse id.
