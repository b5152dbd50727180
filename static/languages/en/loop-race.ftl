### Loop Race: cars go round a ring (the "field") of rows and lanes, one "spot" at a time. The leader moves 1 step, the
### second car 2, and so on. A car that cannot make all its steps is "boxed in" and restarts its lap from "the line".
### A "turn" is one move of every car. The "grid" is where the cars start. Lanes and rows count from 0.
### $who is always a player's name or lr-driver-car, and never "you". $car is a car's number.

## Things, which stand alone or fill other messages

lr-car = Car { $car }
# When a player has several cars.
lr-driver-car = { $name }’s car { $car }
lr-cars = { $n ->
    [one] { $n } car
   *[other] { $n } cars
  }
lr-laps = { $n ->
    [one] { $n } lap
   *[other] { $n } laps
  }
# Very short: points, in a table.
lr-points = { $n ->
    [one] { $n } pt
   *[other] { $n } pts
  }
lr-field = { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
  }, { $lanes ->
    [one] { $lanes } lane
   *[other] { $lanes } lanes
  }, { $laps ->
    [one] { $laps } lap
   *[other] { $laps } laps
  } { $direction ->
    [clockwise] clockwise
   *[counterclockwise] counterclockwise
  }, { $blocks ->
    [one] { $blocks } block
   *[other] { $blocks } blocks
  }
# A spot's name, for a screen reader: it is $spot elsewhere, and may follow a colon there.
lr-spot = row { $row }, lane { $lane }
lr-spot-line = the line, lane { $lane }
lr-spot-finish = the finish, lane { $lane }
lr-spot-behind = { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
  } behind the line, lane { $lane }
# What is in a car's way: $thing and $things elsewhere. The first letter is raised where one starts a sentence.
lr-thing-car = car { $car }
lr-thing-still = a barrier
lr-thing-forward = a cone
lr-thing-sweep = a barrel
lr-thing-kerb = the kerb

## The three kinds of road block

lr-block-still = Barrier
lr-block-forward = Cone
lr-block-sweep = Barrel
lr-does-still = Stays where it is
lr-does-forward = Creeps one row on after each turn
lr-does-sweep = Rolls one lane across after each turn, and turns round at an edge or when blocked
# $block is one of the three names above.
lr-block-at = { $block } at row { $row }, lane { $lane }.
lr-block-heading = { $block } at row { $row }, lane { $lane }, heading for row { $toRow }, lane { $toLane }.

## The board

lr-board = The field
lr-board-keys = The field. Up drives forward, left and right steer, down undoes, Enter confirms.
lr-zoom-in = Zoom in
lr-zoom-out = Zoom out
lr-zoom-back = Back to the action
# Painted on the track: at most 18 letters each.
lr-sign-line = Start / finish
lr-sign-first = First moves 1
lr-sign-last = Last moves most
lr-drive-to = Drive to { $spot }
lr-start-from = Start from { $spot }
# On a tiny flag by the car.
lr-flag-boxed = Boxed in
lr-drivers = Drivers
lr-running-order = Running order
lr-legend = On the track
lr-lit = Lit spot
lr-lit-does = The car can end its move here
lr-lap = Lap { $lap }
lr-lap-of = Lap { $lap }/{ $laps }
lr-turn = Turn { $turn }
# Headings in the middle of the ring, before and after the race.
lr-grid = The grid
lr-finish = Finish
lr-order = Order of play
lr-motto-placing = Cars take their spots in this order.
lr-motto-racing = The further back you are, the further you move.
# On a tiny card, under "You" (-you) or a name: one word of up to 7 letters, and a bold figure. $place is their turn to pick.
lr-card-pick = picks <b>{ ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }</b>
lr-card-pick-you = pick <b>{ ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }</b>
lr-card-move = moves <b>{ $steps }</b>
lr-card-move-you = move <b>{ $steps }</b>

## Banners that sweep across the board

lr-final-lap = Final lap
lr-photo-finish = Photo finish!
lr-first-home = { $who } is first home
lr-first-home-you = You are first home
lr-home = { $who } is home { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }
lr-home-you = You are home { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }

## The panel under the board: a short heading, then what the car must do, then what to tap. Two lines on a phone.

lr-this-move = This move
lr-move-of = { $name }’s move
lr-move-you = Your move
lr-title-home = Home!
# While the reader's move is acted out.
lr-title-wait = Hold tight
lr-title-boxed = { $name }: boxed in!
lr-title-boxed-you = Boxed in!
lr-doing = { $doing ->
    [placing] Car { $car } is lined up.
    [towed] Car { $car } is on the tow truck.
    [home] Car { $car } is over the line.
   *[racing] Car { $car } is on the way.
  }
lr-doing-you = { $doing ->
    [placing] You are lined up.
    [towed] You are on the tow truck.
    [home] You are over the line.
   *[racing] You are on the way.
  }
lr-in-team = Car { $car } is in { $team }.
lr-in-team-you = You are in { $team }.
lr-where = Where does car { $car } start?
lr-where-you = Where do you start?
# $steps is both the car's place and the steps that it must make.
lr-steps = Car { $car } is { ORDINAL($steps) ->
    [one] { $steps }st
    [two] { $steps }nd
    [few] { $steps }rd
   *[other] { $steps }th
  }: exactly { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
  }.
lr-steps-you = You are { ORDINAL($steps) ->
    [one] { $steps }st
    [two] { $steps }nd
    [few] { $steps }rd
   *[other] { $steps }th
  }: exactly { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
  }.
lr-in-reach = Car { $car } is { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }: the finish is in reach!
lr-in-reach-you = You are { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }: the finish is in reach!
# $things is a list of $count things. The car can make only $room of its steps.
lr-boxed-short = { $count ->
    [one] { $things } leaves room for { $room } of { $steps } steps.
   *[other] { $things } leave room for { $room } of { $steps } steps.
  }
lr-boxed-shut = { $count ->
    [one] { $things } leaves no way out.
   *[other] { $things } leave no way out.
  }
lr-traffic-short = Traffic leaves room for { $room } of { $steps } steps.
lr-traffic-shut = Traffic leaves no way out.
lr-back-to-line = Back to the line.
lr-pick = Pick a lit spot.
lr-pick-restart = Pick a lit spot to restart.
# "Confirm" is the button, lr-confirm.
lr-confirm-drive = Confirm to drive.
lr-confirm-start = Confirm to start here.
lr-confirm-restart = Confirm to restart.
lr-confirm = Confirm
# The arrows are the keyboard's, and are never mirrored.
lr-keys = Or by keys: ↑ forward, ← → steer, ↓ undo, Enter.

## For a screen reader

lr-held = { $spot }.
lr-held-step = Step { $step }: { $spot }.
lr-held-ready = Ready to confirm.
lr-held-none = Cleared.
lr-no-steps = No steps left. Enter confirms, and down takes one back.
lr-no-way = No way through: { $thing }.
# $field is lr-field.
lr-read-field = { $field }. Lane 0 is nearest the pit.
lr-read-to-move = { $who } is to move { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
  }.
lr-read-to-place = { $who } is to take a spot on the grid.
# "It" is the car.
lr-read-boxed = It is boxed in.
lr-read-finished = Car { $car }, { $name }: finished { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }, { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
lr-read-waiting = Car { $car }, { $name }: not on the grid yet.
lr-read-car = Car { $car }, { $name }: { $spot }.
lr-read-car-lap = Car { $car }, { $name }: { $spot }, lap { $lap }.

## Teaching a newcomer

lr-primer-steps = The leader moves 1 step, second moves 2, third moves 3.
lr-primer-tap = Tap a lit spot to drive there. First car round wins.
lr-primer-block = A car that is boxed in restarts its lap. So block!
lr-lesson-place = First car round wins. Tap a lit spot to start from, then Confirm.
lr-lesson-move = The leader moves 1 step, second moves 2, and so on. Tap a lit spot to see the way.
lr-lesson-lead = The leader crawls. A step sideways can shut the door on the cars behind.
lr-lesson-block = A car that cannot make all its steps restarts the lap. So block the gaps!
lr-lesson-restart = No way to make every step, so the lap starts again. From the back you move furthest.

## The commentator, who is dry and fond of the drivers. Write the jokes afresh, as many as you like; each should give the facts.

lr-say-drawn = Race { $race }. The draw is made: { $who } has the pick of the grid.
lr-say-last-first = Race { $race }. Last finishers place first: { $who } has the pick of the grid.
# A car takes a spot on the grid: on its front row, or $rows behind that.
lr-say-placed =
  .a = { $who } lines up at the front, { $side ->
      [inside] on the inside
      [outside] on the outside
     *[middle] in the middle
    }.
  .b = { $who } reverses in neatly at the front, { $side ->
      [inside] on the inside
      [outside] on the outside
     *[middle] in the middle
    }.
  .c = { $who } parks up at the front, { $side ->
      [inside] on the inside
      [outside] on the outside
     *[middle] in the middle
    }.
lr-say-placed-back =
  .a = { $who } lines up { $rows ->
      [one] { $rows } row
     *[other] { $rows } rows
    } back, { $side ->
      [inside] on the inside
      [outside] on the outside
     *[middle] in the middle
    }.
  .b = { $who } reverses in neatly { $rows ->
      [one] { $rows } row
     *[other] { $rows } rows
    } back, { $side ->
      [inside] on the inside
      [outside] on the outside
     *[middle] in the middle
    }.
  .c = { $who } parks up { $rows ->
      [one] { $rows } row
     *[other] { $rows } rows
    } back, { $side ->
      [inside] on the inside
      [outside] on the outside
     *[middle] in the middle
    }.
lr-say-green = Green light! { $who } leads them away, one step at a time.
lr-say-leader =
  .a = { $who } leads, and drops to 1 step for the privilege.
  .b = { $who } is now in front. Commiserations.
  .c = New leader: { $who }.
# The move boxes $victim in.
lr-say-trap =
  .a = { $who } moves { $steps } and shuts the door on { $victim }.
  .b = { $who } moves { $steps } and parks just so. { $victim } has nowhere to go.
  .c = { $who } moves { $steps }, and claims not to have seen { $victim }.
# $others is the $count cars that were overtaken: one or two names, or lr-cars.
lr-say-pass =
  .a = { $count ->
     *[other] { $who } moves { $steps } and sweeps past { $others }.
    }
  .b = { $who } takes { $steps } and passes { $others }, without indicating.
  .c = { $who } moves { $steps }, leaving { $others } a lovely view of the exhaust.
  .d = { $who } finds a gap: { $steps } steps, and past { $others }.
  .e = { $who } moves { $steps }, with a little wave for { $others }.
  .f = { $who } takes { $steps } and gets the jump on { $others }.
  .g = { $who } moves { $steps }, and files { $others } under mirrors.
lr-say-sideways =
  .a = { $who } goes { $steps } sideways. It is called tactics.
  .b = { $who } spends { $steps ->
      [one] { $steps } step
     *[other] { $steps } steps
    } changing lanes, and gains not an inch.
  .c = { $who } slides { $steps } across, with one eye on the mirror.
# The car gained $rows, and could have gained $spare more.
lr-say-held-back =
  .a = { $who } moves { $steps }, and leaves { $spare ->
      [one] { $spare } row
     *[other] { $spare } rows
    } on the table. Suspicious.
  .b = { $who } lifts off: { $steps } steps for only { $rows ->
      [one] { $rows } row
     *[other] { $rows } rows
    }. There must be a plan.
# The leader's single step.
lr-say-crawl =
  .a = { $who } crawls 1. Life is slow and lonely at the front.
  .b = { $who } edges 1 forward, well inside the speed limit.
  .c = { $who } moves 1 and admires the scenery.
  .d = { $who } inches on 1, with a queue forming behind.
  .e = { $who } moves 1, as if towing a caravan.
  .f = { $who } takes 1 step, and has time to read the billboards.
  .g = { $who } creeps 1 on. Any slower would be parking.
# Two steps or more, all forward.
lr-say-straight =
  .a = { $who } floors it: { $steps } straight on.
  .b = { $who } moves { $steps } and never touches the wheel.
  .c = { $who } finds clear road and takes all { $steps }.
  .d = { $who } puts the boot down for { $steps }.
  .e = { $who } takes { $steps } in a line that you could rule paper with.
  .f = { $who } moves { $steps }, and the satnav has nothing to add.
  .g = { $who } opens the throttle: { $steps } rows gone.
# Two steps or more, some of them sideways.
lr-say-weave =
  .a = { $who } weaves through { $steps } steps to gain { $rows ->
      [one] { $rows } row
     *[other] { $rows } rows
    }.
  .b = { $side ->
      [outside] { $who } swings wide for { $steps }.
     *[inside] { $who } dives inside for { $steps }.
    }
  .c = { $who } takes { $steps } steps by the scenic route.
  .d = { $who } threads { $steps } steps through the traffic.
  .e = { $who } moves { $steps }, and treats the lanes as advice.
lr-say-restart =
  .a = { $who } is boxed in and goes back { $rows ->
      [one] { $rows } row
     *[other] { $rows } rows
    }. The tow truck sends its regards.
  .b = Nowhere to go for { $who }: back { $rows ->
      [one] { $rows } row
     *[other] { $rows } rows
    } to start the lap again.
  .c = { $who } is boxed in, and gets to enjoy { $rows ->
      [one] { $rows } row
     *[other] { $rows } rows
    } a second time.
lr-say-stuck =
  .a = { $who } is boxed in, and had no ground to lose.
  .b = { $who } is boxed in and sits there, revving.
lr-say-lap =
  .a = { $who } banks lap { $lap }, with { $left } to go.
  .b = Lap { $lap } is in the bag for { $who }.
lr-say-won =
  .a = { $who } takes the chequered flag: 1st, for { $points ->
      [one] { $points } point
     *[other] { $points } points
    }!
  .b = { $who } is over the line 1st, for { $points ->
      [one] { $points } point
     *[other] { $points } points
    }!
lr-say-home =
  .a = { $who } comes home { ORDINAL($place) ->
      [one] { $place }st
      [two] { $place }nd
      [few] { $place }rd
     *[other] { $place }th
    }, for { $points ->
      [one] { $points } point
     *[other] { $points } points
    }.
  .b = { $who } crosses the line { ORDINAL($place) ->
      [one] { $place }st
      [two] { $place }nd
      [few] { $place }rd
     *[other] { $place }th
    }, for { $points ->
      [one] { $points } point
     *[other] { $points } points
    }.
# The last car, which need not finish.
lr-say-last =
  .a = { $who } is waved in { ORDINAL($place) ->
      [one] { $place }st
      [two] { $place }nd
      [few] { $place }rd
     *[other] { $place }th
    }, for { $points ->
      [one] { $points } point
     *[other] { $points } points
    }.
  .b = { $who } is { ORDINAL($place) ->
      [one] { $place }st
      [two] { $place }nd
      [few] { $place }rd
     *[other] { $place }th
    }, for { $points ->
      [one] { $points } point
     *[other] { $points } points
    }, and will lock up.
# The race took too long, and is stopped.
lr-say-time = The marshals want their tea. { $who } is placed { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }, for { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
lr-say-blocks =
  .a = The road works move on.
  .b = The blocks shuffle along, as advertised.
  .c = Mind the blocks: they have moved.
# $team is a team's name, or a player's.
lr-say-scored = { $team } wins the race with { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
lr-say-called-off = Red flag: the race is called off.

## The lobby

lr-next-field = The next field
# $field is lr-field.
lr-summary = { $field }, { $cars ->
    [one] { $cars } car
   *[other] { $cars } cars
  }.
lr-edit = Edit the field
lr-cars-each = Cars each
lr-cars-each-hint = Auto gives two each to three players or fewer, else one.
lr-auto = Auto
lr-last-first = Last finishers place first
lr-last-first-hint = From the second race on, instead of a draw for the grid.
lr-teams = Teams
lr-teams-hint = A team scores the sum of its cars, so block for each other.
lr-line-ups = Line-ups
lr-team-of = Team of { $name }
lr-no-team = No team
# $name is one of the six below. A team's badge is that word's first letter, so each needs a different one.
lr-team = Team { $name }
lr-team-nitro = Nitro
lr-team-diesel = Diesel
lr-team-turbo = Turbo
lr-team-rust = Rust
lr-team-chrome = Chrome
lr-team-handbrake = Handbrake

## What is wrong with the next race, and the buttons that mend it

refused-too-many-cars = That makes { $cars } cars; { $most } fit. Give each player fewer.
refused-too-few-rows = { $cars } cars need a field of at least { $rows } rows.
refused-block-off-field = The block at row { $row }, lane { $lane } is off the field, which has rows 0 to { $last_row } and lanes 0 to { $last_lane }.
refused-two-blocks = There are two blocks at row { $row }, lane { $lane }. A spot holds one.
refused-block-on-grid = The block at row { $row }, lane { $lane } is on the starting grid for { $cars } cars. Move it.
refused-road-shut = The road is shut at row { $row }. Leave the cars a way round.
lr-warning-crowded = { $cars } cars on { $lanes } lanes is mostly luck. Add a lane.
lr-warning-no-blocks = With no road blocks, little happens. Put one down.
lr-warning-unequal-teams = The teams are of unequal size, and more cars score more points.
lr-warning-one-team = Everyone is on one team, which is likely to win.
lr-mend-blocks = Remove blocks that do not fit
lr-mend-cars = Race with { $cars ->
    [one] { $cars } car
   *[other] { $cars } cars
  } each
lr-mend-rows = Race with { $cars ->
    [one] { $cars } car
   *[other] { $cars } cars
  } each on { $rows } rows

## Results. An "evening" is a run of races whose points add up.

lr-result = Result
lr-called-off = Race called off
# $team is a team's name, or a player's.
lr-wins = { $team } wins race { $race }
lr-wins-you = You win race { $race }
lr-came-you = You came { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }, for { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
lr-came-team = Your team came { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }, for { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
# A button on the result: opens the coach's review of the race.
lr-review = Ask the coach why
lr-new-field = Next, on a new field
lr-level-race = Level on points, so the best car decides.
lr-level-wins = Level on points, so race wins decide.
lr-level-last = Level on points and on wins, so the last race decides.
lr-evening-whole = The whole evening
lr-evening-so-far = The evening so far
lr-by-car = Car by car
# Two headings of narrow columns.
lr-column-race = Race
lr-column-total = Total
lr-chart-points = Points, race by race
lr-chart-places = Places, turn by turn
lr-chart-moves = Moves
# A line's label, for one of a player's cars. It must not read as a place.
lr-chart-car = { $name } #{ $car }

## Awards: a joking title for whoever did a thing most, and how often they did it

lr-awards = Awards
lr-award-traps = Rolling Roadblock
lr-award-traps-for = { $n ->
    [one] { $n } rival
   *[other] { $n } rivals
  } boxed in
lr-award-passes = Late Braker
lr-award-passes-for = { $n ->
    [one] { $n } car
   *[other] { $n } cars
  } passed
lr-award-led = Sunday Driver
lr-award-led-for = { $n ->
    [one] { $n } turn
   *[other] { $n } turns
  } in the lead
lr-award-restarts = Scenic Route
lr-award-restarts-for = { $n ->
    [one] { $n } lap
   *[other] { $n } laps
  } restarted

## Taking back a move (takeback.ftl has the rest), and the offer of stronger bots after a race

lr-take-back = Take back a move
# A banner across the board.
lr-taken-back = Taken back
lr-say-asked = { $name } asks to take back a move.
# $by said no.
lr-say-refused = { $by } says no, and the move stands.
lr-say-withdrawn = { $name } lets the move stand after all.
lr-say-lapsed = Not everyone agreed in time, so the move stands.
lr-say-played-on = The race has moved on, so there is no takeback.
lr-say-taken-back =
  .a = { $name } takes back a move. We saw nothing.
  .b = { $name } finds reverse gear, and takes back a move.
  .c = { $name } takes back a move. The stewards were at lunch.
# A button, on one line of a phone. It starts the next race at once.
lr-next-level = { $level ->
    [hard] Next level: race hard bots
   *[normal] Next level: race normal bots
  }
