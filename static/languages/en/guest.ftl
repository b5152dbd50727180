### A race night on a guest's phone. Everyone has a purse of play money, and bets through a tote.
### $runner is a car ("Car 7", or a name that the host gave it) or a driver's name. Sums are schmorters.

## The race card

fan-invitation = Everyone gets a purse of play money, and bets on every race.
fan-get-purse = Join the betting
fan-welcome =
    { $purse ->
        [one] You have { $purse } schmorter
       *[other] You have { $purse } schmorters
    }
fan-how = Back a runner before each race. Those who back the winner share all the stakes, so look for the one that the crowd has missed.
fan-opens-soon = Betting opens just before the start.
# Read out before the sum in it.
fan-purse = Your purse:
fan-place =
    { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    } of { $count }
fan-crowd =
    { $count ->
        [one] { $count } fan here
       *[other] { $count } fans here
    }

# Headings of one short line.
fan-now-waiting = Before the off
fan-now-betting = Place your bets
fan-now-running = They’re off
fan-now-paid = The result
fan-now-over = That’s the night
fan-sheet = Your bets
fan-see-board = See the board
fan-drive = I want to drive
fan-stop-queueing = Leave the queue
fan-stop-queueing-sure = Give up your place in the queue?
fan-stop-queueing-means = You keep your purse, and can go on betting.

## The slip

bet-runners = The runners
# What each schmorter staked would come back as. About 10 letters.
bet-pays = Pays ×{ NUMBER($pays, maximumFractionDigits: 1) }
# Nobody has bet on this runner. About 12 letters.
bet-unbacked = No bets yet
# $chance is a percentage, of winning. About 12 letters.
bet-chance = { $chance } chance
# Read out before the sum.
bet-yours = Your bet:
bet-choose = Tap a runner, then a chip.
bet-how-much = How much on { $runner }?
bet-sending = Sending your bet…
bet-is-on = You have { $amount } on { $runner }. The pool is { $pool }.
bet-placed =
    { $amount ->
        [0] You have nothing on { $runner }.
       *[other] You have { $amount } on { $runner }.
    }
bet-chip = Bet { $amount }
# On a round chip: at most 5 letters.
bet-all = All
bet-one-less = One less
bet-one-more = One more
bet-take-back = Take it back
bet-too-much =
    { $most ->
        [0] Your whole purse is on other runners. Take some back first.
       *[other] You have only { $most } to put on this one.
    }
bet-lent = You were short, so the house has lent you { $lent }.

## The race and its result

bet-none = You have no bet on this race. There is always the next one.
bet-stands-to-win = Your { $amount } pays ×{ NUMBER($pays, maximumFractionDigits: 1) } if it wins.
bet-won = You win { $won }!
bet-why = You had { $amount } of the { $all } on { $runner }, so you get that share of the pool of { $pool }.
bet-rest-lost = The { $lost } on other runners is gone.
bet-winner = { $runner } wins
bet-lost = Your { $staked } stays in the pool.
bet-sat-out = You had no bet on this one.
bet-shared =
    { $count ->
        [one] One fan takes all { $pool }.
       *[other] { $count } fans share { $pool }.
    }
bet-carried = Nobody backed the winner, so { $carried } is carried over.
bet-called-off = The race is off
bet-returned = You have your { $staked } back.
bet-leaders = Leaderboard
bet-champion-you = You are the champion of the stands!
bet-champions =
    { $count ->
        [one] { $names } is the champion of the stands
       *[other] { $names } are the champions of the stands
    }
bet-champions-many = The top of the stands is a dead heat
bet-no-champion = Nobody placed a bet tonight
bet-pauls = The { $carried } left in the pool is Paul’s.
