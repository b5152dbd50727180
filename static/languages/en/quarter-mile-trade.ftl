### Quarter Mile's sheet for making an offer. quarter-mile.ftl explains the terms.

qm-offer = Make an offer
qm-offer-who = Who is offering?
qm-offer-resume = Bring back your unsent offer
qm-you-give = You give
qm-you-get = You get
qm-no-cards = No cards
# A field for a number, and its two buttons.
qm-coins-give = Schmorters you give
qm-coins-give-less = Schmorters you give: less
qm-coins-give-more = Schmorters you give: more
qm-coins-take = Schmorters you get
qm-coins-take-less = Schmorters you get: less
qm-coins-take-more = Schmorters you get: more
qm-whole-only = Schmorters come whole. Type a number such as 2 or 3.
qm-sell-lemon = Sell them a lemon
qm-sell-lemon-how = Slip a discarded card into the offer. If they accept, you get 1 schmorter and keep your cards.
qm-pick-both = Tap a card of yours, and one of theirs.
qm-pick-theirs = Now tap a card of theirs, or a name to lend to.
# $give and $take each list cards and schmorters: "the 7 of hearts and 2 schmorters".
qm-sum-trade = Offer { $name } { $give } for { $take }.
qm-sum-loan = Lend { $give } to { $name }, who keeps what it wins.
qm-send = Send offer
