host-bar = Controles da organização
host-in-charge = Você organiza
host-close-bets = Fechar apostas
host-pause = Pausar
host-at-door = { $count } na porta
host-people = Pessoas
host-desk = Gerir a noite

host-title = Título da noite
host-title-example = GP Sextou
host-cars = Batizar os carros
host-cars-hint = Vale patrocinador, mesa ou pet. Os nomes aparecem nos celulares e na TV.
host-car-name = Nome do carro { $lane }
host-races = As corridas
host-follow = Corridas em sequência
host-follow-hint = Você inicia a primeira. Um bot pilota por quem sumir.
host-interval = Pausa entre corridas
host-bet-time = Tempo de aposta
host-bet-time-hint = Antes de cada corrida. Você pode fechar mais cedo.
host-no-betting = Sem
host-rotate = Rodízio de pilotos
host-rotate-hint = Após cada corrida, as vagas vão para quem pilotou menos.
host-between-races = Mude entre as corridas.
host-crowd = A torcida
host-door = Controlar a porta
host-door-hint = Você libera cada entrada. Só isso impede uma pessoa de valer por várias.
host-hide-code = Ocultar o código
host-hide-code-hint = A TV não mostra o código da sala nem o QR code. Bom para lives.
host-reactions = Reações
host-reactions-hint = Aplausos e vaias da arquibancada.
host-picks = Palpites
host-picks-hint = A torcida chuta quem vai vencer.

host-search = Buscar por nome
host-refresh = Atualizar a lista
host-found = { $count ->
    [0] Ninguém tem esse nome.
    [one] { $count } pessoa
   *[other] { $count } pessoas, recentes primeiro
  }
host-more = Ver mais
host-role = { $role ->
    [driver] Pilotando
    [queue] Na fila
    [bench] Sem correr
    [past] Saiu
    [tipster] Dá palpites
   *[fan] Na arquibancada
  }
host-rename = Renomear
host-rename-who = Renomear { $who }
host-new-name = Novo nome
host-rename-means = O nome antigo some de todas as telas, e dos resultados e replays também.
host-remove-means = O nome some de todas as telas. A pessoa ainda pode assistir, mas aquele celular só volta se você controlar a porta e liberar a entrada.

host-door-title = Na porta
host-door-empty = Ninguém esperando.
host-let-in = Liberar
host-turn-away-who = Barrar { $who }
host-let-all-in = Liberar todos ({ $count })
host-let-everyone-in = Liberar todo mundo
