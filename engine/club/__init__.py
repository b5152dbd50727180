"""Clubs, and the results of any room. docs/clubs.md has the rules.

    commands, events, evolve, view   a club's part of the room
    charge                           who may do what
    clock                            what lapses with time, going by the log's own times
    annals, table, results           what the log says of each evening, and the sums over it

The rules that also move seats or end an evening are `engine.room.clubs` and `engine.room.attendance`.
"""
