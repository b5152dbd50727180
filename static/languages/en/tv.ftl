### The big screen. It is read from across a room, so keep everything short.

## Along the top.

tv-watching = { $count } watching
tv-paused = Paused
# $name is the host.
tv-host-picks = { $name } picks what comes next
tv-host-starts = Waiting for { $name } to start
tv-turn = { $name }’s turn
# That player's phone is not connected.
tv-turn-away = { $name }’s turn (away)

## The invitation. Its heading has room for about 16 letters.

tv-invitation = Invitation
tv-scan-join = Scan to join
# On a race night, where everyone bets.
tv-scan-play = Scan to play
tv-scan-queue = Scan to queue
tv-scan-watch = Scan to watch
tv-code = Room code
tv-qr = QR code of the link
# $lan and $url are command-line flags.
tv-local-only = Phones cannot use this address. Start the server with { $lan }, or give it { $url }.

## Before the first race.

# Over the players' names.
tv-grid = On the grid
tv-free-seat = Free seat
tv-tonight = Tonight’s race

## Beside the board.

# Over those who wait for a seat.
tv-next-up = Next up
tv-queue = Queue
# Ends a list of names.
tv-more = and { $count } more
# Whom most spectators expect to win.
tv-favourites = Crowd’s picks

## Two switches, for whoever sets the screen up.

tv-sound = Sound
# A voice that reads the commentary aloud.
tv-caller = Race caller
