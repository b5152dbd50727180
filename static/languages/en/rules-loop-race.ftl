### The rules of Loop Race. loop-race.ftl explains the game's terms; use the same words here.
### A "ruling" is this program's decision on a point that the tabletop game leaves open.

lr-rules-intro = A race with no dice. The leader moves one step, the second car two, the third three, and a car that cannot make all its steps starts the lap again. The skill is in blocking.
lr-rules-rulings = A <b>ruling</b> below settles something that the tabletop game leaves open.

lr-rules-turn = A turn
lr-rules-rank = <b>Rank the cars:</b> furthest first, and within a row, nearest the pit first. That order holds for the whole turn.
lr-rules-move = <b>Each car moves exactly as many steps as its rank.</b> A step goes one spot forward or one spot sideways, into an empty spot. Never backward, and never diagonally.
lr-rules-boxed = <b>A car with no way to make all its steps is boxed in.</b> It goes back to an empty spot of the line, where its lap began. Laps already completed are never lost.
lr-rules-blocks-step = Moving blocks step, and the next turn begins.
lr-rules-screen = On screen, every spot where your car can end is lit. Tap one to see the way there, then tap it again or press Confirm. On a keyboard, ↑ drives forward, ← and → steer, ↓ takes a step back and Enter confirms.
lr-rules-no-return = <b>Ruling.</b> A car never steps onto a spot where it has already been in this move, the one it started from included.
lr-rules-restart = <b>Ruling.</b> A car that can move must. The owner of a boxed-in car picks its spot on the line, and its own spot counts as empty. If the line is full, it goes to the nearest row behind with room. A car that has not yet reached its lap’s line stays where it is, since a restart never gains ground.

lr-rules-field = The field
lr-rules-ring = A ring of 12 to 60 rows by 2 to 6 lanes round the pit, raced for 1 to 10 laps in either direction. The chequered row is both start and finish. A spot holds one car or one block, whichever lap the cars are on.
lr-rules-players = 2 to 12 players each drive the same number of cars: two each for up to three players, else one, unless the host says otherwise. There must be fewer cars than rows. Unless the host changes it, the field has 3 lanes for up to 4 cars, 4 lanes for 5 or 6, and 5 lanes for more. More than 4 cars on 3 lanes is mostly luck.
lr-rules-most-cars = <b>Ruling.</b> At most 12 cars race.

lr-rules-blocks = Road blocks
lr-rules-placing-blocks = Before the start the host places any number while everyone watches, or scatters some. The usual field has a barrier or two, half-way round; with none, little happens.
# A table: three headings, then three cells for each kind of block.
lr-rules-column-block = Block
lr-rules-column-step = Its step
lr-rules-column-taken = If that spot is taken
lr-rules-barrier = Barrier
lr-rules-barrier-step = None
lr-rules-barrier-taken = It does not mind
lr-rules-cone = Cone
lr-rules-cone-step = One row on, in its lane
lr-rules-cone-taken = It waits
lr-rules-barrel = Barrel
lr-rules-barrel-step = One lane sideways, outward at first, turning round at each edge
lr-rules-barrel-taken = It turns round and waits
lr-rules-block-order = <b>Ruling.</b> Moving blocks step once after each full turn, in the order that they were put down. An arrow shows beforehand where each is heading.
lr-rules-way-round = <b>Ruling.</b> Blocks are set before the cars, and none starts on the grid. They must leave a lone car a way round; a moving block that would get stuck for good counts as a barrier.

lr-rules-start = The start
lr-rules-draw = A draw puts the cars in order, and in that order each is placed on any empty spot of the grid. Placing late is a real handicap, so for later races the host may have the last finishers place first.
lr-rules-grid = <b>Ruling.</b> The grid is the line and the rows behind it: the number of cars divided by the number of lanes, rounded up.

lr-rules-finish = The finish
lr-rules-laps = A car completes a lap the first time that it steps on the line at the end of it, and finishes the moment that it completes the last. With four cars the winner scores 4 points, the next 3, and so on down to 1.
lr-rules-teams = A team scores the sum of its cars. Each player is a team unless the host groups them. Race again, and the points add up over the evening.
lr-rules-finishing = <b>Ruling.</b> A finishing car needs no more steps than reach the line, but the spot must be empty. It then leaves the field, and the others keep their step counts for that turn.
lr-rules-last-car = <b>Ruling.</b> When one car is left, it takes last place. A race still running after 5 × rows × laps turns is stopped, and the rest are placed by rank.
lr-rules-tie = <b>Ruling.</b> Of two teams with equal points, the one whose best car finished earlier wins.
lr-rules-totals = <b>Ruling.</b> A named team keeps its total when its members change. Of two level totals, the one with more race wins goes first, and then the one with the better last race.

lr-rules-paper = On paper
lr-rules-print = The game was made for coins and toy cars on a kitchen table. <a>Print a field</a> on one sheet.
