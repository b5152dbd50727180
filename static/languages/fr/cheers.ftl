cheer-cheer = Bravo
cheer-laugh = Rire
cheer-gasp = Stupeur
cheer-boo = Huées
cheer-fire = En feu
cheer-tally = { $reaction } : { $count }
