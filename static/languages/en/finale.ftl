### The end of the evening, in the room and on the TV.

finale-races = { $count ->
    [one] { $count } race
   *[other] { $count } races
}
# $off more were started and abandoned.
finale-races-off = { $count ->
    [one] { $count } race, { $off } called off
   *[other] { $count } races, { $off } called off
}

## The headline.

finale-no-winner = Rained off: no winner tonight
# Four or more tie for first.
finale-dead-heat = A dead heat, { $count } abreast
# $names are $count players or teams.
finale-winners = { $count ->
    [one] { $names } wins the evening
   *[other] { $names } share the evening
}

## Under it. $count is how many took part.

finale-you = { ORDINAL($place) ->
    [one] You finished { $place }st of { $count }.
    [two] You finished { $place }nd of { $count }.
    [few] You finished { $place }rd of { $count }.
   *[other] You finished { $place }th of { $count }.
}
finale-your-team = { ORDINAL($place) ->
    [one] Your team finished { $place }st of { $count }.
    [two] Your team finished { $place }nd of { $count }.
    [few] Your team finished { $place }rd of { $count }.
   *[other] Your team finished { $place }th of { $count }.
}
# Over the evening's chart and awards.
finale-story = How it went
finale-replays = Watch the replays
finale-download = Download the log
