### What a room, its TV and its replays all say. $who, $by and $host are players' names.

## The commentator, who sits in “the tower”

feed-title = From the tower
feed-empty = The tower is watching.
# Someone enters the lobby. Jokes: write your own.
told-arrival =
    .a = { $who } rolls up to the grid.
    .b = { $who } pulls in, only slightly on fire.
    .c = { $who } arrives, indicating correctly.
told-queued = { $who } joins the queue for a seat.
told-late = { $who } is here, and races next time.
told-seated = { $who } takes a free seat.
# $drivers is a list of two or more names.
told-next-drivers = { $count ->
       *[other] Next to drive: { $drivers }.
    }
# The host has removed them. In motor racing, a black flag disqualifies.
told-kicked = { $who } is shown the black flag.
told-left = { $who } heads for the exit.
told-back = { $who } is back.
told-back-queued = { $who } is back, and joins the queue.
# A change of name.
told-renamed = { $before } is now { $name }.
told-host = { $who } is now the host.
told-locked = The room is locked.
told-unlocked = The room is open again.
told-paused = Safety car: clocks and bots are paused.
told-resumed = The safety car is in. Race on.
told-stand-in = A bot takes the wheel for { $who }.
told-stand-in-over = { $who } is back at the wheel.
# Their dice now roll by themselves.
told-auto-roll = { $who } turns cruise control on.
told-auto-roll-over = { $who } turns cruise control off.
told-pass = { $by } makes a link to { $who }’s seat.
told-pass-used = { $who } climbs in on another device.
told-handed-back = { $by } lets { $who } back in on a new device.
told-taken-back = { $who }’s seat goes back to its earlier device.
# $text is what they wrote in the chat.
told-chat = { $who }: { $text }
# $title is a game's title.
told-game = Next up: { $title }.
told-undone = The stewards strike out the last roll.
told-host-played = The host played that turn for { $who }.
told-clock-played = The clock played for { $who }.
# $winners is a list of $count names.
told-evening-won =
    { $count ->
       *[other] The evening goes to { $winners }.
    }
told-evening-over = The evening is over.

## The connection

trouble-stalled = The server cannot take your move just now. It goes in as soon as it can.
trouble-offline = Pit stop: reconnecting…
trouble-blocked = The server answers, but its live connection does not. Most likely a proxy is not passing WebSocket upgrades: tell whoever runs this server.
trouble-gone = This room has been towed away.
# A link, to make a new room.
trouble-start-another = Start another
# A button, which loads the page again.
trouble-reload = Reload

## While the page loads

warming-up = Warming up the engine
# Names the part of the page where spectators cheer.
stands-label = The stands

## How far the evening has come. A few words in the top bar.

progress-lobby = Lobby
progress-finished = Finished
race-name = Race { $race }
race-name-evening = Race { $race } of evening { $evening }
progress-race-of = Race { $race } of { $races }
# Between races: $count have been run.
progress-raced =
    { $count ->
       *[other] { $count } raced
    }
progress-raced-of =
    { $count ->
       *[other] { $count } of { $races } raced
    }

## A countdown

time-left = Time left
# Inside a small ring: three characters or so.
time-left-minutes = { $minutes }m

## Badges beside a name: a word or two

badge-host = host
badge-bot =
    { $level ->
        [easy] easy bot
        [hard] hard bot
       *[normal] bot
    }
# A host who runs the room without racing.
badge-sits-out = sits out
# Has left the room.
badge-left = left
badge-away = away
# A bot drives for them.
badge-stand-in = stand-in
# Joins in from the next race.
badge-waiting = next race
badge-auto-roll = auto roll
seat-yours = (you)
# One of several players who share this device.
seat-here = (here)
# For screen readers, just before a name.
seat-away = Away:

## Before and after a race

primer-title = How to play
podium = Podium
options = Options
next-race = Next race
final-standings = Final standings
# A countdown stands beside it.
next-race-soon = The next race starts soon
waiting-for-any-host = The next to take a seat is the host
waiting-for-host = Waiting for { $host } to start the race
end-evening = End the evening
# The same button, where there is room for one short word.
end-evening-short = End
end-evening-sure = End the evening?
end-evening-final = The standings become final.
end-evening-calls-off = This race is called off, and the standings become final.

## A preset has overwritten what the host had laid out by hand: Quarter Mile's board, or Loop Race's field.

replaced =
    { $game ->
        [quarter-mile] Your board was replaced.
        [loop-race] Your field was replaced.
       *[other] Your set-up was replaced.
    }
# Read out after the sentence above.
replaced-how = Undo brings it back.
# Describes the Undo button.
replaced-undo =
    { $game ->
        [quarter-mile] Brings back your board.
        [loop-race] Brings back your field.
       *[other] Brings back your set-up.
    }

## Charts

# Under the horizontal axis, before the first race. One short word.
chart-start = Start
# There too, for a race that was called off.
chart-off = Off
# For screen readers. $values is a list of names, each with its figure.
chart-summary = { $title }. At the end: { $values }.

## The button that checks a race's luck. In Loop Race that is only the draw for the starting order.

fair-check-dice = Check the dice
fair-check-draw = Check the draw

## On a board, while a race night's betting holds up the start

bets-open = Place your bets
bets-first = The race starts when betting closes.
