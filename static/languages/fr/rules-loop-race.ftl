lr-rules-intro = Une course sans dés. La voiture de tête avance d’un pas, la deuxième de deux, la troisième de trois, et celle qui ne peut pas faire tous ses pas recommence son tour. Tout l’art est de bloquer.
lr-rules-rulings = Ci-dessous, un <b>arbitrage</b> tranche un point que le jeu de plateau laisse ouvert.

lr-rules-turn = Une manche
lr-rules-rank = <b>Classe les voitures :</b> la plus avancée d’abord et, sur une même rangée, la plus proche des stands. Cet ordre vaut pour toute la manche.
lr-rules-move = <b>Chaque voiture fait exactement autant de pas que son rang.</b> Un pas mène à la case de devant ou d’à côté, si elle est libre. Jamais en arrière, jamais en diagonale.
lr-rules-boxed = <b>Une voiture qui ne peut pas faire tous ses pas est enfermée.</b> Elle retourne sur une case libre de la ligne, là où son tour a commencé. Les tours déjà bouclés restent acquis.
lr-rules-blocks-step = Les obstacles mobiles font un pas, et la manche suivante commence.
lr-rules-screen = À l’écran, toutes les cases où ta voiture peut s’arrêter s’allument. Touches-en une pour voir le trajet, puis touche-la de nouveau ou appuie sur Valider. Au clavier, ↑ avance, ← et → tournent, ↓ annule un pas et Entrée valide.
lr-rules-no-return = <b>Arbitrage.</b> Pendant un coup, une voiture ne repasse jamais par la même case, pas même celle d’où elle est partie.
lr-rules-restart = <b>Arbitrage.</b> Une voiture qui peut bouger doit le faire. Si elle est enfermée, qui la pilote choisit sa case sur la ligne, et celle qu’elle occupe compte comme libre. Si la ligne est pleine, elle recule jusqu’à la première rangée où il reste de la place. Une voiture qui n’a pas encore atteint la ligne de son tour reste où elle est : repartir ne fait jamais gagner de terrain.

lr-rules-field = Le circuit
lr-rules-ring = Un anneau de 12 à 60 rangées sur 2 à 6 voies autour des stands, à boucler 1 à 10 fois, dans un sens ou dans l’autre. La rangée à damier sert de départ et d’arrivée. Une case ne contient qu’une voiture ou un obstacle, quel que soit le tour où en sont les voitures.
lr-rules-players = De 2 à 12 pilotes conduisent le même nombre de voitures : deux par personne jusqu’à trois pilotes, une au-delà, sauf avis contraire de l’hôte. Il faut moins de voitures que de rangées. Par défaut, le circuit a 3 voies jusqu’à 4 voitures, 4 voies pour 5 ou 6, et 5 voies au-delà. À plus de 4 voitures sur 3 voies, c’est surtout de la chance.
lr-rules-most-cars = <b>Arbitrage.</b> Une course compte 12 voitures au plus.

lr-rules-blocks = Les obstacles
lr-rules-placing-blocks = Avant le départ, l’hôte en pose à volonté sous les yeux de tout le monde, ou en sème au hasard. Le circuit habituel a une barrière ou deux à mi-parcours ; sans obstacle, il ne se passe pas grand-chose.
lr-rules-column-block = Obstacle
lr-rules-column-step = Son pas
lr-rules-column-taken = Si la case est prise
lr-rules-barrier = Barrière
lr-rules-barrier-step = Aucun
lr-rules-barrier-taken = Elle s’en moque
lr-rules-cone = Cône
lr-rules-cone-step = Une rangée en avant, dans sa voie
lr-rules-cone-taken = Il attend
lr-rules-barrel = Tonneau
lr-rules-barrel-step = Une voie de côté, d’abord vers l’extérieur, avec demi-tour à chaque bord
lr-rules-barrel-taken = Il fait demi-tour et attend
lr-rules-block-order = <b>Arbitrage.</b> Les obstacles mobiles font un pas après chaque manche, dans l’ordre où ils ont été posés. Une flèche annonce où va chacun.
lr-rules-way-round = <b>Arbitrage.</b> Les obstacles se posent avant les voitures, et jamais sur la grille. Ils doivent laisser passer une voiture seule ; un obstacle mobile qui se coincerait pour de bon compte comme une barrière.

lr-rules-start = Le départ
lr-rules-draw = Un tirage fixe l’ordre dans lequel chaque voiture prend une case libre de la grille. Se placer tard est un vrai handicap : aux courses suivantes, l’hôte peut donc laisser les dernières arrivées choisir d’abord.
lr-rules-grid = <b>Arbitrage.</b> La grille comprend la ligne et les rangées derrière elle : le nombre de voitures divisé par le nombre de voies, arrondi au-dessus.

lr-rules-finish = L’arrivée
lr-rules-laps = Une voiture boucle un tour la première fois qu’elle atteint la ligne au bout de celui-ci, et termine dès qu’elle boucle le dernier. À quatre voitures, la première marque 4 points, la suivante 3, et ainsi de suite jusqu’à 1.
lr-rules-teams = Une équipe marque le total de ses voitures. Chaque pilote forme une équipe, sauf si l’hôte fait des groupes. De course en course, les points s’additionnent sur la soirée.
lr-rules-finishing = <b>Arbitrage.</b> Pour terminer, une voiture ne fait que les pas qui la mènent à la ligne, mais la case doit être libre. Elle quitte alors le circuit, et les autres gardent leur nombre de pas pour cette manche.
lr-rules-last-car = <b>Arbitrage.</b> Quand il ne reste qu’une voiture, elle est classée dernière. Une course qui dure encore après 5 × rangées × tours manches est arrêtée, et les voitures restantes sont classées selon leur rang.
lr-rules-tie = <b>Arbitrage.</b> À égalité de points, l’équipe dont la meilleure voiture est arrivée avant l’emporte.
lr-rules-totals = <b>Arbitrage.</b> Une équipe qui porte un nom garde son total quand ses membres changent. À total égal, le nombre de victoires départage, puis le résultat de la dernière course.

lr-rules-paper = Sur papier
lr-rules-print = Le jeu est né sur une table de cuisine, avec des pièces et des petites voitures. <a>Imprime un circuit</a> sur une feuille.
