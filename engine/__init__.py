"""The rules of both games and of the room round them: pure functions, no I/O, no clock."""
