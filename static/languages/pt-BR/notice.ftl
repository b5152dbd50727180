notice-from = De quem cuida deste servidor
notice-quoted = De quem cuida deste servidor: { $words }
notice-restart-in = O servidor reinicia em cerca de { $minutes ->
    [one] um minuto
   *[other] { $minutes } minutos
  }.
notice-restart-now = O servidor reinicia a qualquer momento.
notice-nothing-lost = Fique nesta página: você não perde o lugar nem nenhuma jogada.
notice-closed-title = Esta sala foi fechada
notice-closed = Quem cuida deste servidor fechou e excluiu a sala. Não há nada de errado com seu aparelho nem com sua conexão.
notice-closed-club = O clube foi excluído por quem o presidia ou por quem cuida deste servidor. Não há nada de errado com seu aparelho nem com sua conexão.
