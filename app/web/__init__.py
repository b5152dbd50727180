"""HTTP and WebSocket: it parses, calls the rooms, and replies."""
