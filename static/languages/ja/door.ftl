door-waiting = 入口に着きました
door-waiting-for = 「{ $name }」として、{ $host }の入場許可を待っています。
door-keep-open = このページは開いたままに。自動で切り替わります。
door-shut = ホストが入場を断りました
door-can-watch = 参加はできませんが、観戦はできます。
door-ask-again = もう一度お願いする
