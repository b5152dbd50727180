cheer-cheer = Aplauso
cheer-laugh = Risa
cheer-gasp = Asombro
cheer-boo = Abucheo
cheer-fire = En llamas
cheer-tally = { $reaction }: { $count }
