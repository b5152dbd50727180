### A club's records and champions, on its results page and on the TV.

# Best-ever feats, as in “world record”.
club-records = Records
# Over the holder's name, and beside the figure.
club-record =
    { $record ->
        [longest_streak] Most evenings won in a row
        [biggest_pot] Biggest pot
        [most_boxed_in] Most cars boxed in
       *[other] Club record
    }
club-replay = Watch the replay
# The list of each season's champions.
club-honours = Honours board
# Beside a champion's name. Short.
club-honour =
    { $points ->
        [one] Season { $season }, { $points } pt
       *[other] Season { $season }, { $points } pts
    }
