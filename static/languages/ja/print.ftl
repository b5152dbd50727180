print-button = 印刷
print-game = ゲーム
print-paper = 用紙
print-a4 = A4
print-letter = レター
print-ink = 色
print-colour = カラー
print-black = 白黒
print-board = ボード
print-board-name = { $board ->
    [sprint] スプリント
    [marathon] マラソン
    [classic] クラシック
   *[street] ストリート
  }
print-ready = すぐ印刷できるコース
print-ready-colour = { $lanes }レーン、カラー
print-ready-black = { $lanes }レーン、白黒
print-direction = { $direction ->
    [clockwise] 時計回り
   *[counterclockwise] 反時計回り
  }
print-other-field = ほかのコース
print-own = オリジナル
print-sheet = { $game }：{ $board }

print-rule-rank = 1位は1マス、2位は2マス…と動きます。同じ列ならピットに近いほうが上位。
print-rule-step = 動けるのは前か横の空きマスだけ。来た道は戻れません。
print-rule-boxed = 動ききれない車は、その周をやり直します。
print-rule-tokens = 丸印にコマを置きます。コマはターンが終わるたび、矢印の向きに1マス動きます。
print-rule-forward = 前に進むコマは、前がふさがっていたら待ちます。
print-rule-sweep = 横に動くコマは、道の端で折り返して反対へ進みます。
print-rule-sweep-taken = 行き先がふさがっていたら、向きを変えて待ちます。

print-speeder = 違反車
print-start = スタート
print-finish = ゴール
print-rule-dice = サイコロを2個振り、合計と同じレーンの車が1マス前進。違反車の番号なら、キップの額をポットへ。
