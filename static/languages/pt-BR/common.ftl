game-title = { $game ->
    [quarter-mile] Quarto de Milha
    [loop-race] Corrida Oval
   *[other] { $game }
  }
game-blurb = { $game ->
    [quarter-mile] Onze carros correm nos dados. Tenha a carta do vencedor e leve o pote.
    [loop-race] Sem dados. O líder anda menos, e o segredo é bloquear.
   *[other] Um jogo de tabuleiro de corrida.
  }
game-rules = Regras de { $title }

place = { $place }º
two-sentences = { $first } { $second }
list-comma = { ", " }
you = Você
someone = Alguém

close = Fechar
cancel = Cancelar
done = Pronto
undo = Desfazer
got-it = Entendi
step-less = { $label }: menos
step-more = { $label }: mais

unreachable = O autódromo não responde. Confira sua conexão e tente de novo.
signed-out = Sua sessão expirou. Recarregue para entrar de novo; você não perde o lugar.
tapping-blindly = Tire o pé. Espere um pouco antes de tocar.
part-missing = Parte da página ficou pelo caminho. Recarregue para buscá-la; você não perde o lugar.
language-picker = Idioma
language-missing = Esse idioma não chegou. Confira sua conexão e tente de novo.

share-link = Link
share-qr = QR code do link
share-copy = Copiar link
share-copied = Link copiado.
share-by-hand = O link está selecionado: é só copiar.
