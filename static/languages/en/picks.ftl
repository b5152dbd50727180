### The stands: spectators ("fans") react, and pick who will win. $pick is a player's name, or a car such as "Car 7".

## The row under the board. The button has room for about 18 letters.

pick-crowd = { $count ->
    [one] { $count } fan in the stands
   *[other] { $count } fans in the stands
}
# Names the five reaction buttons.
pick-react = React
pick-backing = Backing { $pick }
pick-due = Pick a winner

## The dialog.

pick-title = The stands
pick-name = Your name
pick-ballot = Who will win?
pick-backers = { $count ->
    [one] { $count } fan
   *[other] { $count } fans
}
pick-open = Who will win? Pick before the start.
pick-open-backed = You back { $pick }. You can switch until the start.
pick-closed = { $until ->
    [evening] Picks open again with the next evening.
   *[race] Picks open again after this race.
}
pick-closed-backed = { $until ->
    [evening] You back { $pick }. Picks open again with the next evening.
   *[race] You back { $pick }. Picks open again after this race.
}
pick-no-tipsters = Nobody yet. Pick a winner, and your name goes here.

## Notices.

pick-needs-name = Type a name for the leaderboard, then pick.
pick-made = You back { $pick }.
pick-lapsed = { $pick } is out of this race, so that pick does not count. Pick again.
pick-won = You called it: { $pick } wins!
pick-lost = No luck with { $pick } this time.
