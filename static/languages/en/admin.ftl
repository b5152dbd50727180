### The page of the operator: the person who runs the server.
### $size and $free are amounts such as “1.2 GB”. $ago is a time such as “5 minutes ago” or “yesterday”.

op-page-title = Operator · Schmorter Speedway
op-title = The operator’s page
op-password = Operator’s password
# On a big button.
op-sign-in = Sign in
op-sign-out = Sign out
op-stale = What you see here may be out of date.

## At a glance

op-on-now = On now
# Each of these four stands under a big number, and does not change with it.
op-count-players = Players
op-count-spectators = Spectators
op-count-races = Races
op-count-rooms = Rooms
op-server = Server
# $version is such as 1.2.0.
op-version = Version { $version }
op-started = Started { $ago }.
# One of several servers, after its name. $people are connected to it.
op-server-line =
    { $people ->
        [one] Version { $version }, started { $ago }, one person on.
       *[other] Version { $version }, started { $ago }, { $people } people on.
    }
op-no-redis = It has lost touch with Redis. Play goes on, more slowly.
op-storage = Storage
op-health-ok = Healthy
op-health-down = Cannot store moves. Check the disk or the database.
op-health-lost = The database file is gone. Put it back, or restore a backup.
op-health-damaged = The database is damaged. The server’s log says what to do.
# $kind is SQLite or PostgreSQL.
op-database = { $kind } holds { $size }.
op-stored =
    { $rooms ->
        [one] One room is stored, of at most { $most }.
       *[other] { $rooms } rooms are stored, of at most { $most }.
    }
op-free = The disk has { $free } free.
op-free-low = The disk has only { $free } free.
op-free-unknown = PostgreSQL does not tell its free space.

## Backups

op-backups = Backups
op-download = Download a backup
op-downloading = Making the backup…
op-downloaded = The backup is in your downloads.
op-download-private = Keep it private: future dice can be worked out from it.
# $flag is a setting's name, such as --backup-dir.
op-unscheduled = No backups are scheduled. Start the server with { $flag } to turn them on.
# $folder is a path.
op-schedule =
    { $hours ->
        [one] A backup goes to { $folder } every hour.
       *[other] A backup goes to { $folder } every { $hours } hours.
    }
op-rotation =
    { $keep ->
        [one] Only the latest is kept.
       *[other] The latest { $keep } are kept.
    }
op-last-backup = The last backup was made { $ago }, and is { $size }.
op-no-backup-yet = There is no backup yet.
# The reason follows, in English.
op-backup-failed = A backup failed { $ago }. The server will try again.

## A notice to every room

op-notice = Notice to every room
op-notice-restart = Announce a restart
# The choices for that.
op-notice-no-restart = No restart
op-notice-minutes =
    { $minutes ->
        [one] In a minute
       *[other] In { $minutes } minutes
    }
op-notice-text = Your own words, if any
op-notice-hint = Everyone reads of a restart in their own language, and your words as you type them. You do the restart yourself.
op-notice-empty = Choose a restart, or type something.
op-notice-send = Send to every room
op-notice-sent = The notice is on every screen.
op-notice-showing = Every room sees this now:
op-notice-withdraw = Take it down

## Rooms

op-rooms = Rooms
# In a search field, on a narrow phone: short.
op-search = Code, link or player’s name
# Two buttons that choose which rooms are listed.
op-show-on = On now
op-show-all = All rooms
op-none-on = Nobody is on just now.
op-none-stored = There are no rooms here.
op-none-found = No room has such a code or name.
op-still-reading = Older rooms are still being read, so a search by name may miss some.
# For screen readers, after a search.
op-found =
    { $rooms ->
        [one] One room is listed.
       *[other] { $rooms } rooms are listed.
    }
# $club is its name.
op-club = Club: { $club }
op-phase =
    { $phase ->
        [lobby] In the lobby
        [playing] Playing
       *[finished] Finished
    }
op-damaged = This room is damaged, or from a newer version.
op-last-move = Last move { $ago }
op-watching =
    { $spectators ->
        [one] One spectator
       *[other] { $spectators } spectators
    }
# For screen readers, after a player's name.
op-seat-on = (connected)
op-seat-bot = (bot)
# Stands for a long list's other players.
op-more-seats =
    { $count ->
       *[other] and { $count } more
    }
# Two buttons, and then the same for screen readers, beginning with the same word. $code is a room's.
op-watch = Watch
op-close = Close and delete
op-watch-room = Watch room { $code }
op-close-room = Close and delete room { $code }
op-close-title = Close room { $code }?
op-close-warning = Everyone in it is told, and its races, results and chat are deleted for good. Only a backup can bring it back.
op-close-club = This is the club { $club }. All its seasons go with it.
op-closed = Room { $code } is closed and deleted.
op-pages = Pages of rooms
op-page = Page { $page }
op-previous = Previous
op-next = Next
