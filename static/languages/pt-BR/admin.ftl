op-page-title = Administração · Schmorter Speedway
op-title = Administração
op-password = Senha de administração
op-sign-in = Entrar
op-sign-out = Sair
op-stale = O que você vê aqui pode estar desatualizado.

op-on-now = Online agora
op-count-players = Jogadores
op-count-spectators = Espectadores
op-count-races = Corridas
op-count-rooms = Salas
op-server = Servidor
op-version = Versão { $version }
op-started = Iniciado { $ago }.
op-server-line = Versão { $version }, iniciado { $ago }, { $people ->
    [0] ninguém
    [one] uma pessoa
   *[other] { $people } pessoas
  } online.
op-no-redis = Perdeu contato com o Redis. O jogo continua, mais lento.
op-storage = Armazenamento
op-health-ok = Tudo certo
op-health-down = Não dá para salvar jogadas. Confira o disco ou o banco de dados.
op-health-lost = O arquivo do banco de dados sumiu. Ponha-o de volta ou restaure um backup.
op-health-damaged = O banco de dados está danificado. O log do servidor diz o que fazer.
op-database = O { $kind } guarda { $size }.
op-stored = { $rooms ->
    [0] Nenhuma sala salva
    [one] Uma sala salva
   *[other] { $rooms } salas salvas
  }, de no máximo { $most }.
op-free = Espaço livre em disco: { $free }.
op-free-low = Espaço livre em disco: só { $free }.
op-free-unknown = O PostgreSQL não informa o espaço livre.

op-backups = Backups
op-download = Baixar um backup
op-downloading = Fazendo o backup…
op-downloaded = O backup está nos seus downloads.
op-download-private = Não compartilhe: com ele dá para prever as próximas rolagens.
op-unscheduled = Não há backups agendados. Para ativá-los, inicie o servidor com { $flag }.
op-schedule = Um backup vai para { $folder } a cada { $hours ->
    [1] hora
    [one] { $hours } hora
   *[other] { $hours } horas
  }.
op-rotation = { $keep ->
    [one] Só o mais recente é mantido.
   *[other] Os { $keep } mais recentes são mantidos.
  }
op-last-backup = O último backup foi feito { $ago } e tem { $size }.
op-no-backup-yet = Ainda não há backup.
op-backup-failed = Um backup falhou { $ago }. O servidor vai tentar de novo.

op-notice = Aviso a todas as salas
op-notice-restart = Anunciar reinício
op-notice-no-restart = Sem reinício
op-notice-minutes = { $minutes ->
    [one] Em um minuto
   *[other] Em { $minutes } minutos
  }
op-notice-text = Seu recado, se quiser
op-notice-hint = Cada pessoa lê o aviso de reinício no próprio idioma, e seu recado como você digitou. Quem reinicia é você.
op-notice-empty = Escolha um reinício ou digite algo.
op-notice-send = Enviar a todas as salas
op-notice-sent = O aviso está em todas as telas.
op-notice-showing = Todas as salas veem isto agora:
op-notice-withdraw = Tirar do ar

op-rooms = Salas
op-search = Código, link ou nome
op-show-on = Online
op-show-all = Todas
op-none-on = Ninguém online agora.
op-none-stored = Não há salas aqui.
op-none-found = Nenhuma sala tem esse código ou nome.
op-still-reading = As salas antigas ainda estão sendo lidas, então a busca por nome pode não achar todas.
op-found = { $rooms ->
    [0] Nenhuma sala
    [one] Uma sala
   *[other] { $rooms } salas
  } na lista.
op-club = Clube: { $club }
op-phase = { $phase ->
    [lobby] No lobby
    [playing] Em jogo
   *[finished] Encerrada
  }
op-damaged = Esta sala está danificada ou é de uma versão mais nova.
op-last-move = Última jogada { $ago }
op-watching = { $spectators } assistindo
op-seat-on = (online)
op-seat-bot = (bot)
op-more-seats = e mais { $count }
op-watch = Assistir
op-close = Fechar e excluir
op-watch-room = Assistir à sala { $code }
op-close-room = Fechar e excluir a sala { $code }
op-close-title = Fechar a sala { $code }?
op-close-warning = Quem está nela recebe um aviso, e as corridas, os resultados e o chat são excluídos de vez. Só um backup a traz de volta.
op-close-club = Este é o clube { $club }. Todas as temporadas vão junto.
op-closed = A sala { $code } foi fechada e excluída.
op-pages = Páginas de salas
op-page = Página { $page }
op-previous = Anterior
op-next = Próxima
