cheer-cheer = Aplauso
cheer-laugh = Risada
cheer-gasp = Susto
cheer-boo = Vaia
cheer-fire = Pegou fogo
cheer-tally = { $reaction }: { $count }
