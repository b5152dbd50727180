club-page-title = Resultados no Schmorter Speedway
club-page-about = A tabela, a classificação de cada noite e quem pode tirar onda.
club-room-results = Resultados de { $code }
club-to-room = Ir à sala
club-loading = Somando os pontos
club-jammed = O placar travou
club-retry = Tentar de novo

club-top = O pódio
club-points-short = { $points ->
    [0] { $points } pts
    [one] { $points } pt
   *[other] { $points } pts
  }
club-scoring = Cada noite dá 1 ponto por correr e 1 por pessoa que você superar. Toque num nome para ver os confrontos.
club-download = Baixar como planilha
club-chart = Pontos, noite a noite
club-correct = Corrigir resultados

club-form = Fase
club-form-hint = Últimas posições, a mais antiga primeiro
club-duels = Confronto direto
club-duel = Ganhou { $won }, perdeu { $lost }
club-duel-level = Ganhou { $won }, empatou { $level }, perdeu { $lost }

club-won = { $count ->
    [one] { $names } venceu
   *[other] { $names } dividiram a vitória
  }
club-dead-heat = Empate: { $count } lado a lado
club-alone = { $names } correu contra os bots
club-struck = Anulada: não conta
club-standings = Classificação de { $day }
club-score = Placar
club-earlier = Noites anteriores
