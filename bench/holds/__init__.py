"""How long the worst single requests hold the event loop, and so every room."""
