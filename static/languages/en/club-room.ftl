### Inside a club's room. See club.ftl for its terms. $who is a member's name, and $name the club's.
### The host runs the evening. The owner has the last word, and a steward is a member who may run an evening in the owner's place.

# A short button, for the club's own menu.
club-office = Club
club-members = Members
club-former = Former members
# Badges beside a name.
club-owner = owner
club-steward = steward

## Joining

club-join-about =
    { $count ->
        [one] A racing club of { $count } member, in season { $season }
       *[other] A racing club of { $count } members, in season { $season }
    }
club-join-pick = Already a member? Tap your name.
club-join-new = New here?
# “Move to another device” is `seat-move`.
club-join-connected = { $who } is connected on another device. There, open the menu and tap “Move to another device”.
club-join-full = The grid is full. Join the club now, and race when a seat comes free.

## Who races tonight

# Over the members who have come back for the next evening.
club-here = Here tonight
club-bench = Not racing
# Under a name. Short.
club-bench-why =
    { $why ->
        [out] Sitting out
        [missing] Not here yet
       *[full] Waiting for a seat
    }
# Short buttons. To deal someone in is to put them in the race.
club-sit-out = Sit out
club-deal-in = Deal in
club-deal-in-who = Deal in { $who }
club-come-in = Deal me in
# Over the host's Start button. $names are $count members, and $more others are missing too.
club-start-without =
    { $more ->
        [0]
            { $count ->
               *[other] Starting without { $names }.
            }
       *[other] Starting without { $names }, and { $more } more.
    }
club-strip-out = You are sitting out.
club-strip-last-race = You sit out after this race.
club-strip-full = The grid is full. You race when a seat comes free.
club-told-in = { $who } is on the grid.
club-told-out = { $who } sits out.

## A member's private link

club-link = My private link
club-link-about = A link of your own that takes you to your seat on any phone, with nobody to ask. It lasts until you revoke it.
club-link-standing = You have one already. It cannot be shown again, and a new one replaces it.
club-link-make = Make my link
club-link-replace = Make a new link
club-link-keep = Save this somewhere private: it is shown only now. Whoever opens it races as { $who }.
club-link-revoke = Revoke the link
club-link-revoke-theirs = Revoke their private link
club-link-revoke-sure = Revoke { $who }’s link?
club-link-revoke-means = It stops working at once.
club-link-sign-out = Sign out its devices too
club-link-sign-out-hint = Every device that came in by the link loses the seat.
club-link-revoked = That link no longer works.

## Leaving, and being removed

club-leave-title = Is { $who } leaving the club?
club-leave-no-need = Just going home? Close the page, and your place is here next time.
club-leave-means = If you leave for good, your results stay in the table, but joining again starts a new row.
club-leave-owner = The club passes to a steward, or else to its longest-standing member.
club-leave = Leave the club
club-remove-sure = Remove { $who } from the club?
club-remove-means = They lose their seat. Their results stay in the table.
club-remove-forget = Forget their name too
club-remove-forget-hint = Their results stay, without it.

## Merging, when one person has become two members. $into is the member who stays.

club-merge = Merge with another member
club-merge-title = Merge { $who }
club-merge-how = Has one person ended up as two members? Pick who { $who } really is. That name stays.
club-merge-sure = Merge { $who } into { $into }?
club-merge-means = { $into } gets the results and the devices of { $who }. Where both raced one evening, the better result stays. This cannot be undone.
club-merge-yes = Merge
club-merged = { $who } is now { $into }.

## Striking an evening from the results, and ending a season

club-strike = Strike out an evening
club-strike-means = An evening that is struck out counts for no table and no record. You can put it back.
club-strike-none = This season has had no evenings yet.
club-strike-yes = Strike out
club-strike-undo = Put back
club-end-season = End the season
club-end-season-sure = End season { $season }?
club-end-season-tonight = This evening ends too, and counts.
club-end-season-means = Whoever is top goes on the honours board, and the next season starts with an empty table. This cannot be undone.

## Who is in charge

# Become the host.
club-take-charge = Take charge as host
club-steward-name = Let them run evenings
club-steward-unname = Stop them running evenings
club-steward-named = { $who } is a steward now, and can run an evening without you.
club-steward-unnamed = { $who } is no longer a steward.
club-told-steward = You are a steward now: you can run an evening when the host is away.
club-hand-over = Hand over the club
club-hand-over-sure = Hand the club to { $who }?
club-hand-over-means = { $who } becomes the owner, and you a steward. Only the owner can hand it back.
club-told-owner = The club is yours now: you are its owner.

## Deleting it

club-delete = Delete the club
club-delete-sure = Delete { $name }?
club-delete-means = Every member, result, replay and line of chat goes, for everyone, and the link stops working. This cannot be undone.
club-delete-type = Type the club’s name to confirm
club-delete-mismatch = That is not the name. Type { $name } to delete the club.
club-delete-yes = Delete for good
