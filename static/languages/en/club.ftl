### A room's table of results, wherever it is shown. A club is a room with a name, for friends who meet every week.
### The table is a league table. An evening is one sitting of several races. $name is a club's name, and $season counts from 1.

club-table = The table
club-season = Season { $season }
club-season-picker = Season
club-and-season = { $name }, season { $season }
club-all-results = All results
club-more =
    { $count ->
       *[other] And { $count } more
    }

## The heads of its columns, also in the spreadsheet. Very short: they share a phone's width.

club-place = Place
club-driver = Driver
club-evenings = Evenings
club-wins = Wins
club-points = Points

## For screen readers.

# The column of arrows.
club-change = Change
club-moved-up =
    { $count ->
        [one] Up { $count } place
       *[other] Up { $count } places
    }
club-moved-down =
    { $count ->
        [one] Down { $count } place
       *[other] Down { $count } places
    }
# $places reads “1st, 3rd, 2nd”.
club-form-label = Latest places: { $places }

## Over the table. $names are $count people.

club-table-empty = Nothing on the table yet. Finish an evening, and the bragging can begin.
club-leads =
    { $count ->
        [one] { $names } leads the table.
       *[other] { $names } share the lead.
    }
club-takes-lead =
    { $count ->
        [one] { $names } takes the lead!
       *[other] { $names } take the lead!
    }
# Four or more.
club-level =
    { $count ->
       *[other] { $count } drivers are level at the top.
    }
club-champions =
    { $count ->
        [one] { $names } is the champion of season { $season }.
       *[other] { $names } are the champions of season { $season }.
    }
# $gained is tonight's points, $place reads “2nd”, and $way is how that place has changed.
club-your-move =
    { $way ->
        [up]
            { $gained ->
                [one] You gain { $gained } point and climb to { $place }.
               *[other] You gain { $gained } points and climb to { $place }.
            }
        [down]
            { $gained ->
                [one] You gain { $gained } point but slip to { $place }.
               *[other] You gain { $gained } points but slip to { $place }.
            }
       *[same]
            { $gained ->
                [one] You gain { $gained } point and are { $place }.
               *[other] You gain { $gained } points and are { $place }.
            }
    }
# $names are $count members, and $more others are missing too.
club-not-here =
    { $more ->
        [0]
            { $count ->
                [one] { $names } is not here yet.
               *[other] { $names } are not here yet.
            }
       *[other] { $names } are not here yet, nor { $more } more.
    }

## Making a club

club-offer = Same time next week?
club-offer-means = Name this room, and keep its link and its table.
club-make = Make it a club
club-make-means = Everyone here becomes a member, and you the owner. The link stays the same, past evenings count, and whoever is away sits out.
club-name = The club’s name
# An example, in the empty field.
club-name-example = Thursday Night Racers
club-made = { $name } is open. Same link next time!
club-rename = Rename the club

## On the home page

club-yours = Your clubs
# $place reads “2nd”, and $count are in the table.
club-your-place =
    { $points ->
        [one] You are { $place } of { $count }, on { $points } point
       *[other] You are { $place } of { $count }, on { $points } points
    }
club-no-place = No points yet in season { $season }
