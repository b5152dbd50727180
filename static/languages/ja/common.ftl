game-title =
    { $game ->
        [quarter-mile] ゼロヨン
        [loop-race] ループレース
       *[other] { $game }
    }
game-blurb =
    { $game ->
        [quarter-mile] 11台がサイコロで競走！勝った車のカードでポットをいただき。
        [loop-race] サイコロなし！先頭ほど進めない、ブロックのかけひき。
       *[other] レースのボードゲーム。
    }
game-rules = { $title }のルール

place = { $place }位
two-sentences = { $first }{ $second }
list-comma = 、
you = あなた
someone = だれか

close = 閉じる
cancel = やめる
done = 完了
undo = 戻す
got-it = わかった
step-less = { $label }：減らす
step-more = { $label }：増やす

unreachable = サーキットから応答がありません。接続を確認して、もう一度お試しください。
signed-out = ログインの期限が切れました。再読み込みしてログインすれば、続きから遊べます。
tapping-blindly = アクセルの踏みすぎ！少し待ってからタップしよう。
part-missing = ページの一部が届きませんでした。再読み込みしても、続きから遊べます。
language-picker = 言語
language-missing = その言語を読み込めませんでした。接続を確認して、もう一度お試しください。

share-link = リンク
share-qr = リンクのQRコード
share-copy = リンクをコピー
share-copied = リンクをコピーしました。
share-by-hand = リンクを選択しました。手動でコピーしてください。
