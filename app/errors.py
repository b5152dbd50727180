"""Faults that the person running the server has to fix."""


class SetupError(Exception):
    """Stops a command with a sentence that names the cause and the fix, and no traceback."""
