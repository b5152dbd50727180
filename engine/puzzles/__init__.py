"""Loop Race puzzles: cross the line first in so many moves, whatever the others do.

Ahead of time, `search` finds positions, `solver` proves them and `book` writes down the rivals' answer to
every try. When someone plays, `tries` reads that book, so that no request sets off a search.
"""
