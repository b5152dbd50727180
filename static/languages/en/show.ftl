### A race night on the big screen, read from the back of a pub: the shorter the better.
### Everyone in the room (a “fan”) bets play money (schmorters) on the “runners”, through a tote: the stakes make a pool, which those who backed the winner share.
### $runner is a car (“Car 7”, or a name that the host gave it) or a driver's name.

## While people join

# For a night that the host has given no title. About 16 letters.
show-title = Race night
show-pitch = Everyone plays: 100 schmorters each, and a bet on every race.
# When there is no betting.
show-pitch-driving = Everyone gets a turn at the wheel.
# Over the names of the newest.
show-arrived =
    { $count ->
        [one] { $count } fan is in
       *[other] { $count } fans are in
    }

## While betting is open

# Two lines of about 10 letters.
show-bet = Place your bets
# Spoken.
show-bet-cue = Here are your runners. Place your bets!
# Four column headings, of about 9 letters each. The last is what each schmorter would win, such as ×3.5.
show-runners = Runners
show-chance = Chance
show-staked = Staked
show-pays = Pays
show-pool = Pool
# $count of the room's $fans fans.
show-bettors =
    { $count ->
        [one] { $count } of { $fans } has bet
       *[other] { $count } of { $fans } have bet
    }

## The finish

# Stamped on a photograph of the line.
show-photo = Photo finish
show-wins = { $runner } wins
# A caption of its own: how many steps the second car still had to go.
show-margin =
    { $steps ->
        [one] Won by a nose
       *[other] Won by { $steps } steps
    }

## The payouts. The first three are also spoken.

# $pool is in schmorters.
show-shared =
    { $count ->
        [one] One fan takes the pool of { $pool }.
       *[other] { $count } fans share the pool of { $pool }.
    }
show-unbacked = Nobody backed { $runner }.
show-returned = The race is off. Every stake goes back.
show-payouts = Biggest wins
# Beside a fan's name: what they had staked. Very short.
show-stake = bet { $amount }
# Over what is left of the pool.
show-carried = Carried to the next race
# The same after the last race. Paul is the Ghost Racer.
show-pauls = Paul keeps the change

## Between races

show-leaders = Leaderboard
# Over everyone from sixth place down.
show-chasing = The chasing pack
show-no-bets = Nobody has bet yet.
show-next = Next to drive

## The end of the night

# Over the names of $count fans.
show-champion =
    { $count ->
        [one] Champion of the night
       *[other] Champions of the night
    }
# Spoken.
show-champion-cue =
    { $count ->
        [one] The champion of the night is { $names }!
       *[other] The champions of the night are { $names }!
    }
# In place of four or more names.
show-dead-heat = A dead heat!
show-no-champion = Nobody bet, so the night has no champion.
