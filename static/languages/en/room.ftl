### A room, apart from its board. $who and $host are players' names, and $title is a game's title.

## The top bar

home-link = Schmorter Speedway home
# Before the room's code.
top-room = Room
rules = Rules
menu = Menu
mute = Mute
unmute = Unmute
# How many spectators there are.
crowd-count =
    { $count ->
       *[other] { $count } watching
    }
# Names the part of the page under the top bar.
notices = Notices

## Calling a player. $call: it is their turn, or that of $who on a shared device, or they have come out of the queue.

# In the tab's title and across the top bar. Short.
attention =
    { $call ->
       *[yours] Your turn
        [theirs] { $who }’s turn
        [seat] You have a seat
    }
# The same as a sentence, to be read out.
attention-said =
    { $call ->
       *[yours] Your turn.
        [theirs] { $who }’s turn.
        [seat] You have a seat.
    }

## Joining

join-invites = { $host } invites you to race
join-drivers =
    { $count ->
        [one] { $count } driver in room { $code }
       *[other] { $count } drivers in room { $code }
    }
join-locked = The host has locked this room. You can still watch.
join-full = Every seat is taken. You can still watch.
join-full-queue = Every seat is taken. Join to queue for the next free one.
join-racing = A race is on. Join now, and you are in the next one.
join-your-name = Your name
# Of another player who will share this device.
join-their-name = Their name
join = Join
join-add = Add
join-watch = Just watch
join-have-seat = I already have a seat
take-seat = Take a seat
# Another player on this same device.
add-player = Add a player here
# $typed is what they asked for, and $name is that with a number after it.
numbered = Someone here has a name like { $typed }, so you are { $name }.
numbered-ghost = That name is the Ghost Racer’s, so you are { $name }.
numbered-keep = Keep this name
# A button: change that name.
numbered-change = Change

## The lobby

lobby-tonight = Tonight’s race
lobby-set-up = The host’s set-up
lobby-all-options = All options
lobby-open-seat = Open seat
lobby-start = Start
lobby-needs-two =
    { $way ->
       *[friend] A race needs two: invite a friend, or add a bot.
        [crowd] A race needs two: invite the crowd, or add a bot.
        [here] A race needs two: add a player here, or add a bot.
    }
show-on-tv = Show on a TV
switch-game = Switch to { $title }
switch-game-sure = Switch to { $title }?
switch-game-final = These standings become final. Everyone keeps their seat.
switch-game-yes = Switch
play-again = Play again
host-picks-next = { $host } picks what comes next
last-result = Last result
last-standings = Last final standings

## Inviting

invite-label = Invitation
invite-friends = Invite friends
invite-code = Room code
# The square is a QR code.
invite-how = Friends scan the square, or type the code.
invite-local = This link opens on this computer only.
# $lan and $url are command-line flags.
invite-local-how = Phones cannot use this address. For friends on your Wi-Fi, start the server with { $lan }; behind a proxy, give it { $url }.
invite-locked = The room is locked: newcomers can only watch.

## Who is here

# Heads the players. The grid is where cars line up.
roster-title = On the grid
# Seats taken, of all the seats.
roster-tally = { $taken } of { $seats }
players = Players
# The line of people who wait for a seat.
queue = Queue
roster-add-bot = Add bot
roster-remove = Remove { $who }
# For screen readers: opens what can be done with that seat.
roster-seat = Seat of { $who }
roster-look = Colour and piece of { $who }
bot-title = Add a bot
bot-easy = Easy
bot-easy-hint = Still has its learner plates.
bot-normal = Normal
bot-normal-hint = Knows the road, and plays it straight.
bot-hard = Hard
bot-hard-hint = Thinks ahead, and means it.

## Colours and playing pieces. Four colours share a row of a phone: one short word each.

garage = Colour and piece
garage-colour = Colour
garage-piece = Piece
colour-name =
    { $colour ->
        [1] Sky
        [2] Orange
        [3] Green
        [4] Pink
        [5] Sand
        [6] Blue
        [7] Amber
        [8] Violet
        [9] Lime
        [10] Berry
        [11] Ice
       *[12] Silver
    }
piece-name =
    { $piece ->
       *[car] Race car
        [coin] Coin
        [eraser] Eraser
        [toy] Toy duck
    }

## Presets, and the options that both games share

presets = Presets
preset-friends = Friends
preset-friends-hint = A phone each, four races, and a clock that plays for dawdlers.
preset-family = Family
preset-family-hint = One device passed round, a short race, and no countdowns.
# An event for a crowd, as pubs and charities hold: everyone bets play money on races. At most 12 letters.
preset-night = Race night
preset-night-hint = For a crowd and a big screen. Everyone bets play money, and takes turns to drive.
preset-pub = Pub
preset-pub-hint = You run it on a TV without playing. The crowd queues for seats.
# $races is 0 when there is no limit. $time is the turn clock, such as “30 s”.
preset-own =
    { $races ->
        [0] Your own mix: no set number of races, { $time } a turn.
        [one] Your own mix: { $races } race, { $time } a turn.
       *[other] Your own mix: { $races } races, { $time } a turn.
    }
preset-own-no-clock =
    { $races ->
        [0] Your own mix: no set number of races, no clock.
        [one] Your own mix: { $races } race, no clock.
       *[other] Your own mix: { $races } races, no clock.
    }
# These four stand between a − and a +: about six characters.
option-seconds = { $seconds } s
option-minutes = { $minutes } min
option-no-clock = Off
option-any-races = Any
option-evening = The evening
option-clock = Turn clock
option-clock-hint = When it runs out, that turn is played for you.
option-pace = Bots’ pause
option-pace-hint = How long a bot takes over a turn.
option-chat-hint = Players can write to the room.
option-races = Races
option-races-hint = Then come the final standings.
option-races-extra = A race that paid nobody is extra.
option-seats = Seats
option-seats-hint = Anyone else watches.
option-queue-hint = Spectators line up for seats that come free.
option-host-plays = Host plays
option-host-plays-hint = Off: the host only runs the room, and is never replaced.
option-one-device = One device
option-one-device-hint = Everyone plays on the host’s screen.
options-later = The rest can change between races.

## The menu. Two rows stand side by side on a phone.

menu-title = Room { $code }
menu-players-watched =
    { $count ->
       *[other] Players, { $count } watching
    }
# Gives the position in sentences.
menu-read-board = Read the board
menu-board = The board
menu-nothing-told = Nothing yet.
menu-replays = Replays
# The page of past evenings and their league table.
menu-results = Results
# Gives the room a name, so that its link and its league table last.
menu-make-club = Make it a club
menu-home = Home
# Heads what only the host can do.
menu-host = Host
menu-play-for = Play this turn for { $who }
menu-play-for-someone = Play this turn for someone
menu-pause = Pause
resume = Resume
menu-lock = Lock the room
menu-unlock = Unlock the room
menu-sound = Sound
# A voice, as at a racecourse.
menu-caller = Race caller
menu-caller-hint = Reads the race aloud.
# A joke for “reduce motion”.
menu-glue = Glue the wheels
menu-glue-hint = No motion on this screen.
rules-fetching = Fetching the rule book…
rules-missing = The rule book did not arrive. Check your connection and open it again.

## What can be done with one seat

seat-rename = Change name
seat-move = Move to another device
seat-move-how = Open this on the other device. It works once; whoever opens it drives this seat.
seat-leave = Leave the room
seat-leave-queue = Leave the queue
seat-roll-for-me = Roll for me
seat-roll-for = Roll for { $who }
seat-roll-hint = The dice roll themselves. You trade and watch.
seat-stand-in = Let a bot stand in
seat-hand-back = Hand back a lost seat
seat-hand-back-title = Hand back the seat
seat-hand-back-how = Give this to { $who } alone. It works once; whoever opens it drives that seat.
seat-make-host = Make host
seat-make-host-sure = Make { $who } the host?
seat-swap = The host does not race here. So { $who } sits out, and you race in their place.
seat-swap-next = The host does not race here. So from the next race { $who } sits out, and you race in their place.
seat-swap-yes = Change places
seat-host-moved = { $who } is on a new device, which the host’s role does not follow by itself.
seat-host-away = { $who } is the host. You stand in until they are back.
seat-remove = Remove from the room
seat-remove-sure = Remove { $who }?
seat-remove-means = They lose their seat, and can still watch. To stop them joining again, lock the room.
seat-remove-yes = Remove

## News of one's own seat. $whose is “theirs” where players share the device, and the seat is that of $who.

news-renamed =
    { $whose ->
       *[yours] The host has changed your name to { $name }.
        [theirs] The host has changed { $who }’s name to { $name }.
    }
news-kicked =
    { $whose ->
       *[yours] The host has taken your seat away.
        [theirs] The host has taken { $who }’s seat away.
    }
news-given-up =
    { $whose ->
       *[yours] Another device has given up your seat.
        [theirs] Another device has given up { $who }’s seat.
    }
news-stand-in =
    { $whose ->
       *[yours] A bot is driving for you.
        [theirs] A bot is driving for { $who }.
    }
news-seat-gone = Your seat here is gone.
# To someone who was in the queue.
news-seated =
    { $race ->
        [this] A seat came free! This race is yours too.
       *[next] A seat came free! You are in the next race.
    }
news-seated-clock =
    { $race ->
        [this]
            { $seconds ->
               *[other] A seat came free! This race is yours too, with { $seconds } seconds a turn.
            }
       *[next]
            { $seconds ->
               *[other] A seat came free! You are in the next race, with { $seconds } seconds a turn.
            }
    }

## The strip under the top bar: one line of a phone, with a short button

strip-watching =
    { $others ->
        [0] You are watching
        [one] You are watching, with { $others } other
       *[other] You are watching, with { $others } others
    }
strip-queue-up = Queue up
strip-lost-seat = Lost your seat?
strip-queued =
    { ORDINAL($place) ->
        [one] You are { $place }st in the queue for a seat
        [two] You are { $place }nd in the queue for a seat
        [few] You are { $place }rd in the queue for a seat
       *[other] You are { $place }th in the queue for a seat
    }
strip-running = You are running the room
strip-next-race = You are in from the next race
strip-turn = { $who }’s turn
strip-playing-as = Playing as { $who }
strip-switch = Switch player
strip-switch-title = Who has the device?
strip-back = I’m back
strip-paused = Paused: clocks and bots wait.
strip-away = { $who } is away.
strip-play-for = Play this turn
strip-send-bot = Send a bot

## Chat

chat = Chat
chat-unread =
    { $count ->
       *[other] Chat, { $count } unread
    }
chat-messages = Messages
chat-message = Message
chat-send = Send
chat-empty = Radio silence so far.
chat-earlier = Earlier messages
chat-off = The host has turned chat off.
chat-needs-seat = Take a seat to join in.
chat-queueing = You can join in once you have a seat.
