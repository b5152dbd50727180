pick-crowd = { $count ->
    [0] { $count } fãs
    [one] { $count } fã
   *[other] { $count } fãs
  } na torcida
pick-react = Reagir
pick-backing = Palpite: { $pick }
pick-due = Dar palpite

pick-title = Arquibancada
pick-name = Seu nome
pick-ballot = Quem vai vencer?
pick-backers = { $count ->
    [0] { $count } fãs
    [one] { $count } fã
   *[other] { $count } fãs
  }
pick-open = Quem vai vencer? Palpite antes da largada.
pick-open-backed = Seu palpite: { $pick }. Dá para mudar até a largada.
pick-closed = Os palpites reabrem { $until ->
    [evening] na próxima noite.
   *[race] após esta corrida.
  }
pick-closed-backed = Seu palpite: { $pick }. Os palpites reabrem { $until ->
    [evening] na próxima noite.
   *[race] após esta corrida.
  }
pick-no-tipsters = Ninguém ainda. Acerte quem vence, e seu nome aparece aqui.

pick-needs-name = Digite um nome para o ranking e dê seu palpite.
pick-made = Seu palpite: { $pick }.
pick-lapsed = { $pick } está fora desta corrida, então o palpite não vale. Dê outro.
pick-won = Na mosca: { $pick } venceu!
pick-lost = Desta vez não deu para { $pick }.
