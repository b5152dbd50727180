"""Live rooms: one command at a time, stored first, then told to everyone."""
