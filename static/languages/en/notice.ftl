### What whoever runs the server says to the people in a room.

# A small heading over their own words, which are not translated.
notice-from = From whoever runs this server
# The same in one line, over an open dialog.
notice-quoted = From whoever runs this server: { $words }
notice-restart-in =
    { $minutes ->
        [one] The server restarts in about a minute.
       *[other] The server restarts in about { $minutes } minutes.
    }
notice-restart-now = The server restarts any moment now.
notice-nothing-lost = Stay on this page: you keep your place, and no move is lost.
notice-closed-title = This room is closed
notice-closed = Whoever runs this server has closed and deleted it. Nothing is wrong with your device or your connection.
notice-closed-club = The club has been deleted, by its owner or by whoever runs this server. Nothing is wrong with your device or your connection.
