### Taking back a move in Loop Race, as in chess. A "takeback" happens only if all the other people in the race agree.

## Asking

takeback-title = Take back your move?
takeback-bots = Bots always agree, though they may not drive the same way twice.
takeback-people = Everyone else in the race must agree. Any moves made since yours are undone too.
takeback-ask = Take it back
takeback-ask-others = Ask the others
# On a device that several players share, one button each.
takeback-ask-for = Ask for { $name }

## While the race waits for the answers

takeback-asked = Take it back?
# $moves counts the asker's move and all made since.
takeback-question = { $moves ->
    [one] { $name } asks to take back the last move.
   *[other] { $name } asks to take back a move. That undoes { $moves } moves in all.
  }
# $names is a list of $count people.
takeback-waiting = { $count ->
   *[other] Waiting for { $names } to agree.
  }
# Two buttons side by side on a phone.
takeback-no = No
takeback-yes = Agree
takeback-withdraw = Never mind

## Refusals

refused-takeback-game = This game has no taking back.
refused-takeback-betting = There is no taking back in a room with betting.
refused-takeback-open = A takeback is already waiting for an answer.
refused-takeback-no-move = You have no move that can be taken back.
refused-takeback-too-often = You have asked enough for one race.
refused-not-asked = No takeback is waiting for your answer.
refused-no-weaker-bot = No bot here is below that level.
