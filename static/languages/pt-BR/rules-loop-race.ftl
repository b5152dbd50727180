lr-rules-intro = Uma corrida sem dados. O líder anda um passo, o segundo carro anda dois, o terceiro três, e o carro que não consegue dar todos os passos recomeça a volta. O segredo é bloquear.
lr-rules-rulings = Cada <b>convenção</b> abaixo resolve algo que o jogo de mesa deixa em aberto.

lr-rules-turn = Uma rodada
lr-rules-rank = <b>Ordene os carros:</b> primeiro o mais adiantado e, na mesma fileira, o mais perto dos boxes. Essa ordem vale para a rodada toda.
lr-rules-move = <b>Cada carro dá exatamente tantos passos quanto sua posição.</b> Um passo é uma casa para a frente ou para o lado, e ela precisa estar vazia. Nunca para trás, nunca na diagonal.
lr-rules-boxed = <b>O carro que não tem como dar todos os passos fica sem saída.</b> Ele retorna a uma casa vazia da linha, onde a volta começou. Voltas já completadas nunca se perdem.
lr-rules-blocks-step = Os obstáculos móveis dão um passo, e começa a próxima rodada.
lr-rules-screen = Na tela, acendem todas as casas onde seu carro pode parar. Toque em uma para ver o caminho; depois, toque de novo ou aperte Confirmar. No teclado, ↑ avança, ← e → viram, ↓ desfaz um passo e Enter confirma.
lr-rules-no-return = <b>Convenção.</b> Um carro nunca entra numa casa em que já esteve na mesma jogada, nem na casa de onde saiu.
lr-rules-restart = <b>Convenção.</b> Se o carro pode andar, tem que andar. Quem fica sem saída escolhe a casa do carro na linha, e a que ele já ocupa conta como vazia. Se a linha estiver cheia, ele vai para a fileira de trás mais próxima que tenha espaço. O carro que ainda não chegou à linha da sua volta fica onde está, pois recomeçar nunca faz ganhar terreno.

lr-rules-field = A pista
lr-rules-ring = Um anel de 12 a 60 fileiras por 2 a 6 faixas ao redor dos boxes, para 1 a 10 voltas em qualquer sentido. A fileira quadriculada é a largada e a chegada. Em cada casa cabe um carro ou um obstáculo, não importa em que volta os carros estejam.
lr-rules-players = De 2 a 12 jogadores pilotam o mesmo número de carros: dois cada com até três jogadores, senão um, a menos que a organização decida outra coisa. É preciso haver menos carros que fileiras. Se a organização não mudar, a pista tem 3 faixas para até 4 carros, 4 faixas para 5 ou 6 e 5 faixas para mais. Mais de 4 carros em 3 faixas é quase só sorte.
lr-rules-most-cars = <b>Convenção.</b> Correm no máximo 12 carros.

lr-rules-blocks = Obstáculos
lr-rules-placing-blocks = Antes da largada, a organização coloca quantos quiser à vista de todos, ou espalha alguns ao acaso. A pista comum tem uma ou duas barreiras na metade da volta; sem nenhuma, pouca coisa acontece.
lr-rules-column-block = Obstáculo
lr-rules-column-step = Seu passo
lr-rules-column-taken = Se a casa está ocupada
lr-rules-barrier = Barreira
lr-rules-barrier-step = Nenhum
lr-rules-barrier-taken = Nem liga
lr-rules-cone = Cone
lr-rules-cone-step = Uma fileira à frente, na mesma faixa
lr-rules-cone-taken = Espera
lr-rules-barrel = Barril
lr-rules-barrel-step = Uma faixa para o lado, primeiro para fora, com meia-volta em cada borda
lr-rules-barrel-taken = Dá meia-volta e espera
lr-rules-block-order = <b>Convenção.</b> Os obstáculos móveis dão um passo após cada rodada completa, na ordem em que foram colocados. Uma seta mostra antes para onde cada um vai.
lr-rules-way-round = <b>Convenção.</b> Os obstáculos são colocados antes dos carros, e nenhum começa no grid. Eles precisam deixar passagem para um carro sozinho dar a volta; um obstáculo móvel que ficaria preso para sempre conta como barreira.

lr-rules-start = A largada
lr-rules-draw = Um sorteio ordena os carros e, nessa ordem, cada um é posto em qualquer casa vazia do grid. Escolher tarde atrapalha de verdade; por isso, nas corridas seguintes, a organização pode deixar os últimos escolherem primeiro.
lr-rules-grid = <b>Convenção.</b> O grid é a linha e as fileiras atrás dela: o número de carros dividido pelo de faixas, arredondado para cima.

lr-rules-finish = A chegada
lr-rules-laps = Um carro completa a volta na primeira vez em que pisa na linha ao fim dela, e termina a corrida assim que completa a última. Com quatro carros, o vencedor faz 4 pontos, o seguinte 3, e assim por diante até 1.
lr-rules-teams = A equipe soma os pontos dos seus carros. Cada pessoa é uma equipe, a menos que a organização forme grupos. Corram de novo, e os pontos se somam ao longo da noite.
lr-rules-finishing = <b>Convenção.</b> Para terminar, bastam os passos que levam até a linha, mas a casa precisa estar vazia. O carro então sai da pista, e os outros mantêm seu número de passos naquela rodada.
lr-rules-last-car = <b>Convenção.</b> Quando sobra um carro só, ele fica em último. A corrida que não acabar em 5 × fileiras × voltas rodadas é interrompida, e os carros restantes se classificam pela posição.
lr-rules-tie = <b>Convenção.</b> Entre duas equipes com os mesmos pontos, vence aquela cujo melhor carro chegou antes.
lr-rules-totals = <b>Convenção.</b> Uma equipe com nome mantém seu total quando os integrantes mudam. Com totais iguais, fica na frente quem venceu mais corridas e, depois, quem foi melhor na última.

lr-rules-paper = No papel
lr-rules-print = O jogo nasceu para moedas e carrinhos na mesa da cozinha. <a>Imprima uma pista</a> em uma folha.
