### Keeping a seat: renaming it, leaving it, and getting it back. $who and $by are players' names.

## Changing a name

rename-new = New name
rename-hint = Past results and replays take the new name too.
# $name is $typed with a number after it.
rename-taken = { $typed } is taken, so it is { $name }.

## Leaving. Up to four of the sentences stand together.

leave-title = Give up { $who }’s seat?
leave-shared = This seat is on another device too, and can stay there.
leave-here = Leave on this device only
leave-or-everywhere = Or give it up on every device.
leave-host-keeps = The seat stays with the host’s earlier device.
leave-bot-drives = A bot drives to the end of this race.
leave-unlocks = You are the last one here, so the room unlocks.
leave-locked = The room is locked: you cannot come back until the host unlocks it.
leave-score-kept = Come back on this device this evening, while there is room, and your score is still yours.
leave-join-again = You can join again while there is room.
leave-yes = Leave
# On all devices.
leave-yes-all = Leave on all
leave-carries-on = The seat carries on, on the other device.

## Coming back

former-looking = Looking for your seat
former-left = You have left this room
former-kicked = The host has removed you from this room
former-revoked = That seat is back with its earlier device
former-can-watch = You can still watch.
former-score = Tonight’s score is still there. Under a new name it starts afresh.
# A big button: return under that name.
former-back = Back in as { $who }
former-new-seat = Take a new seat

## Asking the other players for a seat that one had on another device

claim-title = Is this you?
claim-how = If you have played here on another device, you can have your seat back.
claim-not-away = That seat is no longer away.
claim-me = That’s me
claim-me-label = That’s me: { $who }
claim-new = Join as a new player
claim-asking = Asking the table
# $names is $count names, joined by “or”. Yes is the button `vouch-yes`.
claim-ask =
    { $count ->
       *[other] Ask { $names } to tap Yes. They see this number too.
    }
claim-nobody = It takes the host, or someone who has raced against { $who }, and neither is here yet.
claim-nobody-host = This is the host’s seat. It takes someone who has raced against { $who } and is not standing in as host, and nobody like that is here yet.
claim-turned-down = The answer was no.
claim-lapsed = That request has lapsed: nobody answered, or the seat is no longer away.
claim-granted = The seat is yours again.

## Answering such a request

vouch-question = Is that { $who } on a new device? Their screen shows { $number }.
# Shown over an open dialog.
vouch-covered = Someone is asking for { $who }’s seat. Close this to answer.
vouch-yes = Yes
vouch-no = No
vouch-enough = You will not be asked that again until you reload.

## On the earlier device, afterwards. $whose is “theirs” where players share it.

handover-question =
    { $whose ->
       *[yours] { $by } let another device into your seat. Was that you?
        [theirs] { $by } let another device into { $who }’s seat. Was that you?
    }
handover-me = That was me
handover-undo = Take it back
handover-undone = The seat is yours alone again.
