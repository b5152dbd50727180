"""The daily puzzle's routes, and the puzzles themselves."""
