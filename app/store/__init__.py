"""Where rooms are kept, and how servers tell each other of them. It knows no rules."""
