### The host's editor of a Loop Race field. loop-race.ftl explains the game's terms.

lr-ed-title = The field
lr-ed-canvas = Field editor
lr-ed-keys = The field. Arrow keys pick a spot; Enter puts a block there or takes it away.
lr-ed-spot = Row { $row }, lane { $lane }.
lr-ed-removed = Block removed.
lr-ed-on-grid = The cars start there. Put it further round.
lr-ed-fell-off = { $n ->
    [one] { $n } block
   *[other] { $n } blocks
  } fell off the smaller field.
lr-ed-kinds = Kind of block
lr-ed-tap = Tap a spot to add a block, or a block to remove it.
lr-ed-still = A barrier stays where it is.
lr-ed-forward = A cone creeps one row on after each turn.
lr-ed-sweep = A barrel rolls one lane across after each turn, and turns round at an edge or when blocked.
lr-ed-rows = Rows
lr-ed-rows-hint = The length of a lap.
lr-ed-lanes = Lanes
lr-ed-lanes-hint = Fewer lanes, more blocking.
lr-ed-laps = Laps
lr-ed-laps-hint = A finished lap is never lost.
lr-ed-direction-hint = It changes only the drawing.
lr-ed-ready = Ready fields
lr-ed-ready-hint = Pick a ready field, or make your own.

## Under each ready field's name, which is in loop-fields.ftl

lr-about-club-circuit = The classic: a barrier or two half-way round, and more lanes for more cars.
lr-about-chicane = Out, then in again. The better driver usually wins.
lr-about-needles-eye = One gap, one car wide. Pole position is a curse.
lr-about-road-works = Cones creep round with you. Gentle, with few restarts.
lr-about-barrel-run = Barrels roll across the road. Expect to start again.
lr-about-go-karts = Two short laps, and the lead changes all the time.
lr-about-grand-prix = Long and wide, with a bit of everything. Made for a crowd.

## Buttons, two or three to a row on a phone

# Puts blocks down at random.
lr-ed-scatter = Scatter
# Takes all blocks away.
lr-ed-clear = Clear
lr-ed-save = Save file
lr-ed-print = Print
lr-ed-size = Size and laps
