### "Check the dice". Before a race the server publishes a "seal" of a "secret", from which every "draw" (a hand, a roll) follows.
### The browser repeats the draws from the room's log. $luck is "dice" in Quarter Mile, and "draw" in Loop Race, whose only luck is the starting order.

fair-how = { $luck ->
    [draw] Before each race the server seals a secret, and reveals it afterwards. Your browser draws the order for the grid again from that secret.
   *[dice] Before each race the server seals a secret, and reveals it afterwards. Your browser draws every card and roll again from that secret.
  }
fair-limit = { $luck ->
    [draw] This cannot catch someone who can read the server’s database, and so see the draw coming.
   *[dice] This cannot catch someone who can read the server’s database, and so see the dice coming.
  }
fair-yourself = To check on your own computer, run { $command } on the log.
fair-download = Download the log

## The headline

fair-working = { $luck ->
    [draw] Drawing it all again…
   *[dice] Rolling it all again…
  }
fair-all = { $luck ->
    [draw] The draw was fair
   *[dice] The dice were fair
  }
# Real dice were rolled too, and those cannot be checked.
fair-servers = The server’s draws were fair
fair-some = Not everything could be checked
fair-failures = { $count ->
    [one] { $count } race failed the check
   *[other] { $count } races failed the check
  }
fair-none = No race has finished yet
fair-missing = The check could not be loaded. Reload the page and try again.

## One race

# $race is such as "Race 2", and $finding is made of the sentences below.
fair-race = <b>{ $race }:</b> { $finding }
fair-sealed = Still sealed. Its secret is revealed at the finish.
fair-match = { $count ->
    [one] Fair. The secret fits the seal, and its { $count } draw matches.
   *[other] Fair. The secret fits the seal, and all { $count } draws match.
  }
fair-typed = { $count ->
    [one] Its { $count } roll of real dice cannot be checked.
   *[other] Its { $count } rolls of real dice cannot be checked.
  }
fair-partly = Only partly checked: the room was moved or restored mid-race. { $count ->
    [one] The { $count } draw since then matches.
   *[other] The { $count } draws since then match.
  }
fair-failed-unrevealed = Failed. Its secret was never revealed.
fair-failed-seal = Failed. The revealed secret is not the one that was sealed.
fair-failed-impossible = Failed. Its events do not describe a race that could have been played.
# $what is a row of the table below, and the other two are its cells.
fair-failed-draw = Failed. { $what }: the log has { $logged }, but the secret gives { $drawn }.
fair-seal = Seal
fair-secret = Secret
# Random text from the host's browser that is mixed into the secret, as in cryptography.
fair-salt = Salt
fair-no-salt = none

## The table of draws: its columns, its rows and what its cells may hold

fair-col-draw = Draw
fair-col-logged = In the log
fair-col-drawn = From the secret
fair-row-starter = Starting seat
fair-row-hand = Hand of { $name }
fair-row-turn = Turn { $turn }
fair-row-grid = The draw
fair-row-order = Placing order
fair-cell-dice = { $first } and { $second }
fair-cell-bump = bump
fair-cell-flat = flat tire
fair-cell-server = the server’s dice
fair-cell-real = real dice
fair-cell-nothing = nothing
