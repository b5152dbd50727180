door-waiting = Tu es à l’entrée
door-waiting-for = { $host } doit encore te laisser entrer sous le nom « { $name } ».
door-keep-open = Garde cette page ouverte. La suite viendra toute seule.
door-shut = L’hôte te refuse l’entrée
door-can-watch = Tu ne peux pas participer, mais tu peux regarder.
door-ask-again = Redemander à l’hôte
