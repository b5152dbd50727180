fan-invitation = Todo mundo ganha dinheiro de mentira e aposta em cada corrida.
fan-get-purse = Entrar nas apostas
fan-welcome = Você tem { $purse ->
    [0] { $purse } schmorters
    [one] { $purse } schmorter
   *[other] { $purse } schmorters
  }
fan-how = Aposte num competidor antes de cada corrida. Quem acerta divide todas as apostas, então procure o azarão que a torcida não viu.
fan-opens-soon = As apostas abrem pouco antes da largada.
fan-purse = Sua carteira:
fan-place = { $place }º de { $count }
fan-crowd = { $count ->
    [0] { $count } fãs
    [one] { $count } fã
   *[other] { $count } fãs
  } aqui

fan-now-waiting = Antes da largada
fan-now-betting = Façam suas apostas
fan-now-running = Largaram!
fan-now-paid = O resultado
fan-now-over = Por hoje é só
fan-sheet = Suas apostas
fan-see-board = Ver o tabuleiro
fan-drive = Quero pilotar
fan-stop-queueing = Sair da fila
fan-stop-queueing-sure = Abrir mão do seu lugar na fila?
fan-stop-queueing-means = Você fica com a sua carteira e pode continuar apostando.

bet-runners = Competidores
bet-pays = Paga ×{ NUMBER($pays, maximumFractionDigits: 1) }
bet-unbacked = Sem apostas
bet-chance = Chance: { $chance }
bet-yours = Sua aposta:
bet-choose = Toque num competidor e numa ficha.
bet-how-much = Quanto em { $runner }?
bet-sending = Enviando sua aposta…
bet-is-on = Você tem { $amount } em { $runner }. O bolão é de { $pool }.
bet-placed = { $amount ->
    [0] Você não tem nada em { $runner }.
   *[other] Você tem { $amount } em { $runner }.
  }
bet-chip = Apostar { $amount }
bet-all = Tudo
bet-one-less = Menos um
bet-one-more = Mais um
bet-take-back = Retirar
bet-too-much = { $most ->
    [0] Sua carteira toda está em outros competidores. Retire um pouco antes.
   *[other] Você só tem { $most } para apostar aqui.
  }
bet-lent = Faltou dinheiro, então a casa emprestou { $lent } a você.

bet-none = Você não apostou nesta corrida. Sempre tem a próxima.
bet-stands-to-win = Sua aposta de { $amount } paga ×{ NUMBER($pays, maximumFractionDigits: 1) } se vencer.
bet-won = Você ganhou { $won }!
bet-why = Você tinha { $amount } de { $all } em { $runner }, então leva essa fatia do bolão de { $pool }.
bet-rest-lost = Você perdeu { $lost } em outros competidores.
bet-winner = { $runner } vence
bet-lost = Sua aposta de { $staked } fica no bolão.
bet-sat-out = Você não apostou nesta.
bet-shared = { $count ->
    [one] Uma pessoa leva tudo: { $pool }.
   *[other] { $count } fãs dividem { $pool }.
  }
bet-carried = Ninguém acertou, e o bolão de { $carried } acumulou.
bet-called-off = Corrida cancelada
bet-returned = Você recebeu { $staked } de volta.
bet-leaders = Ranking
bet-champion-you = O título da arquibancada é seu!
bet-champions = { $count ->
    [one] { $names } leva
   *[other] { $names } levam
  } o título da arquibancada
bet-champions-many = Deu empate no topo da arquibancada
bet-no-champion = Ninguém apostou hoje
bet-pauls = A sobra de { $carried } no bolão é de Paul.
