### The daily puzzle: a Loop Race position near the finish, to be won in a few moves against the best defence.
### A "move" is one go of the solver's car; a "step" is one spot of that move.

## The top bar and the menu

# The page's heading. About 16 letters fit.
pz-title = Daily puzzle
pz-page-title = The daily puzzle at Schmorter Speedway
pz-page-about = Cross the line first, whatever the others do. A new Loop Race puzzle every day.
# Names the strip that says what to do, for a screen reader.
pz-task-label = Your task
pz-home = Home
pz-menu = Menu
# Lists where every car and barrier is, in sentences.
pz-read-board = Read the board
pz-sound = Sound
# Switches animation off. Word it as in a room's menu.
pz-glue = Glue the wheels
pz-glue-hint = No motion on this screen.
# The solver's name in the commentary, if the browser knows none. Word it as on the home page.
pz-rookie = Rookie
# Heads the reason why a puzzle cannot be shown.
pz-missing = No puzzle here

## Above the board. About 110 letters fit.

# $moves is 2 to 5.
pz-task =
    { $moves ->
       *[other] Cross the line first in { $moves } moves, whatever the others do.
    }
pz-right =
    { $moves ->
        [one] That’s it! One move to go.
       *[other] That’s it! { $moves } moves to go.
    }
# "Confirm" is the button under the board.
pz-hinted = The way is marked on the board. Confirm to drive it.
# For a screen reader.
pz-progress = Moves made: { $made } of { $moves }
# Three small buttons, of about 12 letters.
pz-hint = Hint
pz-watch-again = Watch again
pz-play-again = Play again

## Under the board: a heading of about 12 letters, a sentence of about 70, and a big button of about 10.

pz-wrong = Not quite
pz-watch = Watch how the others answer.
pz-beaten = A rival gets to the line first.
pz-boxed-in = You are boxed in, and the lap starts again.
# $moves is 2 to 5.
pz-out-of-moves =
    { $moves ->
       *[other] Your { $moves } moves are spent, short of the line.
    }
pz-retry = Retry
pz-solved = Solved!
pz-share = Share
# Leads to the next lesson.
pz-next-lesson = Next
# Leads to today's puzzle.
pz-to-puzzle = Puzzle

## A solved puzzle's result: up to three short sentences side by side, on the page and in what is shared.

pz-result-tries =
    { $tries ->
        [1] Solved at the first try.
       *[other] Solved on try { $tries }.
    }
pz-result-hints =
    { $hints ->
        [one] One hint.
       *[other] It took { $hints } hints.
    }
# Days in a row on which that day's puzzle was solved.
pz-result-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }
pz-share-heading = Your result
# The first line of what is shared. $day is a date, such as "25 December". $moves is 2 to 5.
pz-share-title =
    { $moves ->
       *[other] Schmorter Speedway puzzle, { $day }: win in { $moves } moves
    }
pz-copy = Copy
# Opens the phone's own list of apps to share with.
pz-send = Send
pz-copied = Result copied.
pz-copy-by-hand = The result is selected: copy it by hand.

## Earlier days

pz-archive = Earlier puzzles
pz-archive-about =
    { $days ->
        [0] Puzzles get harder toward the weekend. Solve today’s to start a streak.
        [one] Puzzles get harder toward the weekend. Your streak is { $days } day.
       *[other] Puzzles get harder toward the weekend. Your streak is { $days } days.
    }
pz-today = Today
# Beside a day in the list.
pz-archive-solved = Solved
pz-archive-tried = Tried
pz-archive-earlier = The week before
pz-archive-later = The week after
pz-archive-date = Go to a date

## Three lessons. A title has about 16 letters, coaching about 130, and the moral at the end about 70.

pz-lessons = Lessons
pz-lessons-offer = New to Loop Race? Three lessons of a minute each teach all that you need.
# A big button.
pz-lessons-start = Start
pz-lessons-skip = Not now
pz-lesson-of = Lesson { $lesson } of { $lessons }
pz-lesson-finish = Now drive over the line.
pz-steps = Exact steps
pz-steps-first = The leader moves 1 step, second place exactly 2. Sideways counts too. Tap a lit spot that keeps you second.
pz-steps-second = Still second, so 2 steps again. Draw level: in the same row, the car nearer the middle goes first.
pz-steps-moral = Stay behind to keep your steps, and pass at the last moment.
pz-blocking = Blocking
pz-blocking-first = You lead, so you move just 1 step. Two rivals are coming up fast: move across into their way.
pz-blocking-second = The fast one had to go round you. Now you are second, with 2 steps: drive over the line.
pz-blocking-moral = No car can drive through another. A step aside can beat a step ahead.
pz-boxing = Boxing in
pz-boxing-first = A car that cannot make all its steps starts the lap again. Leave the car behind you no way out.
pz-boxing-second = Boxed in, and towed back to the start! Now head for the line.
pz-boxing-moral = Barriers are your friends. Mind that nobody does it to you.

## What the server says

refused-bad-date = That is not a date. Write the year, month and day, as in 2026-12-25.
refused-puzzle-not-out = That day’s puzzle is not out yet.
# $move is the number of a move, from 1.
refused-try-over = That try was over after move { $move }.
refused-try-spot = The car cannot end move { $move } there.
