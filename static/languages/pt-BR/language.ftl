### Português do Brasil. Quem lê é “você”, e as aspas são “assim”.
### Não se sabe o gênero de ninguém: “a organização”, “quem…”, “pessoa”, “fã”, “sem saída”, “a postos”, “em 2º”.
### Nomes não levam artigo: “vez de Kim”. Zero cai na categoria “one”; onde ele aparece, [0] dá o plural.
###
### Glossário
### Jogos: Quarter Mile = Quarto de Milha; Loop Race = Corrida Oval; daily puzzle = desafio do dia.
### Sala: room = sala; lobby = lobby; host = a organização, quem organiza; seat = vaga; queue = fila; evening = noite;
###   standings = classificação; driver = piloto; device = aparelho; away = ausente; replay = replay; log = registro;
###   race caller = narração; the tower = a torre; ruling = convenção; call off = cancelar; Glue the wheels = Colar as rodas.
### Sorte: draw = sorteio; seal = lacre; secret = segredo; Check the dice = Conferir dados.
### Público: race night = Noite de GP; stands = arquibancada; crowd = torcida; fan = fã; pick = palpite; bet, stake = aposta;
###   pool = bolão; carry over = acumular; runner = competidor; leaderboard = ranking.
### Clubes: club = clube; owner = quem preside; member = membro; season = temporada; stand-in = suplente;
###   steward = vice; table = tabela; sit out = folgar; deal in = escalar; strike out = anular; operator = administração.
### Corrida Oval: field = pista; row = fileira; lane = faixa; spot = casa; step = passo; move = jogada; turn (de todos) = rodada;
###   lap = volta; the line = a linha; finish = chegada; grid = grid; pit = boxes; boxed in = sem saída; box in = fechar;
###   block = obstáculo; barrier = barreira; cone = cone; barrel = barril; take back = voltar a jogada; coach = técnico.
### Quarto de Milha: board = tabuleiro; strip = reta; pot = pote; purse = carteira; stake = cacife; net = saldo; Money = Conto;
###   roll = rolar, tirar, rolagem; speeder = infrator; ticket, fine = multa; trade = troca; offer = oferta; loan = empréstimo;
###   Jack = valete; Queen = dama; Ready = Bora; lemon = mico; DWI = Lei Seca; bump = batida; strike = advertência; licence = CNH;
###   flat tire = pneu furado; tow truck = guincho; Tow Truck Driver = Ás do Guincho; Ghost Racer = Piloto Fantasma; odds = chances.

language-name = Português (Brasil)
language-direction = ltr
language-locale = pt-BR
