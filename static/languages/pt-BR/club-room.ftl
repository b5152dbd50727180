club-office = Clube
club-members = Membros
club-former = Ex-membros
club-owner = preside
club-steward = vice

club-join-about = Um clube de corrida com { $count ->
    [one] { $count } membro
   *[other] { $count } membros
  }, na temporada { $season }
club-join-pick = Já é do clube? Toque no seu nome.
club-join-new = Primeira vez?
club-join-connected = { $who } está online em outro aparelho. Nele, abra o menu e toque em “Mudar de aparelho”.
club-join-full = O grid está cheio. Entre no clube agora e corra quando abrir uma vaga.

club-here = Presentes hoje
club-bench = Sem correr
club-bench-why = { $why ->
    [out] De folga
    [missing] Não chegou
   *[full] Esperando vaga
  }
club-sit-out = Folgar
club-deal-in = Escalar
club-deal-in-who = Escalar { $who }
club-come-in = Quero correr
club-start-without = { $count ->
   *[other] Largando sem { $names }
  }{ $more ->
    [0] .
   *[other] , e sem mais { $more }.
  }
club-strip-out = Você está de folga.
club-strip-last-race = Você folga após esta corrida.
club-strip-full = Grid cheio. Você corre quando abrir uma vaga.
club-told-in = { $who } está no grid.
club-told-out = { $who } tira uma folga.

club-link = Meu link privado
club-link-about = Um link só seu, que leva à sua vaga em qualquer celular, sem pedir a ninguém. Vale até você revogar.
club-link-standing = Você já tem um. Ele não pode ser mostrado outra vez, e um novo o substitui.
club-link-make = Criar meu link
club-link-replace = Criar novo link
club-link-keep = Guarde em lugar seguro: ele só aparece agora. Quem abrir corre como { $who }.
club-link-revoke = Revogar o link
club-link-revoke-theirs = Revogar o link da pessoa
club-link-revoke-sure = Revogar o link de { $who }?
club-link-revoke-means = Ele para de funcionar na hora.
club-link-sign-out = Desconectar os aparelhos
club-link-sign-out-hint = Todo aparelho que entrou pelo link perde a vaga.
club-link-revoked = Esse link não funciona mais.

club-leave-title = { $who } vai sair do clube?
club-leave-no-need = Só vai para casa? Feche a página, e sua vaga fica para a próxima.
club-leave-means = Se sair de vez, seus resultados ficam na tabela, mas, se voltar, você começa numa linha nova.
club-leave-owner = O clube passa para quem for vice ou, se não houver, para o membro mais antigo.
club-leave = Sair do clube
club-remove-sure = Remover { $who } do clube?
club-remove-means = A pessoa perde a vaga. Os resultados ficam na tabela.
club-remove-forget = Apagar o nome também
club-remove-forget-hint = Os resultados ficam, sem o nome.

club-merge = Unir a outro membro
club-merge-title = Unir { $who }
club-merge-how = Uma pessoa virou dois membros? Escolha quem { $who } é de verdade. Esse é o nome que fica.
club-merge-sure = Unir { $who } a { $into }?
club-merge-means = { $into } fica com os resultados e os aparelhos de { $who }. Se os dois nomes correram na mesma noite, vale o melhor resultado. Não dá para desfazer.
club-merge-yes = Unir
club-merged = { $who } agora é { $into }.

club-strike = Anular uma noite
club-strike-means = Uma noite anulada não conta para tabelas nem recordes. Você pode restaurá-la.
club-strike-none = Esta temporada ainda não teve noites.
club-strike-yes = Anular
club-strike-undo = Restaurar
club-end-season = Encerrar temporada
club-end-season-sure = Encerrar a temporada { $season }?
club-end-season-tonight = Esta noite também acaba, e conta.
club-end-season-means = Quem lidera vai para a galeria de títulos, e a próxima temporada começa com a tabela zerada. Não dá para desfazer.

club-take-charge = Assumir a organização
club-steward-name = Deixar organizar noites
club-steward-unname = Não deixar mais organizar
club-steward-named = { $who } agora é vice e pode organizar uma noite sem você.
club-steward-unnamed = { $who } não é mais vice.
club-told-steward = Agora você é vice: pode comandar a noite quando quem organiza estiver ausente.
club-hand-over = Passar o clube
club-hand-over-sure = Passar o clube para { $who }?
club-hand-over-means = { $who } assume a presidência, e você vira vice. Só quem preside pode devolver o clube.
club-told-owner = O clube agora é seu: você está na presidência.

club-delete = Excluir o clube
club-delete-sure = Excluir { $name }?
club-delete-means = Membros, resultados, replays e chat somem para todo mundo, e o link para de funcionar. Não dá para desfazer.
club-delete-type = Digite o nome do clube para confirmar
club-delete-mismatch = O nome não é esse. Digite { $name } para excluir o clube.
club-delete-yes = Excluir de vez
