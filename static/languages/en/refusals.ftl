### Why the server said no. An English page shows the refusal's own `message`, and never fetches these.
### $name is a player's.

## The room

refused-no-race = No race is under way. The host starts one.
refused-text-far-too-long = That text is far too long.
refused-stale-turn = That turn has already been played.
refused-not-host = Only the host can do that.
refused-not-seated = That is for players. You get a seat when one comes free.
refused-nothing-to-play = There is no turn that the server can play just now.
refused-race-under-way = That has to wait until this race is over.
refused-evening-over = This evening is over. Start a new game to race again.
refused-race-already-run = Race { $run } has been run. Set { $least } or more, or end the evening.
refused-too-few-players = A race needs two players. Invite a friend, or add a bot.
refused-starter-outside = The starting player must be in the race.
refused-evening-not-begun = The evening has not begun yet.
refused-undo-too-late = Only a typed roll can be undone, before anything else happens.
refused-seat-in-use = { $name } is here now. Use “Move to another device” there.
refused-not-voucher = Someone else has to say whether that is { $name }.
refused-no-handover = This seat has not been handed to a newer device this evening.
refused-unknown-seat = Nobody has that seat. They may have left already.
refused-bad-seat = { $name } is a bot, and that is for people.
refused-no-other-host = Nobody else is here to be host.
refused-host-only-away = { $name } is the host, and only away. Nobody else can touch that seat.
refused-never-left = You never left: the seat is yours.
refused-nothing-to-pause = There is no race to pause.
refused-chat-off = The host has turned chat off.
refused-bad-text = Type something to say first.
refused-bad-name = Type a name, so the others know who is overtaking them.
refused-same-name = That leaves the name as { $name }. Try one that nobody else here has.
refused-rename-not-host = Only the host can change someone else's name.
refused-unknown-fan = No fan here has that id.
refused-bad-pass = That link has been used or replaced. Ask for a new one.
refused-room-full = All { $seats } seats are taken. There is still room to watch.
refused-room-locked = The host has locked this room. You can still watch.
refused-seat-gone = That seat is gone. Join again for a new one.
refused-too-few-seats = That leaves too few seats for the { $players } players here.
refused-kick-self = You cannot kick yourself out. Leave the room instead.
refused-link-not-host = Only the host can make a link to someone else's seat.
refused-colour-taken = { $name } has that colour. Pick another.
refused-undo-changed = Something has just changed hands, which would go too. Look again.
refused-name-too-long = That name is too long. Keep it to { $most } characters.
refused-line-too-long = That line is too long. Keep it to { $most } characters.
# $option is an option's name in the API, such as trade_time.
refused-bad-option = The option “{ $option }” cannot be set to that.
refused-option-range = The option “{ $option }” must be a whole number from { $low } to { $high }.
refused-option-seconds = The option “{ $option }” must be from { $low } to { $high } seconds.
refused-option-text = The option “{ $option }” takes text of 1 to { $most } characters.
refused-nothing-to-undo = There is no roll that can be undone just now.

## Loop Race

refused-must-move = This car has a way through, and a car that can move must.
refused-bad-spot = The car cannot go there. Pick one of the lit spots.
refused-must-place = The race has not begun. Put your car on the grid first.
refused-must-restart = This car is boxed in. Pick a spot to restart the lap from.
refused-not-your-move = It is { $name }’s move.
refused-bad-path = A path is made of F (forward), I (in) and O (out).
refused-path-length = That path is { $length ->
        [one] { $length } step
       *[other] { $length } steps
    }; { ORDINAL($steps) ->
        [one] { $steps }st
        [two] { $steps }nd
        [few] { $steps }rd
       *[other] { $steps }th
    } place must move { $steps }.
refused-path-past-home = The car is home after step { $step }, so the path ends there.
refused-path-goes-back = Step { $step } goes back to a spot where the car has just been.
refused-path-off-road = Step { $step } leaves the road.
refused-path-hits-car = Step { $step } runs into car { $car }.
refused-path-hits-block = Step { $step } runs into a block.
refused-team-name = A team’s name has 1 to { $most } characters.

## Quarter Mile

refused-rule-off = That house rule is not in play in this race.
refused-before-green-light = That can only happen from the green light on.
refused-bump-outsider = Only a player in this race can bump the table.
refused-licence-lost = { $name } has no licence left to lose.
refused-flat-already = The dice are on the floor already.
refused-nothing-to-grab = Too slow: the dice are back on the table.
refused-own-dice = You cannot tow yourself. If nobody comes, you pick them up for free.
refused-still-trading = Nobody rolls until the pause to trade is over.
refused-not-your-turn = { $name } has the dice.
refused-flat-tire = The dice are on the floor. Nobody rolls until they are picked up.
refused-bad-dice = This table rolls real dice: enter the two faces, each from 1 to 6.
refused-faces-unwanted = The server rolls the dice in this race, so leave the faces out.
refused-pause-over = The pause to trade is over, though you can still trade.
refused-ready-already = You are ready already. The others are still haggling.
refused-unknown-offer = That offer is no longer open.
refused-not-in-race = That is for the players in this race.
refused-offer-to-outsider = Make the offer to another player in this race. Paul never trades.
refused-bad-offer = An offer needs at least one card in it.
refused-lemon-for-nothing = A lemon can only be swapped. Ask for at least one card back.
refused-too-many-offers = You have { $offers } offers open. Withdraw one first.
refused-no-such-card = A card is a rank and a suit, such as 7H, 10S, JD or QC.
refused-card-twice = An offer names each card once.
refused-negative-offer = An offer cannot hold fewer than no schmorters.
refused-not-your-offer = That offer was made to someone else.
refused-offer-of-others = That offer is between two other players.
refused-card-not-held = { $name } does not hold the { $rank ->
        [J] Jack
        [Q] Queen
       *[other] { $rank }
    } of { $suit ->
        [H] hearts
        [S] spades
        [D] diamonds
       *[C] clubs
    }.
refused-cannot-afford = { $name } has only { $purse }, and nobody borrows in order to trade.
refused-no-licence = { $name } has no licence, and takes no card until the next deal.

## The server

refused-log-full = This room's logbook is full. Finish the race, then start a new room.
refused-log-filling = This room's logbook is filling up. Wait a few seconds, then try again.
refused-unknown-ask = Nobody is asking that any more.
refused-many-asking = Several people are asking for a seat already. Try again in a moment.
refused-last-device = No other device has this seat. Leave the room instead.
refused-unknown-room = There is no room with that code. Check it with whoever sent it.
refused-server-full = This server has all the rooms it can hold. Try again later.
refused-unknown-race = This room has had no race { $race }.
refused-room-expired = This room has been towed away for good. Start a new one.
refused-room-damaged = Record { $record } of room { $room } cannot be read. Whoever runs this server can restore it from a backup.
refused-too-many-tabs = This seat is open in { $tabs } tabs. Close some.
refused-stands-full = The stands are full: { $watching } are watching.
refused-picks-closed = Picks for that race are closed. Try the next one.
refused-picks-off = The host has turned picks off.
refused-bad-pick = That one is not in the race.
refused-picks-full = This race has all the picks it can take.
refused-bad-token = That is not a seat in this room. Join again, or ask the host for a link.
refused-seat-of-token-gone = That token's seat has gone. Join with a new token.
refused-admin-password = That is not the operator’s password.
# $reason is in English, from the system.
refused-backup-failed = The backup failed: { $reason }
refused-wrong-password = Starting a room here takes the password. Ask whoever runs the server.
refused-no-such-file = There is no such file.
refused-no-files = This game has no files to load.
refused-cross-site = Another site's page sent that. Behind a proxy, pass on the Host header or set --public-url.
refused-too-large = That is larger than the { $size } KiB that a request may be.
refused-not-found = There is nothing at this address.
refused-no-such-game = There is no such game.
refused-storage-down = The server cannot store anything just now. Try again in a moment.
refused-storage-lost = The server's database file is gone, so nothing can be stored. Tell whoever runs it.
refused-storage-damaged = The server's database is damaged. Tell whoever runs it.
refused-method-not-allowed = This address does not take that method.
refused-watching = You are watching. Take a seat to play.
refused-too-fast = Too many requests: the limit is { $limit } in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. Wait, then try again.
refused-too-many-sockets = Too many sockets from this address have yet to say hello.
refused-server-outdated = This server is being upgraded, and a newer one has this room. Try again.
refused-bad-export = That file cannot be imported.

## What only a faulty program sends. The English `message` says exactly what is wrong.

refused-bad-command = The server cannot read that command.
refused-bad-json = That is not valid JSON.
refused-bad-message = The server cannot read that message.
refused-bad-request = That request cannot be read.
refused-no-hello = The connection did not open in time. It tries again by itself.
refused-unknown-command = This game has no such command.
refused-unknown-game = There is no such game here.
refused-unknown-option = This game has no such option.

## Race night: the audience (the "stands") bets play money on each race

refused-bets-open = The stands are still betting. The race starts when betting closes.
refused-bets-not-open = Betting is not open.
refused-bets-closed = Too late: betting has closed.
refused-bets-other-race = Betting is not open on that race.
# A runner is a car or a driver that can be bet on.
refused-bad-runner = That one is not among the runners.
refused-bad-stake = A stake is a whole number of schmorters, from 0 up.
# $purse is a number of schmorters.
refused-too-much = That is more than you have. You can stake up to { $purse }.
# A fan is a member of the audience who has a purse.
refused-fans-full = This room has its { $fans } fans.
refused-not-a-fan = That is not a fan in this room. Join the stands again.
refused-removed = The host has removed you from this room.
refused-at-door = The host has yet to let you in.
refused-stands-damaged = The stands of room { $room } cannot be read. Tell whoever runs this server.

## Clubs: a room with a name, whose members meet again and again

refused-not-a-club = That is for clubs. The host can name this room to make it one.
refused-club-unnamed = Type a name for the club.
# $members is the most that a club can have.
refused-club-full = This club has its { $members } members. There is still room to watch.
# A stand-in is host only while the real host is away.
refused-only-standing-in = That is for whoever runs the club, and not for a stand-in.
refused-not-owner = Only the club's owner can do that.
refused-owner-held-back = This seat is on a new device. Confirm that on the earlier one, or wait a week.
refused-owner-already = You own this club already.
refused-host-is-here = The host is here. Ask them to hand over.
refused-season-empty = This season has had no race yet.
refused-merge-self = Pick two different members to merge.
refused-no-link = There is no private link to revoke.
refused-unknown-season = There has been no such season here.
refused-unknown-evening = No such evening has been played here.
refused-unknown-member = Nobody here has that id.
