### The page that prints a board of either game, to play at a kitchen table.

print-button = Print
print-game = Game
print-paper = Paper
print-a4 = A4
# The North American paper size.
print-letter = Letter
print-ink = Ink
print-colour = Colour
print-black = Black and white
print-board = Board
# As in quarter-mile.ftl.
print-board-name = { $board ->
    [sprint] Sprint
    [marathon] Marathon
    [classic] Classic
   *[street] Street
  }
print-ready = Ready to print
print-ready-colour = { $lanes } lanes, colour
print-ready-black = { $lanes } lanes, black and white
print-direction = { $direction ->
    [clockwise] clockwise
   *[counterclockwise] counterclockwise
  }
print-other-field = Or another field
# A field or board that the reader made.
print-own = Your own
# What a screen reader calls the sheet.
print-sheet = { $game }: { $board }

## On the Loop Race sheet. Each is one line, and the longest sets the size of all: try for under 90 letters.

print-rule-rank = The leader moves 1 step, second moves 2, and so on; level cars rank from the pit out.
print-rule-step = A step is forward or sideways, onto an empty spot, and never back the way you came.
print-rule-boxed = A car that cannot make all its steps starts the lap again.
print-rule-tokens = Put a token on each ring. After every turn it steps the way its arrow points.
# "One" and "it" are such a token.
print-rule-forward = One that goes forward waits if the spot ahead is taken.
print-rule-sweep = One that goes sideways turns round at the edge of the road and steps the other way.
print-rule-sweep-taken = If its spot is taken, it turns round and waits.

## On the Quarter Mile sheet. The three headings have room for about 9 letters.

print-speeder = Speeder
print-start = Start
print-finish = Finish
print-rule-dice = Roll two dice, and that lane’s car moves one circle. Roll a speeder’s number, and pay its marker to the pot.
