### Quarter Mile's help with trading. quarter-mile.ftl explains the terms.
### "Chance" is that one of the reader's cards wins. "Share" is the schmorters that the reader can expect from their cards, on average.
### $before, $after, $percent and $worth are ready-made figures, such as "12%" and "3.5".

## What a trade would change. Both stand on one line of a phone. Turn the arrow if your language runs from right to left.

qm-chance-change = Chance { $before } → <b>{ $after }</b>
qm-share-change = Expected share { $before } → <b>{ $after }</b>
# The same, for a screen reader.
qm-chance-said = Your chance to hold the winner goes from { $before } to { $after }.
qm-share-said = Your expected share, in schmorters, goes from { $before } to { $after }.

## What a card is worth

qm-worth-legend = Under each card: its chance to win, and the schmorters it is worth on average, after fines.
qm-worth-said = { $percent } to win, worth { $worth }

## Suggested deals

qm-deals = Suggested deals
qm-no-deals = No deal would suit both sides just now. You can still make your own.
# Each deal's heading says who it is with, and why they might agree. One line of about 38 letters.
qm-deal-swap = { $name } gets a better chance too
qm-deal-buy = { $name } makes a small profit
qm-deal-sell = { $name } pays for a better chance
# A button of about 7 letters, and the same for a screen reader. The second must contain the first.
qm-deal-send = Send
qm-deal-send-to = Send this deal to { $name }
