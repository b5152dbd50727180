### Quarter Mile's rules. Use the same terms as in quarter-mile.ftl. A "ruling" settles what the tabletop game leaves open.

qm-rules-intro-1 = Eleven cars race on dice, and nobody owns one. You hold playing cards that name lanes, you pay fines into a pot, and you win from the pot when one of your lanes wins. For 2 to 12 players.

## In short

qm-rules-short = In short
qm-rules-short-1 = Everyone is dealt cards. A 7 backs car 7, a Jack car 11, a Queen car 12.
qm-rules-short-2 = Four rolls catch four speeders. Those cars are out, and their cards cost you a fine.
qm-rules-short-3 = Take turns to roll. The sum moves that car one step, but a speeder’s number costs you.
qm-rules-short-4 = The first car over the line pays the pot to whoever holds its cards. Trade at any time.
qm-rules-short-5 = A <b>ruling</b> below settles something that the tabletop game leaves open.

## The pieces

qm-rules-pieces = The pieces
qm-rules-pieces-1 = <b>Lanes</b> 2 to 12 have one car each. A lane’s length is the number of steps that its car needs; the last one crosses the line.
qm-rules-pieces-2 = <b>Cards</b> run from 2 to 10, then Jack for lane 11 and Queen for lane 12. With no Kings or Aces that is 11 a suit, and 44 in all.
qm-rules-pieces-3 = <b>Schmorters</b> are the coins. Four make one Money. You start with 60, which is 15 Moneys.
qm-rules-pieces-4 = <b>Paul</b>, the Ghost Racer, is dealt cards and does nothing else. He never rolls, pays or trades.
qm-rules-pieces-5 = The dice go round counterclockwise, as stock cars do.
# A ruling.
qm-rules-pieces-6 = Twelve players is the most.

## The boards

qm-rules-boards = The boards
# A ruling.
qm-rules-boards-1 = The tabletop game gives no lane lengths, so these are ours. Lanes 8 to 12 mirror lanes 6 to 2.
# A column's heading.
qm-rules-boards-2 = Board
# A column's heading.
qm-rules-boards-3 = Lanes 2 to 7
# A column's heading.
qm-rules-boards-4 = Best lane’s chance over the worst’s
# A column's heading.
qm-rules-boards-5 = Rolls a race
# A board's name.
qm-rules-boards-6 = Sprint
# A board's name.
qm-rules-boards-7 = Street
# A board's name.
qm-rules-boards-8 = Marathon
# A board's name.
qm-rules-boards-9 = Classic
qm-rules-boards-10 = Street is the usual one. The host can also set all eleven lengths, from 1 to 30, to match a board at home.
# A figure in the table, such as 1.45.
qm-rules-ratio = { NUMBER($ratio, minimumFractionDigits: 2) }

## One race

qm-rules-race = One race

## 1. Who starts

qm-rules-starter = 1. Who starts
qm-rules-starter-1 = By custom, whoever last backed a vehicle into something. The host picks, or the game draws. For later races there are other questions to settle it; left alone, the start passes to the next seat.

## 2. The deal

qm-rules-deal = 2. The deal
qm-rules-deal-1 = Cards are dealt face up, one at a time from the starting player on, Paul last, until the deck is gone. Two players use only the hearts; three or more use all four suits. Then comes a pause to trade, until everyone is ready or the time is up.
# A ruling.
qm-rules-deal-2 = With three or more players, the host may leave Paul out.

## 3. The speeders

qm-rules-speeders = 3. The speeders
qm-rules-speeders-1 = The starting player rolls for all four. The first sum names speeder 1: that car is pulled over, and ticket 1 takes its place. Every card of that lane is discarded, and costs its holder 1. Speeders 2, 3 and 4 follow, at 2, 3 and 4 a card. A sum that has a ticket already costs nothing, and is rolled again.
# A ruling.
qm-rules-speeders-2 = Paul has no purse, so his cards are discarded free.

## 4. Green light

qm-rules-green = 4. Green light
qm-rules-green-1 = The starting player rolls first, and the dice pass round. A sum with a ticket costs the roller that ticket’s number, to the pot. Any other sum moves that car one step.

## 5. Out of cards

qm-rules-out = 5. Out of cards
qm-rules-out-1 = If you have no card at the green light you are out, and the dice pass you by until someone lends or trades you one.
# A ruling.
qm-rules-out-2 = Giving your cards away later does not excuse you from rolling and paying. Only a lost licence puts you out again. If no player has a card, the race is called off and the pot stays.

## 6. The finish

qm-rules-finish = 6. The finish
qm-rules-finish-1 = The first car over the line wins. With one suit, its card takes the whole pot. With four suits each of its four cards earns a quarter, rounded down.
# A ruling.
qm-rules-finish-2 = What is left over stays in the pot for the next race, and so does the share of a card that is Paul’s or discarded.

## 7. Again

qm-rules-again = 7. Again
qm-rules-again-1 = Purses and the pot carry over, and players may come and go between races. The evening ends when the host says so, or after a set number of races. A race in which no player collects anything does not count toward that number.
# A ruling.
qm-rules-again-2 = Whatever is in the pot at the end of the evening is Paul’s.

## Money

qm-rules-money = Money
qm-rules-money-1 = Nobody is ever out of coin: they get more.
# A ruling.
qm-rules-money-2 = If you cannot cover a payment, you first borrow the smallest multiple of 20 that is enough. The standings go by net: your purse, less your stake, less what you borrowed.

## Trading and lending

qm-rules-trading = Trading and lending
qm-rules-trading-1 = Any two players can trade, from the deal to the finish, whoever has the dice.
qm-rules-trading-2 = An offer names cards, and schmorters if you like, with at least one card in all. It takes effect whole when it is accepted. You can have five open.
qm-rules-trading-3 = It lapses at the finish, or as soon as either of you no longer has what it names. Nobody borrows in order to trade.
qm-rules-trading-4 = A loan is an offer that asks nothing back. Whoever holds a card at the finish keeps all that it wins.
qm-rules-trading-5 = While odds are on, the trade sheet shows what each card is worth: what it can expect to win, less what it can expect to be fined. Each offer shows how it changes your chance to hold the winner, and your expected share. What one side gains in share the other loses, so the suggested deals are those at a fair price that spread your bets.

## House rules

qm-rules-house = House rules
qm-rules-house-1 = Each is a switch in the lobby, and all are off to begin with.

## Brian, the undercover cop

qm-rules-brian = Brian, the undercover cop
qm-rules-brian-1 = Once the speeders are chosen, the car with ticket 2 comes back and races. Its cards stay discarded. Rolling its number costs 2 and moves it. If Brian wins, the whole pot stays.

## The used car dealer

qm-rules-dealer = The used car dealer
qm-rules-dealer-1 = You may slip discarded cards, anyone’s, into an offer that asks for at least one live card. It looks like any other offer. If they accept, nothing changes hands except that they pay you 1, and the whole table hears of it. Such an offer lapses only by its live parts. While this rule is on, no offer shows odds or warnings.

## DWI

qm-rules-dwi = DWI
qm-rules-dwi-1 = For bumping the table. The first time costs 2, to the pot. The second brings lawyer’s fees: 2 to each other player. The third costs your licence: your cards are discarded free, and you can take none until the next deal.
# A ruling.
qm-rules-dwi-2 = Strikes carry from race to race, and clear at the deal after the third. The host can call a bump on anyone who has a licence. With the screen’s dice the roller also bumps by chance, one roll in 60 unless the host says otherwise; a roller who loses the licence that way does not roll.

## The tow truck

qm-rules-tow = The tow truck
qm-rules-tow-1 = Dice on the floor are a flat tire. The first other player to grab them is paid 1, and is Tow Truck Driver until the next flat, with no powers whatever. Then the same player rolls again.
# A ruling.
qm-rules-tow-2 = The roller pays the tow. After 5 seconds with no grab, the roller picks the dice up for free. The host can call a flat, and with the screen’s dice one roll in 30 is one, unless the host says otherwise. Bumps and flats happen only from the green light on.

## Glue the wheels

qm-rules-glue = Glue the wheels
qm-rules-glue-1 = No rule at all, but your own switch in the menu: it turns motion off.

## Dice and odds

qm-rules-odds = Dice and odds
qm-rules-odds-1 = The screen’s dice are sealed before each race, and <b>Check the dice</b> rolls them all again for you afterwards. With real dice, the roller or the host taps in the two faces, and the host can undo a slip, roll by roll, back to the deal.
qm-rules-odds-2 = From the green light on, each lane shows its exact chance to win from where the cars stand. The host can switch that off.
