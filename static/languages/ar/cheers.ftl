cheer-cheer = هتاف
cheer-laugh = ضحك
cheer-gasp = دهشة
cheer-boo = استهجان
cheer-fire = نار
cheer-tally = { $reaction }: { $count }
