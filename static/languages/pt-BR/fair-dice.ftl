fair-how = Antes de cada corrida, o servidor lacra um segredo, que revela depois. { $luck ->
    [draw] Com esse segredo, seu navegador sorteia de novo a ordem do grid.
   *[dice] Com esse segredo, seu navegador sorteia de novo cada carta e cada rolagem.
  }
fair-limit = Isso não pega quem consegue ler o banco de dados do servidor e, assim, { $luck ->
    [draw] prever o sorteio.
   *[dice] prever as rolagens.
  }
fair-yourself = Para conferir no seu computador, rode { $command } no registro.
fair-download = Baixar o registro

fair-working = { $luck ->
    [draw] Sorteando tudo de novo…
   *[dice] Rolando tudo de novo…
  }
fair-all = { $luck ->
    [draw] O sorteio foi limpo
   *[dice] Os dados foram honestos
  }
fair-servers = Os sorteios do servidor foram limpos
fair-some = Não deu para conferir tudo
fair-failures = { $count ->
    [one] { $count } corrida falhou
   *[other] { $count } corridas falharam
  } na conferência
fair-none = Nenhuma corrida terminou ainda
fair-missing = A conferência não carregou. Recarregue a página e tente de novo.

fair-race = <b>{ $race }:</b> { $finding }
fair-sealed = Ainda lacrada. O segredo é revelado na chegada.
fair-match = Limpa. O segredo bate com o lacre, e { $count ->
    [one] { $count } sorteio confere.
   *[other] todos os { $count } sorteios conferem.
  }
fair-typed = Não dá para conferir { $count ->
    [one] { $count } rolagem
   *[other] { $count } rolagens
  } de dados reais.
fair-partly = Conferida só em parte: a sala foi movida ou restaurada no meio da corrida. { $count ->
    [one] Desde então, { $count } sorteio confere.
   *[other] Os { $count } sorteios desde então conferem.
  }
fair-failed-unrevealed = Falhou. O segredo nunca foi revelado.
fair-failed-seal = Falhou. O segredo revelado não é o que foi lacrado.
fair-failed-impossible = Falhou. Os eventos não descrevem uma corrida possível.
fair-failed-draw = Falhou. { $what }: o registro tem { $logged }, mas o segredo dá { $drawn }.
fair-seal = Lacre
fair-secret = Segredo
fair-salt = Salt
fair-no-salt = nenhum

fair-col-draw = Sorteio
fair-col-logged = No registro
fair-col-drawn = Pelo segredo
fair-row-starter = Quem começa
fair-row-hand = Mão de { $name }
fair-row-turn = Jogada { $turn }
fair-row-grid = O sorteio
fair-row-order = Ordem de escolha
fair-cell-dice = { $first } e { $second }
fair-cell-bump = batida
fair-cell-flat = pneu furado
fair-cell-server = dados do servidor
fair-cell-real = dados reais
fair-cell-nothing = nada
