### A room's results page. See club.ftl for its terms.

club-page-title = Results at Schmorter Speedway
# In a link's preview.
club-page-about = The table, every evening’s standings, and who gets to brag.
# The heading, for a room that is no club. $code reads “ABC-DEF”.
club-room-results = Results of { $code }
club-to-room = To the room
club-loading = Adding up the points
club-jammed = The scoreboard has jammed
club-retry = Try again

## The table

# For screen readers.
club-top = The top three
# On a podium's step. Very short.
club-points-short =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
club-scoring = Each evening gives 1 point for racing, and 1 for each person you beat. Tap a name for head-to-heads.
club-download = Download as a spreadsheet
club-chart = Points, evening by evening
# Leads to merging members and striking out evenings.
club-correct = Correct the results

## A member's card

# How well someone has been doing lately.
club-form = Form
club-form-hint = The latest places, oldest first
club-duels = Head to head
# Evenings on which this member finished ahead of a rival, level, and behind. Short.
club-duel = Won { $won }, lost { $lost }
club-duel-level = Won { $won }, level { $level }, lost { $lost }

## The evenings. $names are $count people.

club-won =
    { $count ->
        [one] { $names } won
       *[other] { $names } shared the win
    }
# Four or more tied for first.
club-dead-heat =
    { $count ->
       *[other] A dead heat, { $count } abreast
    }
# One person.
club-alone = { $names } raced the bots
club-struck = Struck out: it does not count
# For screen readers. $day is a date.
club-standings = Standings of { $day }
# In the game itself, as against points for the table. Very short.
club-score = Score
club-earlier = Earlier evenings
