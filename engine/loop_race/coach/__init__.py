"""The coach: goes over a finished race, move by move.

    review      the whole race, within a budget of work
    mistakes    whether one move had a clearly better spot
    reasons     why that spot is better
    forecast    who wins from one position, by playing it out many times

It is pure, and seeded by each move's `seq`, so a race has the same review on every server.
"""
