feed-title = Direto da torre
feed-empty = A torre está de olho.
told-arrival =
    .a = { $who } encosta no grid.
    .b = { $who } chega, soltando só um pouco de fumaça.
    .c = { $who } chega e, acredite, deu seta.
told-queued = { $who } entra na fila por uma vaga.
told-late = { $who } chegou e corre na próxima.
told-seated = { $who } pega uma vaga livre.
told-next-drivers = { $count ->
   *[other] A seguir, ao volante: { $drivers }.
  }
told-kicked = { $who } leva bandeira preta.
told-left = { $who } pega a saída.
told-back = { $who } voltou.
told-back-queued = { $who } voltou e entra na fila.
told-renamed = { $before } agora é { $name }.
told-host = { $who } assume a organização.
told-locked = A sala está trancada.
told-unlocked = A sala está aberta de novo.
told-paused = Safety car: relógios e bots em pausa.
told-resumed = O safety car saiu da pista. Valendo!
told-stand-in = Um bot assume o volante de { $who }.
told-stand-in-over = { $who } está de volta ao volante.
told-auto-roll = { $who } liga o piloto automático.
told-auto-roll-over = { $who } desliga o piloto automático.
told-pass = { $by } cria um link para a vaga de { $who }.
told-pass-used = { $who } embarca por outro aparelho.
told-handed-back = { $by } deixa { $who } voltar num aparelho novo.
told-taken-back = A vaga de { $who } volta ao aparelho anterior.
told-chat = { $who }: { $text }
told-game = A seguir: { $title }.
told-undone = Os comissários anulam a última rolagem.
told-host-played = A organização jogou essa vez por { $who }.
told-clock-played = O relógio jogou por { $who }.
told-evening-won = { $count ->
   *[other] A noite é de { $winners }.
  }
told-evening-over = A noite acabou.

trouble-stalled = O servidor não pode receber sua jogada agora. Ela entra assim que der.
trouble-offline = Pit stop: reconectando…
trouble-blocked = O servidor responde, mas a conexão ao vivo não. É provável que um proxy não repasse os upgrades de WebSocket: avise quem cuida deste servidor.
trouble-gone = Esta sala foi guinchada.
trouble-start-another = Criar outra
trouble-reload = Recarregar

warming-up = Aquecendo o motor
stands-label = Arquibancada

progress-lobby = Lobby
progress-finished = Fim
race-name = Corrida { $race }
race-name-evening = Corrida { $race } da noite { $evening }
progress-race-of = Corrida { $race }/{ $races }
progress-raced = { $count ->
    [0] { $count } corridas
    [one] { $count } corrida
   *[other] { $count } corridas
  }
progress-raced-of = { $count }/{ $races } corridas

time-left = Tempo restante
time-left-minutes = { $minutes }m

badge-host = host
badge-bot = { $level ->
    [easy] bot fácil
    [hard] bot difícil
   *[normal] bot
  }
badge-sits-out = não corre
badge-left = saiu
badge-away = ausente
badge-stand-in = com bot
badge-waiting = na próxima
badge-auto-roll = automático
seat-yours = (você)
seat-here = (aqui)
seat-away = Ausente:

primer-title = Como jogar
podium = Pódio
options = Opções
next-race = Nova corrida
final-standings = Classificação final
next-race-soon = A próxima corrida já vai começar
waiting-for-any-host = Quem pegar a próxima vaga organiza
waiting-for-host = Esperando { $host } dar a largada
end-evening = Encerrar a noite
end-evening-short = Fim
end-evening-sure = Encerrar a noite?
end-evening-final = A classificação vira a final.
end-evening-calls-off = Esta corrida é cancelada, e a classificação vira a final.

replaced = { $game ->
    [quarter-mile] Seu tabuleiro foi substituído.
    [loop-race] Sua pista foi substituída.
   *[other] Seus ajustes foram substituídos.
  }
replaced-how = Desfazer traz de volta.
replaced-undo = Traz de volta { $game ->
    [quarter-mile] seu tabuleiro
    [loop-race] sua pista
   *[other] seus ajustes
  }.

chart-start = Início
chart-off = Canc.
chart-summary = { $title }. No fim: { $values }.

fair-check-dice = Conferir dados
fair-check-draw = Conferir sorteio

bets-open = Façam suas apostas
bets-first = A corrida começa quando as apostas fecharem.
