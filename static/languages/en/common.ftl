### What every page's script may say.

## The games. $game is quarter-mile or loop-race.

# Short: it shares a phone's top bar with three buttons.
game-title =
    { $game ->
        [quarter-mile] Quarter Mile
        [loop-race] Loop Race
       *[other] { $game }
    }
game-blurb =
    { $game ->
        [quarter-mile] Eleven cars race on dice. Hold the winner’s card, and the pot is yours.
        [loop-race] No dice. The leader moves least, and the skill is in blocking.
       *[other] A racing board game.
    }
# $title is a game's title.
game-rules = { $title } rules

## Building blocks

# A place in a race, standing alone, as on a podium's step. Very short.
place =
    { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# Two whole sentences side by side. Only the gap between them is to translate.
two-sentences = { $first } { $second }
# Between the items of a list that has no “and”.
list-comma = { ", " }
# Stands alone, as a label.
you = You
# Stands for the name of a player who is not known.
someone = Someone

## Buttons

close = Close
cancel = Cancel
done = Done
undo = Undo
got-it = Got it
# For screen readers, on the − and + beside a number. $label names the option.
step-less = { $label }: less
step-more = { $label }: more

## Notices

unreachable = The speedway is not answering. Check your connection and try again.
# The site is behind a login of its operator's, and that has run out.
signed-out = Your sign-in has ended. Reload to sign in again; you keep your place.
tapping-blindly = Easy on the pedal. Wait a moment, then tap.
part-missing = Part of the page went missing on the way. Reload to fetch it; you keep your place.
language-picker = Language
language-missing = That language did not arrive. Check your connection and try again.

## Sharing a link

share-link = Link
share-qr = QR code of the link
share-copy = Copy link
share-copied = Link copied.
share-by-hand = The link is selected: copy it by hand.
