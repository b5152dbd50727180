### What the server writes into its pages. $title is a game's title.

## What a chat app shows for a link

preview-site = Two racing board games. Share a link and race your friends tonight.
preview-room-title = { $title } at Schmorter Speedway
preview-room = You are invited. Open the link, type a name, race.
preview-tv = The board for a big screen. Scan the square to join.
preview-replay = See how the race was won, move by move.

## Around the rules, a replay and a printed board

# A big button under a game's rules.
page-play = Play it
# While a replay loads.
page-rewinding = Rewinding the film
page-print-title = Print a board
page-print-intro = One sheet, a few coins or toy cars, and a kitchen table.

## Browsers that cannot race

page-needs-script = This page needs JavaScript.
too-old-title = This browser is too old to race
too-old-update = Update it, or open the link on another device. It takes Chrome or Edge 108, Firefox 121, or Safari on iOS 16.
too-old-tv = If this is a TV, open the link on a laptop or a phone, and cast that or plug it in.

## Error pages

# Motoring jokes. 404: no such page. 410: the room has expired. 429: too many requests. 503: the server is in trouble.
error-headline =
    { $status ->
        [404] Wrong turn
        [410] Towed away
        [429] Pulled over for speeding
        [503] In the pits
       *[other] Road closed
    }
error-again = Try again
error-home = Back to the start
# Before a code such as unknown_room.
error-number = Error { $status }:
