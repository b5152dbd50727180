### Quarter Mile: eleven cars race on dice, and players hold the playing cards that name their lanes.
### The coin is the "schmorter", and four make one "Money". "Schmorter", Paul and Brian keep their names.
### A "speeder" is a car that the police pull over before the race. Its "ticket", 1 to 4, is what rolling its number costs.
### $lane is a car's number, 2 to 12. $name, $from and $to are players, whose gender is unknown.
### $car is qm-car, or "Brian", or a name that the host gave the car. $amount is a number of schmorters. $percent is ready-made, such as "12%".
### $you is "yes" when the player in question is the reader. rules-quarter-mile.ftl explains the game.

## Names of things

qm-car = Car { $lane }
# A card of each suit. A Jack backs car 11 and a Queen car 12, so keep those numbers.
qm-card-H = { $lane ->
    [11] Jack of hearts (11)
    [12] Queen of hearts (12)
   *[other] { $lane } of hearts
  }
qm-card-S = { $lane ->
    [11] Jack of spades (11)
    [12] Queen of spades (12)
   *[other] { $lane } of spades
  }
qm-card-D = { $lane ->
    [11] Jack of diamonds (11)
    [12] Queen of diamonds (12)
   *[other] { $lane } of diamonds
  }
qm-card-C = { $lane ->
    [11] Jack of clubs (11)
    [12] Queen of clubs (12)
   *[other] { $lane } of clubs
  }
# A card as one item of $give or $take. Leave the article out if it would have to agree with anything.
qm-the-card = the { $card }
# $give or $take, when there is nothing in it.
qm-nothing = nothing
# The same as a label, in place of the cards on one side of an offer.
qm-empty-side = nothing
qm-schmorters = { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }
# The word alone, after a number that is drawn apart from it.
qm-coin = { $amount ->
    [one] schmorter
   *[other] schmorters
  }
# $figure is $moneys written with a fraction, such as "15¼".
qm-moneys = { $moneys ->
    [0.25] { $figure } Money
    [0.5] { $figure } Money
    [0.75] { $figure } Money
    [one] { $figure } Money
   *[other] { $figure } Moneys
  }
# A chance below 1%.
qm-under = <{ $percent }

## The status line: what is happening, then whose move it is. Both share one line on a phone, so about 22 letters each.

qm-wins = { $car } wins
qm-is-off = The race is called off
qm-dealt = Cards are dealt
qm-trade-or-ready = Trade, or tap Ready
qm-trading = Time to trade
qm-waiting-for = Waiting for { $name }
qm-waiting-for-some = Waiting for { $count ->
    [one] { $count } driver
   *[other] { $count } drivers
  }
qm-flat = Flat tire
qm-dice-down = { $you ->
    [yes] Your dice are on the floor
   *[no] { $name }’s dice are on the floor
  }
qm-to-roll = { $you ->
    [yes] Your roll
   *[no] { $name }’s roll
  }
qm-rolling = { $you ->
    [yes] You roll…
   *[no] { $name } rolls…
  }
qm-rolled = { $you ->
    [yes] You roll { $sum }
   *[no] { $name } rolls { $sum }
  }
qm-paused = Paused
qm-caught = Speeders caught: { $count } of { $all }
qm-crosses = { $car } crosses the line
qm-leads = { $car } leads, { $steps } to go
qm-level = Neck and neck
qm-green = Green light
# Either half of the status line, read aloud as a sentence.
qm-full-stop = { $text }.

## The strip. Its labels have room for about 10 letters.

qm-strip = The strip
qm-head-parked = Pulled over
qm-head-chance = Win chance
qm-head-steps = Steps left
# Over the number of each car's cards that the reader holds. 5 letters.
qm-head-mine = Mine
# Under a speeder on a phone, and stamped on its cards. 4 letters.
qm-out = Out
qm-ticket = Ticket: pay { $amount }
# Under the winner. 4 letters.
qm-won = Won
# The caption of a figure, the steps that a car has left. It may be only the unit. 6 letters.
qm-to-go = { $steps ->
   *[other] to go
  }
# Under Brian's name.
qm-undercover = undercover
qm-last-roll = Last roll
# Under "12 schmorters".
qm-in-pot = in the pot
qm-for-paul = for Paul
# A code follows. $dice is "real" when only the cards are left to the server.
qm-sealed = { $dice ->
    [real] The shuffle is sealed:
   *[server] The dice are sealed:
  }
qm-sealed-next = { $dice ->
    [real] The next shuffle is sealed:
   *[server] The next dice are sealed:
  }

## For screen readers

qm-lane-parked = Car { $lane } is pulled over, with ticket { $ticket }.
qm-lane-brian = Car { $lane } is Brian, with ticket { $ticket }.
qm-lane-won = Car { $lane } has won.
qm-lane-steps = Car { $lane } has { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
  } to go.
qm-lane-odds = Car { $lane } has { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
  } to go, { $percent } to win.
qm-lane-held = You hold { $count ->
    [one] { $count } card
   *[other] { $count } cards
  }.
qm-dice = Last roll: { $first } and { $second }
qm-no-dice = Nobody has rolled yet
qm-pot-holds = The pot holds { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }.
# $facts are labels, such as "60 schmorters, ready". $cards lists $count cards.
qm-driver = { $name }: { $facts }. { $count ->
    [0] Holds no cards.
   *[other] Holds { $cards }.
  }
qm-paul-holds = { $count ->
    [0] Paul holds no cards.
   *[other] Paul holds { $cards }.
  }

## The players

qm-drivers = Drivers
qm-dice-go = Dice go counterclockwise
qm-dossiers = Drivers and their cards
# Badges beside a name, of about 10 letters.
qm-is-your-roll = your roll
qm-is-rolling = rolling
qm-is-no-licence = no licence
qm-is-out = out
qm-is-ready = ready
qm-is-next = next
qm-owes = owes { $amount }
# Labels in a player's record. A strike is a warning for bumping the table.
qm-borrowed = borrowed { $amount }
qm-strikes = { $count ->
    [one] { $count } strike
   *[other] { $count } strikes
  }
qm-tow-driver = Tow Truck Driver
qm-holds-winner = { $percent } to hold the winner
# Floats up from a player.
qm-borrows = Borrows { $amount }
# After Paul's name.
qm-ghost = the Ghost Racer
qm-ghost-is = The Ghost Racer never rolls, pays or trades. His winnings stay in the pot.
qm-bump-with = Bump: { $name }
qm-trade-with = Trade: { $name }

## The hand and the buttons. A button has room for about 9 letters.

qm-hand = { $you ->
    [yes] Your hand
   *[no] { $name }’s hand
  }
qm-hand-chance = <b>{ $percent }</b> that one of yours wins
# The same on a phone: 10 letters besides the figure.
qm-hand-chance-brief = <b>{ $percent }</b> to cash in
qm-hand-unlicensed = No licence, so no cards until the next deal.
qm-hand-empty = No cards left. Buy one, or hope for a loan.
qm-discarded = Discarded
qm-trade = Trade
qm-ready = Ready
qm-roll = Roll
# Snatch the dice from the floor.
qm-grab = Grab
qm-grabs = { $name } grabs
# The host charges someone with bumping the table, or says that the dice fell on the floor. 5 letters each.
qm-bump = Bump
qm-call-flat-brief = Flat
qm-call-bump = Call a bump
qm-call-flat = Call a flat tire
qm-who-bumped = Who bumped the table?

## Real dice, whose faces are tapped in

qm-real-dice = Real dice
qm-tap-faces = { $you ->
    [yes] Tap the two faces of your roll
   *[no] Tap the two faces of { $name }’s roll
  }
qm-other-die = { $face }, and the other die?
qm-face = Face { $face }
qm-already-in = That roll is already in.
# A small button, of about 6 letters: forget the first face.
qm-clear = Clear
qm-undo-roll = Undo roll
# On a button the size of a die: 7 letters, and a part of the label above.
qm-undo-brief = Undo
qm-undo-ask = Undo the last roll?
# The answer, beside Cancel.
qm-undo-yes = Undo
qm-mistyped = Was the last roll mistyped?
# $dealings lists $count of the three below.
qm-undo-also = { $count ->
   *[other] That also reverses { $dealings }.
  }
qm-dealing-trade = the trade between { $from } and { $to }
qm-dealing-bump = { $name }’s DWI strike
qm-dealing-tow = { $name }’s fee for towing

## The pit lane, where offers wait. The "tower" is the commentator.

qm-pit = Pit lane
qm-no-offers = No offers on the table.
qm-no-offers-yet = No offers. Tap one of your cards to make one, at any time.
qm-tower-waits = The tower is watching.
# More offers.
qm-more = { $count } more
qm-offers-trade = { $you ->
    [yes] { $from } offers a trade
   *[no] { $from } offers { $to } a trade
  }
qm-offers-loan = { $you ->
    [yes] { $from } offers a loan
   *[no] { $from } offers { $to } a loan
  }
# Labels before drawn cards, of about 5 letters: what the reader would get and give; what someone else gives, and for what.
qm-lot-get = Get
qm-lot-give = Give
qm-lot-gives = Gives
qm-lot-for = For
qm-accept = Accept
qm-decline = Decline
qm-withdraw = Withdraw
# A button of about 10 letters, which opens the suggested trades.
qm-see-deals = See deals
qm-plea = Lend a card
qm-plea-who = { $name } is out of cards
qm-plea-why = Lend one, and they roll again.
qm-lend = Lend
qm-not-now = Not now
qm-lend-to = Lend { $name } a card
qm-lend-how = Tap the card to lend. It puts them back in the race, and they keep all that it wins.
qm-lend-late = { $name } no longer needs a card of yours.

## Teaching a newcomer

qm-primer-cards = Your cards are bets: a 7 backs car 7.
qm-primer-dice = Roll a 7, and car 7 moves. Roll a speeder, and you pay.
qm-primer-pot = Hold the winning car’s card to share the pot.
qm-hint-trading = Your cards are bets on the cars marked yellow. If one wins, you share the pot.
qm-hint-speeders = The first four rolls catch speeders: those cars are out, and their cards cost a fine.
qm-hint-racing = Roll { $lane }, and car { $lane } moves a step. Roll a speeder’s number, and you pay its ticket.

## Banners over the strip: a headline of about 18 letters, and a line under it

qm-go = Go!
qm-brian = Brian is undercover
qm-brian-text = Car { $lane } races after all. If he wins, nobody does.
# A lemon is a dud car: here, a discarded card passed off as a live one.
qm-lemon = Sold a lemon!
qm-lemon-text = { $to } fell for a discarded card, and pays { $from } 1 schmorter.
# Driving while intoxicated: the charge for bumping the table.
qm-dwi = DWI: { $name }
qm-dwi-text = { $strike ->
    [1] Bumped the table! First strike: 2 to the pot.
    [2] Bumped again! Second strike: lawyer’s fees, 2 to everyone.
   *[3] A third bump! Licence lost, and every card with it.
  }
qm-tow = To the rescue
qm-tow-text = { $name } is the Tow Truck Driver.
qm-photo-finish = Photo finish!
qm-flag = Chequered flag!
qm-flag-text = { $car } takes it.
qm-flat-banner = Flat tire!
qm-flat-text = { $you ->
    [yes] Your dice are on the floor. Hope nobody is quick.
   *[no] First to grab the dice earns a schmorter.
  }

## The commentary, which is also spoken aloud. $sum is what the two dice make.
## A message with .a, .b … is a stock of jokes: write your own, as many as you like.

qm-say-dealt = Race { $race } is dealt, and { $name } starts.
# $lanes lists the numbers of $count cards.
qm-say-hand = { $count ->
   *[other] You hold { $lanes }.
  }
qm-say-trap = The speed trap is set. { $name } rolls for four speeders.
qm-say-again = { $name } rolls { $sum }, but that car is nicked already. Again!
# One of the stocks of jokes about a car follows.
qm-say-roll = { $name } rolls { $sum }.
qm-say-pulled-over =
  .a = Car { $lane } is pulled over: each { $lane } in a hand costs { $amount }.
  .b = Car { $lane } is waved to the kerb: each { $lane } in a hand costs { $amount }.
  .c = Car { $lane } has some explaining to do: each { $lane } in a hand costs { $amount }.
  .d = Car { $lane } is asked if it knows how fast it was going: each { $lane } in a hand costs { $amount }.
  .e = Car { $lane } sees blue lights in the mirror: each { $lane } in a hand costs { $amount }.
  .f = Car { $lane } cannot find its papers: each { $lane } in a hand costs { $amount }.
  .g = Car { $lane } is invited to step out of the race: each { $lane } in a hand costs { $amount }.
# $cards lists $count cards.
qm-say-you-lose = { $count ->
   *[other] Car { $lane } is a speeder, so you pay { $amount }, and lose the { $cards }.
  }
qm-say-loses = { $count ->
   *[other] Car { $lane } is a speeder, so { $name } pays { $amount }, and loses the { $cards }.
  }
qm-say-brian = Car { $lane } is Brian, an undercover cop, and he is racing.
qm-say-green = Green light!
qm-say-out = { $count ->
   *[other] Out of cards: { $names }.
  }
# Someone rolls a speeder's number.
qm-say-ticket =
  .a = { $name } rolls { $sum } and is caught speeding: { $amount } to the pot.
  .b = { $name } rolls { $sum } and meets the speed camera: { $amount } to the pot.
  .c = { $name } rolls { $sum } and is only keeping up with traffic, officer: { $amount } to the pot.
  .d = { $name } rolls { $sum } and tries charm on the officer: { $amount } to the pot.
  .e = { $name } rolls { $sum } and blames the speedometer: { $amount } to the pot.
  .f = { $name } rolls { $sum } and takes that sign for a suggestion: { $amount } to the pot.
  .g = { $name } rolls { $sum } and smiles for the camera: { $amount } to the pot.
  .h = { $name } rolls { $sum } and is late for a wedding, honestly: { $amount } to the pot.
  .i = { $name } rolls { $sum } and funds the police ball: { $amount } to the pot.
  .j = { $name } rolls { $sum } and knows the officer by name now: { $amount } to the pot.
  .k = { $name } rolls { $sum } and pleads a following wind: { $amount } to the pot.
qm-say-borrows = { $name } is short, and borrows { $amount ->
   *[other] { $amount } schmorters
  }.
# A car's first step.
qm-say-first =
  .a = { $car } finds first gear.
  .b = { $car } remembers the handbrake.
  .c = { $car } is off the line.
  .d = { $car } wakes up and pulls away.
  .e = { $car } starts on the third try.
  .f = { $car } has finished adjusting its mirrors.
  .g = { $car } joins in, since everyone else has.
  .h = { $car } sets off with a coffee on the roof.
  .i = { $car } coughs, and goes.
  .j = { $car } finds its keys.
  .k = { $car } leaves the line, and some oil.
# Any other step. It is heard most, so it needs the most jokes.
qm-say-plain =
  .a = { $car } gains a length.
  .b = { $car } overtakes a pigeon.
  .c = { $car } keeps its foot down.
  .d = { $car } presses on, smelling of clutch.
  .e = { $car } changes up.
  .f = { $car } ignores the satnav.
  .g = { $car } rattles forward.
  .h = { $car } sheds a hubcap, and feels lighter.
  .i = { $car } leaves a little rubber.
  .j = { $car } is not stopping for petrol.
  .k = { $car } digs in.
  .l = { $car } turns the radio up.
  .m = { $car } finds another horse under the bonnet.
  .n = { $car } rolls on.
  .o = { $car } has had the indicator on since the start.
  .p = { $car } makes a noise that sounds expensive.
  .q = { $car } gets a push from the wind.
# It draws level with the leader.
qm-say-level =
  .a = { $car } draws level!
  .b = { $car } pulls alongside, and nods.
  .c = { $car } makes it neck and neck!
  .d = { $car } is level, and will not make eye contact.
  .e = { $car } catches the leader!
# It takes the lead.
qm-say-lead =
  .a = { $car } storms into the lead!
  .b = { $car } noses in front!
  .c = { $car } takes the lead without indicating!
  .d = { $car } leads, and looks smug about it.
  .e = { $car } is in front, to its own surprise.
  .f = { $car } goes top, with the boot open.
  .g = { $car } grabs the lead!
# It has one step to go.
qm-say-last =
  .a = { $car } is one step from the line!
  .b = { $car } can smell the champagne!
  .c = { $car } needs just one more!
  .d = { $car } is one away, and writing its speech!
  .e = { $car } could touch the flag from here!
# Brian's number is rolled: that costs his ticket, and he moves a step.
qm-say-roll-pays = { $name } rolls { $sum } and pays { $amount }.
qm-say-brian-moves =
  .a = Brian creeps up.
  .b = Brian acts natural.
  .c = Brian is definitely just a normal racer.
  .d = Brian says something into his sleeve.
  .e = Brian hides the doughnuts.
qm-say-roll-wins = { $name } rolls { $sum }, and that does it!
qm-say-wins = { $car } wins!
qm-say-collect = { $count ->
    [1] { $names } collects { $amount }.
   *[other] { $names } collect { $amount } each.
  }
qm-say-unclaimed = Nobody collects, and the pot stays.
qm-say-brian-wins = Brian wins, shows his badge, and the pot stays.
qm-say-off = { $reason ->
    [host] The host waves the red flag. The race is off, and the pot stays.
   *[no_cards] Nobody has a card left. The race is off, and the pot stays.
  }
# $give and $take each list cards and schmorters: "the 7 of hearts and 2 schmorters".
qm-say-offer = { $from } offers { $to } { $give } for { $take }.
qm-say-offer-loan = { $from } offers { $to } { $give } on loan.
qm-say-deal = Deal! { $to } gets { $give }, and { $from } gets { $take }.
qm-say-loan = { $from } lends { $to } { $give }. What a sport.
qm-say-declined =
  .a = { $to } kicks the tires of { $from }’s offer: no deal.
  .b = { $to } laughs off { $from }’s offer: no deal.
  .c = { $to } turns down { $from }’s offer: no deal.
qm-say-lapsed = { $from }’s offer to { $to } lapses.
qm-say-withdrawn = { $from }’s offer to { $to } is withdrawn.
qm-say-lemon = { $count ->
   *[other] A lemon! { $from } sells { $to } the discarded { $cards }, and pockets 1.
  }
qm-say-bump = { $strike ->
    [1] { $name } bumps the table: DWI, and 2 to the pot.
    [2] { $name } bumps the table again, and pays everyone’s lawyer 2.
   *[3] { $name } bumps the table a third time, and loses licence and cards.
  }
# $dealings is as in qm-undo-also.
qm-say-undone = { $count ->
   *[other] The stewards strike out the last roll, and with it { $dealings }.
  }
qm-say-flat = Flat tire! { $name }’s dice are on the floor. Grab them!
qm-say-towed = { $name } tows the dice home for 1, and is Tow Truck Driver.
qm-say-no-tow = No tow truck comes. { $name } picks the dice up, free.

## A race's result. "Net" is a player's purse, less their stake and what they borrowed.

qm-result = Result
qm-you-win = You win { $amount }!
# Beside Paul's winning cards: his share.
qm-stays = stays in the pot
qm-unpaid-brian = The police keep no winnings.
qm-unpaid-paul = Paul held the card.
qm-unpaid = Nobody collects.
qm-pot-kept = The pot keeps { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  } for the next race.
qm-pot-pauls = Paul keeps the pot of { $amount }.
qm-uncounted = This race does not count, so there is one more.
# $place is ready-made, such as "2nd", of $count players. $way says whether the reader has gained or lost $amount.
qm-own-place = { $way ->
    [up] You are { $place } of { $count } tonight, { $amount } up in all.
    [down] You are { $place } of { $count } tonight, { $amount } down in all.
   *[even] You are { $place } of { $count } tonight, breaking even.
  }
qm-tonight = Tonight’s net

## The end of the evening

qm-purses = Purses, race by race
# Five columns on a phone.
qm-col-driver = Driver
qm-col-purse = Purse
qm-col-stake = Stake
qm-col-borrowed = Borrowed
qm-col-net = Net
qm-paul-leaves = Paul drifts off with the { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  } left in the pot.
qm-awards = Awards
# Each award has a joking title that suits anyone, and says what it is for.
qm-award-best_trade = Wheeler Dealer
qm-for-best_trade = Most won in one race with cards got by trade: { $value }
qm-award-most_tickets = Lead Foot
qm-for-most_tickets = Most speeding tickets: { $value }
qm-award-biggest_win = Big Payday
qm-for-biggest_win = Most won in one race: { $value }
qm-award-most_loans = Good Samaritan
qm-for-most_loans = Most cards lent: { $value }
qm-award-most_tricks = Honest Face
qm-for-most_tricks = Most lemons sold: { $value }
qm-award-most_tows = Roadside Assistance
qm-for-most_tows = Most dice rescued: { $value }
qm-award-most_borrowed = The Bank's Best Friend
qm-for-most_borrowed = Most schmorters borrowed: { $value }

## A replay's chart

qm-chart-odds = Each car’s chance to win
qm-chart-steps = How far each car has come
qm-chart-moves = Moves
qm-chart-early = No odds yet

## The lobby. A board is a set of lane lengths; its name has room for about 9 letters.

qm-board = Board
qm-board-sprint = Sprint
qm-board-street = Street
qm-board-marathon = Marathon
qm-board-classic = Classic
qm-board-custom = Custom
qm-about-sprint = Short and sharp.
qm-about-street = The everyday board.
qm-about-marathon = The longest, and the fairest.
qm-about-classic = The old wooden board, where 2 and 12 win far too often.
qm-about-custom = Set each lane’s length, to match a board at home.
# $board is one of the five names.
qm-board-tag = { $board } board
# How evenly the board treats its lanes.
qm-fairness = { $verdict ->
    [fair] Fair
    [uneven] Uneven
   *[lopsided] Lopsided
  }: the best lane wins { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } times as often as the worst.
qm-hopeless = Lopsided: some lanes have next to no chance.
qm-rolls = { $count ->
    [one] About { $count } roll a race.
   *[other] About { $count } rolls a race.
  }
qm-plan-lane = Car { $lane }: { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
  }, { $percent } to win
qm-lane = Lane { $lane }
qm-to-win = { $percent } to win
qm-print = Print this board
qm-house-rules = House rules
qm-rule-brian = Brian, the undercover cop
qm-rule-dealer = The used car dealer
qm-rule-dwi = DWI
qm-rule-tow_truck = The tow truck
qm-about-brian = The second speeder caught races after all. If he wins, the pot stays.
qm-about-dealer = Offer a discarded card. Whoever falls for it pays you 1.
qm-about-dwi = Bump the table: a fine, then lawyer’s fees, then your licence.
qm-about-tow_truck = Dice on the floor! The first to grab them earns 1.
qm-bumps = Bumps
qm-flats = Flat tires
qm-mishap-hint = How often it happens by itself. The host can always call one.
qm-one-in = 1 in { $odds }
qm-never = Never
qm-dice-kind = Dice
qm-dice-hint = With real dice you roll your own and tap in the faces. The app is board and banker.
qm-screen-dice = On screen
qm-odds = Live odds
qm-odds-hint = Show each car’s exact chance to win.
qm-paul = Paul, the Ghost Racer
qm-paul-hint = He is dealt cards, and his winnings stay in the pot. Two players always get him.
qm-pause = Pause to trade
qm-pause-hint = After the deal, before anyone knows the speeders.
qm-seconds = { $seconds } s
qm-no-pause = None
qm-stake = Stake
# $moneys is qm-moneys.
qm-stake-hint = The schmorters that each player starts with: { $moneys }.
qm-stake-late = Stake for newcomers
qm-stake-late-hint = Those who have raced tonight keep their purses. It is everyone’s stake from the next evening.
qm-starter = Starting player
qm-starter-next = Next: { $name }
# Let chance pick.
qm-starter-draw = Draw one
# Questions that the table settles among itself, to see who starts: one a race, in turn. Keep the first, which the rules quote.
qm-gimmick =
  .a = Who last backed a vehicle into something?
  .b = Who got the last parking ticket?
  .c = Who has the dirtiest car?
  .d = Who last ran out of fuel?
  .e = Who took the most tries to pass their driving test?
  .f = Who last lost their car in a car park?
  .g = Who has the most rubbish in the glovebox?
  .h = Who last argued with the satnav, and lost?
