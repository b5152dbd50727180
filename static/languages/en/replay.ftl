### The page that replays a race, move by move.

## The top bar.

replay-title = Replay
replay-back = Back to the room
# Names the list of races to choose from.
replay-race = Race
# In that list. $race is such as "Race 2", and $game is the game's title.
replay-listed = { $state ->
    [running] { $race } · { $game } (under way)
    [off] { $race } · { $game } (called off)
   *[done] { $race } · { $game }
}

## Notices. $evening is 0 in a room that has had only one.

replay-caught-up = You have caught up with the race.
replay-empty-title = Nothing to replay yet
replay-empty = Run a race, and every move of it will be here.
replay-to-room = To the room
replay-no-such-race = { $evening ->
    [0] This room has no race { $asked }. Here is race { $number }.
   *[other] This room has no race { $asked }. Here is race { $number } of evening { $evening }.
}
replay-jammed = The film has jammed
replay-retry = Try again
replay-link-opens = { $evening ->
    [0] It opens race { $number } at move { $move }.
   *[other] It opens race { $number } of evening { $evening } at move { $move }.
}

## The controls.

# Names the slider.
replay-moment = Moment
replay-move = Move { $move } of { $last }
replay-rewind = To the start
replay-step-back = Step back
replay-step = Step forward
replay-pause = Pause
replay-play = Play
replay-fetch = Fetch the latest moves
replay-speed = Speed: { $speed }×
# A button that scrolls to the chart. At most 8 letters.
replay-chart = Chart

## Beside the board.

replay-link = Link to this moment
# A button that gives the position in sentences, and the title over them.
replay-read = Read the board
replay-board = The board
replay-mute = Mute

## The keyboard. <b> draws a key's cap.

replay-keys = Keys
replay-key-play = <b>Space</b> plays and pauses
replay-key-step = <b>←</b> <b>→</b> step, by ten with <b>Shift</b>
replay-key-ends = <b>Home</b> <b>End</b> go to the start and the finish
