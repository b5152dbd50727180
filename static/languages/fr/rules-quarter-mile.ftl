qm-rules-intro-1 = Onze voitures courent aux dés, et aucune n’est à toi. Tu as en main des cartes qui désignent des voies, tu verses des amendes au pot, et tu y puises quand l’une de tes voies gagne. De 2 à 12 pilotes.

qm-rules-short = En bref
qm-rules-short-1 = Tout le monde reçoit des cartes. Un 7 mise sur la voiture 7, un valet sur la 11, une dame sur la 12.
qm-rules-short-2 = Quatre lancers pincent quatre chauffards. Ces voitures sont hors course, et leurs cartes te valent une amende.
qm-rules-short-3 = On lance à tour de rôle. La voiture du total avance d’un pas, mais sur le numéro d’un chauffard, tu paies.
qm-rules-short-4 = La première voiture à passer la ligne rapporte le pot à qui détient ses cartes. On échange à tout moment.
qm-rules-short-5 = Ci-dessous, un <b>arbitrage</b> tranche un point que le jeu de plateau laisse ouvert.

qm-rules-pieces = Le matériel
qm-rules-pieces-1 = <b>Les voies</b> 2 à 12 ont chacune leur voiture. La longueur d’une voie est le nombre de pas à faire ; le dernier franchit la ligne.
qm-rules-pieces-2 = <b>Les cartes</b> vont du 2 au 10, plus le valet pour la voie 11 et la dame pour la voie 12. Sans rois ni as, cela fait 11 par couleur, et 44 en tout.
qm-rules-pieces-3 = <b>Les schmorters</b> sont les pièces. Il en faut quatre pour faire un Pognon. Tu commences avec 60, soit 15 Pognons.
qm-rules-pieces-4 = <b>Paul</b>, le Pilote fantôme, reçoit des cartes et ne fait rien d’autre. Il ne lance pas, ne paie pas, n’échange pas.
qm-rules-pieces-5 = Les dés tournent dans le sens antihoraire, comme les stock-cars.
qm-rules-pieces-6 = On joue à douze au plus.

qm-rules-boards = Les plateaux
qm-rules-boards-1 = Le jeu de plateau ne donne pas la longueur des voies : voici les nôtres. Les voies 8 à 12 sont le miroir des voies 6 à 2.
qm-rules-boards-2 = Plateau
qm-rules-boards-3 = Voies 2 à 7
qm-rules-boards-4 = Chances : meilleure voie sur pire voie
qm-rules-boards-5 = Lancers par course
qm-rules-boards-6 = Sprint
qm-rules-boards-7 = Ville
qm-rules-boards-8 = Marathon
qm-rules-boards-9 = Classique
qm-rules-boards-10 = Ville est le plateau habituel. L’hôte peut aussi régler les onze longueurs, de 1 à 30, pour copier celui de la maison.
qm-rules-ratio = { NUMBER($ratio, minimumFractionDigits: 2) }

qm-rules-race = Une course

qm-rules-starter = 1. Qui commence
qm-rules-starter-1 = Par tradition, la dernière personne à avoir embouti quelque chose en marche arrière. L’hôte choisit, ou le jeu tire au sort. Aux courses suivantes, d’autres questions tranchent ; à défaut, on passe à la place d’à côté.

qm-rules-deal = 2. La donne
qm-rules-deal-1 = Tout le paquet est distribué face visible, carte par carte, en partant de qui commence et en finissant par Paul. À deux, on ne prend que les cœurs ; à trois ou plus, les quatre couleurs. Suit une pause pour échanger, jusqu’à ce que tout le monde soit prêt ou que le temps soit écoulé.
qm-rules-deal-2 = À trois ou plus, l’hôte peut se passer de Paul.

qm-rules-speeders = 3. Les chauffards
qm-rules-speeders-1 = Qui commence lance pour les quatre. Le premier total désigne le chauffard 1 : cette voiture est arrêtée, et le PV 1 prend sa place. Chaque carte de cette voie est défaussée, et coûte 1 à qui la détenait. Suivent les chauffards 2, 3 et 4, à 2, 3 et 4 la carte. Un total qui a déjà un PV ne coûte rien : on relance.
qm-rules-speeders-2 = Paul n’a pas un sou : ses cartes sont défaussées sans frais.

qm-rules-green = 4. Feu vert
qm-rules-green-1 = Qui commence lance d’abord, puis les dés font le tour. Sur un total qui a un PV, tu verses au pot le numéro de ce PV. Tout autre total fait avancer sa voiture d’un pas.

qm-rules-out = 5. Plus de cartes
qm-rules-out-1 = Sans carte au feu vert, tu es hors jeu : tu ne lances plus tant qu’un prêt ou un échange ne t’en apporte pas une.
qm-rules-out-2 = Céder tes cartes plus tard ne te dispense ni de lancer ni de payer. Seul un retrait de permis te remet hors jeu. Si plus personne n’a de carte, la course est annulée et le pot reste en jeu.

qm-rules-finish = 6. L’arrivée
qm-rules-finish-1 = La première voiture à passer la ligne gagne. Avec une seule couleur, sa carte rafle tout le pot. Avec quatre couleurs, chacune de ses quatre cartes en rapporte un quart, arrondi en dessous.
qm-rules-finish-2 = Le reste demeure dans le pot pour la course suivante, tout comme la part d’une carte défaussée ou détenue par Paul.

qm-rules-again = 7. On remet ça
qm-rules-again-1 = Les soldes et le pot sont reportés, et l’on peut arriver ou partir entre deux courses. La soirée s’achève quand l’hôte le décide, ou après un nombre de courses fixé. Une course où personne n’encaisse rien ne compte pas dans ce nombre.
qm-rules-again-2 = Ce qui reste dans le pot en fin de soirée revient à Paul.

qm-rules-money = L’argent
qm-rules-money-1 = Personne n’est jamais à sec : on se renfloue.
qm-rules-money-2 = Si tu n’as pas de quoi payer, tu empruntes d’abord le plus petit multiple de 20 qui suffise. Le classement se fait au net : ton solde, moins ton capital, moins tes emprunts.

qm-rules-trading = Échanges et prêts
qm-rules-trading-1 = Deux pilotes peuvent échanger de la donne à l’arrivée, peu importe qui a les dés.
qm-rules-trading-2 = Une offre porte sur des cartes, et des schmorters si tu veux, avec au moins une carte en tout. Acceptée, elle s’applique en bloc. Tu peux en avoir cinq en cours.
qm-rules-trading-3 = Elle expire à l’arrivée, ou dès que l’une des deux parties n’a plus ce qui y figure. On n’emprunte pas pour échanger.
qm-rules-trading-4 = Un prêt est une offre sans contrepartie. Qui détient une carte à l’arrivée garde tout ce qu’elle rapporte.
qm-rules-trading-5 = Quand les chances sont affichées, la fiche d’échange donne la valeur de chaque carte : ses gains attendus, moins ses amendes attendues. Chaque offre montre son effet sur tes chances de détenir la gagnante, et sur ta part attendue. La part que gagne un camp, l’autre la perd : les échanges suggérés sont donc ceux qui répartissent tes risques au juste prix.

qm-rules-house = Règles maison
qm-rules-house-1 = Chacune s’active au paddock ; au départ, aucune n’est en jeu.

qm-rules-brian = Brian, le flic infiltré
qm-rules-brian-1 = Une fois les chauffards désignés, la voiture du PV 2 revient en course. Ses cartes restent défaussées. Faire son numéro coûte 2 et la fait avancer. Si Brian gagne, tout le pot reste en jeu.

qm-rules-dealer = Le vendeur d’occasions
qm-rules-dealer-1 = Tu peux glisser des cartes défaussées, de n’importe qui, dans une offre qui demande au moins une carte en jeu. Elle ressemble à toutes les autres. Si l’autre accepte, rien ne change de main, mais on te paie 1, et toute la table l’apprend. Une telle offre n’expire que par ses éléments encore en jeu. Avec cette règle, aucune offre n’affiche de chances ni d’avertissement.

qm-rules-dwi = L’alcootest
qm-rules-dwi-1 = Pour qui cogne la table. La première fois coûte 2, versés au pot. La deuxième entraîne des frais d’avocat : 2 à chaque adversaire. La troisième te coûte ton permis : tes cartes sont défaussées sans frais, et tu ne peux plus en recevoir avant la prochaine donne.
qm-rules-dwi-2 = Les infractions se cumulent de course en course, et s’effacent à la donne qui suit la troisième. L’hôte peut signaler un choc contre quiconque a son permis. Avec les dés à l’écran, qui lance cogne aussi par hasard, une fois sur 60 sauf avis contraire de l’hôte ; qui perd ainsi son permis ne lance pas.

qm-rules-tow = La dépanneuse
qm-rules-tow-1 = Des dés par terre, c’est une crevaison. La première autre personne à les attraper touche 1 et devient As du dépannage jusqu’à la crevaison suivante, sans le moindre pouvoir. Puis le lancer est rejoué.
qm-rules-tow-2 = Qui a lancé paie le dépannage. Si personne n’attrape les dés en 5 secondes, on les ramasse soi-même, sans frais. L’hôte peut signaler une crevaison et, avec les dés à l’écran, un lancer sur 30 en est une, sauf avis contraire de l’hôte. Chocs et crevaisons n’arrivent qu’à partir du feu vert.

qm-rules-glue = Coller les roues
qm-rules-glue-1 = Ce n’est pas une règle, mais ton propre réglage dans le menu : il coupe les animations.

qm-rules-odds = Dés et chances
qm-rules-odds-1 = Les dés à l’écran sont scellés avant chaque course, et <b>Vérifier les dés</b> les relance tous pour toi après coup. Avec de vrais dés, qui lance (ou l’hôte) saisit les deux faces, et l’hôte peut corriger une erreur, lancer par lancer, jusqu’à la donne.
qm-rules-odds-2 = Dès le feu vert, chaque voie affiche ses chances exactes de gagner, selon la position des voitures. L’hôte peut les masquer.
