### What the host of a race night sees on their phone. A race night is an event for a crowd, with one big screen (the "TV").
### "Drivers" play the game; "fans" watch and bet play money. $who is someone's name, whose gender is unknown.

## The row under the top bar. It has about 20 letters of room.

# Its name for screen readers.
host-bar = Host’s controls
host-in-charge = You are the host
# Stops the betting before its time is up.
host-close-bets = Close bets
host-pause = Pause
# A button: so many newcomers wait to be let in.
host-at-door = { $count ->
       *[other] { $count } at the door
    }
# The list of everyone in the room.
host-people = People
# A button, and the title of the host's settings.
host-desk = Run the night

## The settings

host-title = Title of the night
# An example, shown in the empty field.
host-title-example = Friday Night Derby
host-cars = Name the cars
host-cars-hint = After a sponsor, a table or a pet. The names show on every phone and on the TV.
# Stands in an empty field.
host-car-name = Name of car { $lane }
# A heading.
host-races = The races
host-follow = Races follow each other
host-follow-hint = You start the first. A bot drives for anyone who wanders off.
host-interval = Break between races
host-bet-time = Time to bet
host-bet-time-hint = Before each race. You can close it early.
# In place of a number of seconds: there is no betting. At most 6 letters.
host-no-betting = Off
host-rotate = Take turns to drive
host-rotate-hint = After each race, the seats go to those who have driven least.
# Follows the hint of a setting that cannot be changed just now.
host-between-races = Change it between races.
# A heading.
host-crowd = The crowd
host-door = Ask at the door
host-door-hint = You let each newcomer in. Only this stops one person being several fans.
host-hide-code = Hide the code
host-hide-code-hint = The TV shows no room code or QR code, as for a stream.
host-reactions = Reactions
host-reactions-hint = Cheers and boos from the stands.
# A pick is a spectator's guess at the winner, with no money on it.
host-picks = Picks
host-picks-hint = Spectators guess the winner.

## The list of people

host-search = Search by name
host-refresh = Refresh the list
host-found = { $count ->
        [0] Nobody has that name.
        [one] { $count } person
       *[other] { $count } people, newest first
    }
host-more = Show more
# Under a name. "past" had a seat, and has left; "tipster" only guesses winners.
host-role = { $role ->
        [driver] Driving
        [queue] In the queue
        [bench] Not racing
        [past] Has left
        [tipster] Picks winners
       *[fan] In the stands
    }
# A button, at most 12 letters.
host-rename = Rename
host-rename-who = Rename { $who }
host-new-name = New name
host-rename-means = The old name leaves every screen, past results and replays too.
host-remove-means = Their name leaves every screen. They can still watch, but that phone cannot join again unless you ask at the door and let it in.

## The door

host-door-title = At the door
host-door-empty = Nobody is waiting.
# A button, at most 12 letters.
host-let-in = Let in
host-turn-away-who = Turn { $who } away
host-let-all-in = { $count ->
       *[other] Let all { $count } in
    }
host-let-everyone-in = Let everyone in
