### Short tables of names, in the room and on the TV.

## Tipsters: spectators who pick the winner of each race.

rank-tipsters = Top tipsters
# Winners called, out of picks made. Very short.
rank-called = { $right } of { $picks }

## The winners of the room's past evenings.

rank-fame = Hall of fame
rank-fame-label = Past evenings’ winners
rank-winner = Winner
rank-game = Game
rank-score = Score
# Leads to every evening's standings.
rank-results = All results
