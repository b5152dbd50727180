### Loop Race's coach: the review of a finished race. A "turn" is a full round, in which every car moves once.

co-title = Review of race { $race }
co-working = The coach is going over the race. It takes a few seconds.
# A button, after a failure.
co-again = Try again

## Choosing a moment

# The label of a list of drivers, for screen readers.
co-whose = Whose mistakes
# A line of that list.
co-driver =
    { $count ->
        [0] { $name }: no clear mistakes
        [one] { $name }: { $count } mistake
       *[other] { $name }: { $count } mistakes
    }
co-back = Previous moment
co-next = Next moment
# Two headings, between two arrows on a phone.
co-deciding = The deciding move
co-mistake =
    { $count ->
       *[other] Mistake { $number } of { $count }
    }
co-clean = The coach found no move by { $name } with a clearly better spot.

## One moment. $before, $after, $better and $taken are percentages, or co-under or co-over.

# A driver, and the number on the car. It is $car below.
co-car = { $name } (car { $number })
co-when = Turn { $turn } · { $car }
# While the cars are being placed, before the race.
co-when-grid = On the grid · { $car }
# $winner is a driver's or a team's name.
co-swing = It took the winner, { $winner }, from an estimated { $before } to { $after }.
# When the deciding move was a loser's, and no mistake.
co-blameless = The coach found no clearly better spot for this move.
co-cost = Estimated chance to win: { $better } from the better spot, { $taken } from the one taken.
co-under = under { $percent }
co-over = over { $percent }
co-board = The field before the move
# The key to the two marks on the field.
co-taken = Spot taken
co-better = Better spot
# For screen readers, after each of those.
co-spot = Row { $row }, lane { $lane }.

## Why the better spot is better. "The car" is the one that moved. $car is another: a rival's, or for "mate" one on the same side.
## Keep each "likely": these are tendencies. A boxed-in car cannot make its steps, and restarts its lap.

co-why-finishes = The car could have crossed the finish line.
co-why-boxed_next = On the better spot, the car is less likely to be boxed in on its next move.
co-why-boxed_later = From the better spot, the car is less likely to be boxed in later on.
co-why-boxes_rival = With the car on the better spot, { $car } is more likely to be boxed in next.
co-why-rival_later = With the car on the better spot, { $car } is more likely to be boxed in later on.
co-why-boxes_mate = The spot taken made it more likely that { $car }, on the same side, would be boxed in.
co-why-more_steps = From the better spot, the car is likely to be further down the order next turn, and so get more steps.
co-why-moves_sooner = From the better spot, the car is likely to move earlier next turn.
co-why-mate_steps = The better spot is likely to give { $car }, on the same side, more steps next turn.
co-why-rival_steps = The better spot is likely to leave { $car } with fewer steps next turn.
co-why-blocks_rival = The better spot is likely to make { $car } waste steps going sideways.
co-why-open_road = The better spot is likely to have a clearer road ahead, so fewer steps go sideways.
co-why-frees_mate = The better spot is likely to leave a clearer road for { $car }, on the same side.
co-why-further =
    { $rows ->
        [one] The better spot is { $rows } row further on.
       *[other] The better spot is { $rows } rows further on.
    }
co-why-wins_more = No one thing stands out, but the race is won more often when it is played out from the better spot.

## The charts

co-chances = Estimated chance to win
co-chances-cars = Each car’s estimated chance to come first
# For screen readers: one driver's chart. $start and $best are percentages.
co-strip = At the start { $start }, and at best { $best }, in turn { $turn }.
co-estimates =
    { $count ->
       *[other] Each chart runs from the grid to the finish. Dots are mistakes, and the figures are for the dashed line: just after the move shown. They are estimates, from playing the race out { $count } times after a move, with drivers who mostly go furthest.
    }

## Refusals

refused-review-too-early = The coach waits until the race is over.
refused-no-review-game = The coach has nothing to say about this game.
refused-no-review-called-off = That race was called off, so it has no review.
refused-review-failed = The coach lost the thread. Try again in a moment.
