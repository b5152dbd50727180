cheer-cheer = Jubeln
cheer-laugh = Lachen
cheer-gasp = Staunen
cheer-boo = Buhen
cheer-fire = Heiß
cheer-tally = { $reaction }: { $count }
