lr-ed-title = A pista
lr-ed-canvas = Editor de pista
lr-ed-keys = A pista. As setas escolhem uma casa; Enter põe ou tira um obstáculo.
lr-ed-spot = Fileira { $row }, faixa { $lane }.
lr-ed-removed = Obstáculo removido.
lr-ed-on-grid = Os carros largam aí. Ponha mais adiante.
lr-ed-fell-off = { $n ->
    [one] { $n } obstáculo não coube
   *[other] { $n } obstáculos não couberam
  } na pista menor.
lr-ed-kinds = Tipo de obstáculo
lr-ed-tap = Toque numa casa para pôr um obstáculo, ou nele para tirar.
lr-ed-still = A barreira fica onde está.
lr-ed-forward = O cone avança uma fileira após cada rodada.
lr-ed-sweep = O barril rola uma faixa após cada rodada e dá meia-volta na borda ou se for bloqueado.
lr-ed-rows = Fileiras
lr-ed-rows-hint = O tamanho da volta.
lr-ed-lanes = Faixas
lr-ed-lanes-hint = Menos faixas, mais fechadas.
lr-ed-laps = Voltas
lr-ed-laps-hint = Volta completada não se perde.
lr-ed-direction-hint = Só muda o desenho.
lr-ed-ready = Pistas prontas
lr-ed-ready-hint = Escolha uma pista pronta ou crie a sua.

lr-about-club-circuit = A clássica: uma ou duas barreiras no meio da volta, e mais faixas para mais carros.
lr-about-chicane = Para fora e para dentro. Costuma vencer quem tem mais braço.
lr-about-needles-eye = Uma brecha, para um carro só. A pole é uma maldição.
lr-about-road-works = Os cones andam com você. Tranquila, com poucos recomeços.
lr-about-barrel-run = Barris cruzam a pista. Prepare-se para recomeçar.
lr-about-go-karts = Duas voltas curtas, e a liderança muda toda hora.
lr-about-grand-prix = Longa e larga, com um pouco de tudo. Feita para a galera.

lr-ed-scatter = Espalhar
lr-ed-clear = Limpar
lr-ed-save = Salvar
lr-ed-print = Imprimir
lr-ed-size = Tamanho e voltas
