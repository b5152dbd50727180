qm-rules-intro-1 = Onze carros correm nos dados, e nenhum tem dono. Você tem cartas de baralho que indicam faixas, paga multas a um pote e ganha do pote quando uma das suas faixas vence. De 2 a 12 jogadores.

qm-rules-short = Em resumo
qm-rules-short-1 = Todo mundo recebe cartas. Um 7 aposta no carro 7; um valete, no 11; uma dama, no 12.
qm-rules-short-2 = Quatro rolagens flagram quatro infratores. Esses carros saem, e as cartas deles custam uma multa.
qm-rules-short-3 = Cada um rola na sua vez. O carro da soma anda um passo, mas número de infrator dá multa.
qm-rules-short-4 = O primeiro carro a cruzar a linha paga o pote a quem tiver as cartas dele. Troque quando quiser.
qm-rules-short-5 = Cada <b>convenção</b> abaixo resolve algo que o jogo de mesa deixa em aberto.

qm-rules-pieces = As peças
qm-rules-pieces-1 = As <b>faixas</b> de 2 a 12 têm um carro cada. O comprimento da faixa é o número de passos de que o carro precisa; o último cruza a linha.
qm-rules-pieces-2 = As <b>cartas</b> vão do 2 ao 10, mais o valete para a faixa 11 e a dama para a 12. Sem reis nem ases, são 11 por naipe, 44 ao todo.
qm-rules-pieces-3 = Os <b>schmorters</b> são as moedas. Quatro fazem um Conto. Você começa com 60, ou 15 Contos.
qm-rules-pieces-4 = <b>Paul</b>, o Piloto Fantasma, recebe cartas e não faz mais nada. Nunca rola, paga nem troca.
qm-rules-pieces-5 = Os dados passam no sentido anti-horário, como os carros num oval.
qm-rules-pieces-6 = O máximo é de doze jogadores.

qm-rules-boards = Os tabuleiros
qm-rules-boards-1 = O jogo de mesa não dá o comprimento das faixas, então estes são nossos. As faixas de 8 a 12 espelham as de 6 a 2.
qm-rules-boards-2 = Tabuleiro
qm-rules-boards-3 = Faixas 2 a 7
qm-rules-boards-4 = Chance da melhor faixa sobre a da pior
qm-rules-boards-5 = Rolagens por corrida
qm-rules-boards-6 = Sprint
qm-rules-boards-7 = Rua
qm-rules-boards-8 = Maratona
qm-rules-boards-9 = Clássico
qm-rules-boards-10 = Rua é o padrão. A organização também pode definir os onze comprimentos, de 1 a 30, para copiar o tabuleiro de casa.
qm-rules-ratio = { NUMBER($ratio, minimumFractionDigits: 2) }

qm-rules-race = Uma corrida

qm-rules-starter = 1. Quem começa
qm-rules-starter-1 = Por tradição, quem bateu de ré mais recentemente. A organização escolhe, ou o jogo sorteia. Nas corridas seguintes, há outras perguntas para decidir; se ninguém mexer, começa a próxima pessoa da roda.

qm-rules-deal = 2. A distribuição
qm-rules-deal-1 = As cartas são dadas abertas, uma a uma, a partir de quem começa e com Paul por último, até o baralho acabar. Dois jogadores usam só copas; três ou mais, os quatro naipes. Depois vem uma pausa para trocas, até todos estarem a postos ou o tempo acabar.
qm-rules-deal-2 = Com três ou mais jogadores, a organização pode deixar Paul de fora.

qm-rules-speeders = 3. Os infratores
qm-rules-speeders-1 = Quem começa rola pelos quatro. A primeira soma aponta o infrator 1: esse carro é parado, e a multa 1 fica no lugar dele. Toda carta dessa faixa é descartada e custa 1 a quem a tinha. Seguem os infratores 2, 3 e 4, a 2, 3 e 4 por carta. Uma soma que já tem multa não custa nada, e os dados rolam de novo.
qm-rules-speeders-2 = Paul não tem carteira, então suas cartas são descartadas de graça.

qm-rules-green = 4. Luz verde
qm-rules-green-1 = Quem começa rola primeiro, e os dados vão passando. Quem tira uma soma com multa paga ao pote o número da multa. Qualquer outra soma faz aquele carro andar um passo.

qm-rules-out = 5. Sem cartas
qm-rules-out-1 = Se não tiver cartas na luz verde, você fica de fora, e os dados pulam sua vez até você conseguir uma por empréstimo ou troca.
qm-rules-out-2 = Passar suas cartas adiante depois não livra você de rolar e pagar. Só perder a CNH tira você de novo. Se ninguém tiver cartas, a corrida é cancelada e o pote acumula.

qm-rules-finish = 6. A chegada
qm-rules-finish-1 = Vence o primeiro carro a cruzar a linha. Com um naipe, a carta dele leva o pote todo. Com quatro, cada uma das quatro cartas leva um quarto, arredondado para baixo.
qm-rules-finish-2 = O que sobra fica no pote para a próxima corrida, assim como a parte de uma carta descartada ou de Paul.

qm-rules-again = 7. Mais uma
qm-rules-again-1 = As carteiras e o pote continuam, e dá para entrar e sair entre as corridas. A noite acaba quando a organização decidir, ou após um número fixo de corridas. A corrida em que ninguém recebe nada não entra nessa conta.
qm-rules-again-2 = O que estiver no pote no fim da noite é de Paul.

qm-rules-money = Dinheiro
qm-rules-money-1 = Ninguém fica sem moedas: é só pegar mais.
qm-rules-money-2 = Se não tiver como pagar, você antes pega emprestado o menor múltiplo de 20 que baste. A classificação é pelo saldo: sua carteira, menos o cacife, menos a dívida.

qm-rules-trading = Trocas e empréstimos
qm-rules-trading-1 = Quaisquer dois jogadores podem trocar, da distribuição à chegada, não importa com quem estejam os dados.
qm-rules-trading-2 = Uma oferta tem cartas e, se quiser, schmorters, com pelo menos uma carta no total. Ao ser aceita, vale por inteiro. Você pode ter cinco em aberto.
qm-rules-trading-3 = Ela expira na chegada, ou assim que um dos lados deixar de ter o que ela cita. Ninguém faz dívida para trocar.
qm-rules-trading-4 = Um empréstimo é uma oferta que não pede nada em troca. Quem estiver com a carta na chegada fica com tudo o que ela ganhar.
qm-rules-trading-5 = Com as chances ligadas, a tela de troca mostra quanto vale cada carta: o que ela deve ganhar, menos o que deve pagar de multa. Cada oferta mostra como muda sua chance de ter o vencedor e seu ganho esperado. O ganho que um lado leva o outro perde; por isso, as trocas sugeridas são as de preço justo que diversificam suas apostas.

qm-rules-house = Regras da casa
qm-rules-house-1 = Cada uma é uma opção no lobby, e todas começam desligadas.

qm-rules-brian = Brian, o policial à paisana
qm-rules-brian-1 = Definidos os infratores, o carro da multa 2 volta e corre. As cartas dele continuam descartadas. Tirar o número dele custa 2 e o faz andar. Se Brian vencer, o pote todo acumula.

qm-rules-dealer = A loja de usados
qm-rules-dealer-1 = Você pode enfiar cartas descartadas, de qualquer pessoa, numa oferta que peça ao menos uma carta válida. Ela parece uma oferta qualquer. Se for aceita, nada troca de mãos, mas a pessoa paga 1 a você e a mesa toda fica sabendo. Uma oferta assim só expira pelas partes válidas. Com esta regra, nenhuma oferta mostra chances nem avisos.

qm-rules-dwi = Lei Seca
qm-rules-dwi-1 = Para quem bate na mesa. A primeira vez custa 2, para o pote. A segunda traz honorários de advogado: 2 para cada rival. A terceira custa a CNH: suas cartas são descartadas de graça, e você não pode receber outras até a próxima distribuição.
qm-rules-dwi-2 = As advertências passam de uma corrida para outra e zeram na distribuição após a terceira. A organização pode marcar batida de qualquer pessoa com CNH. Com os dados da tela, quem rola também bate por azar, uma vez em 60, a menos que a organização mude isso; quem perde a CNH assim não rola.

qm-rules-tow = O guincho
qm-rules-tow-1 = Dado no chão é pneu furado. Fora quem rolou, quem pegar os dados primeiro recebe 1 e vira Ás do Guincho até o próximo furo, sem poder nenhum. Depois, quem rolou rola de novo.
qm-rules-tow-2 = Quem rolou paga o guincho. Se ninguém pegar em 5 segundos, recolhe os dados de graça. A organização pode marcar pneu furado e, com os dados da tela, uma rolagem em 30 fura, a menos que ela mude isso. Batidas e furos só acontecem a partir da luz verde.

qm-rules-glue = Colar as rodas
qm-rules-glue-1 = Não é regra, e sim uma opção só sua no menu: desliga as animações.

qm-rules-odds = Dados e chances
qm-rules-odds-1 = Os dados da tela são lacrados antes de cada corrida, e depois <b>Conferir dados</b> rola tudo de novo para você. Com dados reais, quem rolou ou a organização informa as duas faces, e a organização pode desfazer um engano, rolagem a rolagem, até a distribuição.
qm-rules-odds-2 = A partir da luz verde, cada faixa mostra sua chance exata de vencer, dada a posição dos carros. A organização pode desligar isso.
