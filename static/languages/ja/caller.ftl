caller-hello = さあ、ここからは実況つきでお届けします！
caller-turn = { $name }の番だよ。

caller-needs-tap = クリックかタップ、またはOKボタンで実況が流れます。
caller-no-voice = このブラウザには日本語の音声がないため、実況は流れません。
