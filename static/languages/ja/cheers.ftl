cheer-cheer = 応援
cheer-laugh = 爆笑
cheer-gasp = びっくり
cheer-boo = ブーイング
cheer-fire = アツい
cheer-tally = { $reaction }：{ $count }
