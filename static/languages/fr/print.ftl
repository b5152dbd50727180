print-button = Imprimer
print-game = Jeu
print-paper = Papier
print-a4 = A4
print-letter = Lettre US
print-ink = Encre
print-colour = Couleur
print-black = Noir et blanc
print-board = Plateau
print-board-name = { $board ->
    [sprint] Sprint
    [marathon] Marathon
    [classic] Classique
   *[street] Ville
  }
print-ready = Prêts à imprimer
print-ready-colour = { $lanes } voies, couleur
print-ready-black = { $lanes } voies, noir et blanc
print-direction = { $direction ->
    [clockwise] sens horaire
   *[counterclockwise] sens antihoraire
  }
print-other-field = Ou un autre circuit
print-own = Le tien
print-sheet = { $game } : { $board }

print-rule-rank = La voiture de tête fait 1 pas, la 2e en fait 2, etc. ; à égalité, priorité à l’intérieur.
print-rule-step = Un pas se fait en avant ou de côté, sur une case libre, sans jamais revenir sur ses pas.
print-rule-boxed = Une voiture qui ne peut pas faire tous ses pas recommence son tour.
print-rule-tokens = Pose un pion sur chaque anneau. Après chaque manche, il fait un pas selon sa flèche.
print-rule-forward = Celui qui va tout droit attend si la case devant lui est prise.
print-rule-sweep = Celui qui va de côté fait demi-tour au bord de la route et repart dans l’autre sens.
print-rule-sweep-taken = Si sa case est prise, il fait demi-tour et attend.

print-speeder = Chauffard
print-start = Départ
print-finish = Arrivée
print-rule-dice = Lance deux dés : la voiture de cette voie avance d’un rond. Sur un chauffard, verse son PV au pot.
