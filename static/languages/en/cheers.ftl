### Spectators' reactions. Each is a picture; its word is a tooltip, and is read by screen readers.

cheer-cheer = Cheer
cheer-laugh = Laugh
cheer-gasp = Gasp
cheer-boo = Boo
cheer-fire = On fire
# $reaction is one of the five above.
cheer-tally = { $reaction }: { $count }
