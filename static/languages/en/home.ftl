### The home page.

home-eyebrow = Two racing board games for game night
home-tagline = Share a link and race your friends tonight.
# A small button that jumps to the field for a room's code.
home-to-code = Got a code?

## Choosing a game

home-game = Game
# Under a game's title, on half of a phone's width.
home-game-facts =
    { $game ->
        [quarter-mile] Dice, cards and a pot, 2 to 12 players
        [loop-race] No dice, the leader moves least, 2 to 12 cars
       *[other] A racing board game
    }
home-choose = Choose
home-selected = Selected

## The ways in

home-name = Your name
home-password = Password
home-start = Start a room
home-bots = Try it against bots
# Beside that one, on half a phone's width.
home-puzzle = Today’s puzzle
# The name of a player who typed none. 12 letters at most.
home-rookie = Rookie
home-code = Have a code?
home-join = Join
# A very short button, and what a screen reader calls it.
home-tv = TV
home-tv-label = Open the TV
home-no-code = Type the six letters on your host’s screen.
home-recent = Your recent rooms
# Takes the room with that code off the list.
home-forget = Forget { $code }
home-print = Print a board
