rename-new = Novo nome
rename-hint = Resultados e replays antigos também mudam de nome.
rename-taken = { $typed } já existe, então ficou { $name }.

leave-title = Abrir mão da vaga de { $who }?
leave-shared = Esta vaga também está em outro aparelho e pode ficar lá.
leave-here = Sair só neste aparelho
leave-or-everywhere = Ou abra mão dela em todos os aparelhos.
leave-host-keeps = A vaga fica no aparelho anterior de quem organiza.
leave-bot-drives = Um bot pilota até o fim desta corrida.
leave-unlocks = Só resta você aqui, então a sala será destrancada.
leave-locked = A sala está trancada: você só volta quando a organização destrancar.
leave-score-kept = Volte neste aparelho ainda nesta noite, enquanto houver vaga, e seu placar continua seu.
leave-join-again = Você pode voltar enquanto houver vaga.
leave-yes = Sair
leave-yes-all = Sair em todos
leave-carries-on = A vaga continua no outro aparelho.

former-looking = Procurando sua vaga
former-left = Você saiu desta sala
former-kicked = A organização removeu você desta sala
former-revoked = Essa vaga voltou ao aparelho anterior
former-can-watch = Você ainda pode assistir.
former-score = O placar de hoje continua lá. Com outro nome, ele recomeça.
former-back = Voltar como { $who }
former-new-seat = Pegar outra vaga

claim-title = É você?
claim-how = Se você já jogou aqui em outro aparelho, pode recuperar sua vaga.
claim-not-away = Essa pessoa não está mais ausente.
claim-me = Sou eu
claim-me-label = Sou eu: { $who }
claim-new = Entrar como outra pessoa
claim-asking = Perguntando à mesa
claim-ask = { $count ->
   *[other] Peça para { $names } tocar em Sim. Este número aparece lá também.
  }
claim-nobody = Precisa ser a organização ou alguém que já correu contra { $who }, e ninguém assim chegou ainda.
claim-nobody-host = Esta é a vaga de quem organiza. Precisa ser alguém que já correu contra { $who } e não esteja de suplente na organização, e ninguém assim chegou ainda.
claim-turned-down = A resposta foi não.
claim-lapsed = O pedido expirou: ninguém respondeu, ou a pessoa não está mais ausente.
claim-granted = A vaga é sua de novo.

vouch-question = É { $who } num aparelho novo? A tela de lá mostra { $number }.
vouch-covered = Alguém está pedindo a vaga de { $who }. Feche isto para responder.
vouch-yes = Sim
vouch-no = Não
vouch-enough = Essa pergunta não aparece mais até você recarregar.

handover-question = { $by } deixou outro aparelho entrar { $whose ->
   *[yours] na sua vaga
    [theirs] na vaga de { $who }
  }. Era você?
handover-me = Era eu
handover-undo = Pegar de volta
handover-undone = A vaga é só sua de novo.
