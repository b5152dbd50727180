qm-car = Voiture { $lane }
qm-card-H = { $lane ->
    [11] le valet de cœur (11)
    [12] la dame de cœur (12)
   *[other] le { $lane } de cœur
  }
qm-card-S = { $lane ->
    [11] le valet de pique (11)
    [12] la dame de pique (12)
   *[other] le { $lane } de pique
  }
qm-card-D = { $lane ->
    [11] le valet de carreau (11)
    [12] la dame de carreau (12)
   *[other] le { $lane } de carreau
  }
qm-card-C = { $lane ->
    [11] le valet de trèfle (11)
    [12] la dame de trèfle (12)
   *[other] le { $lane } de trèfle
  }
qm-the-card = { $card }
qm-nothing = rien
qm-empty-side = rien
qm-schmorters = { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }
qm-coin = { $amount ->
    [one] schmorter
   *[other] schmorters
  }
qm-moneys = { $moneys ->
    [one] { $figure } Pognon
   *[other] { $figure } Pognons
  }
qm-under = <{ $percent }

qm-wins = { $car } gagne
qm-is-off = Course annulée
qm-dealt = Donne faite
qm-trade-or-ready = Échange, ou C’est bon
qm-trading = Place aux échanges
qm-waiting-for = On attend { $name }
qm-waiting-for-some = On attend { $count ->
    [one] { $count } pilote
   *[other] { $count } pilotes
  }
qm-flat = Crevaison
qm-dice-down = { $you ->
    [yes] Tes dés sont par terre
   *[no] { $name } : dés par terre
  }
qm-to-roll = { $you ->
    [yes] À toi de lancer
   *[no] À { $name } de lancer
  }
qm-rolling = { $you ->
    [yes] Tu lances…
   *[no] { $name } lance…
  }
qm-rolled = { $you ->
    [yes] Tu fais { $sum }
   *[no] { $name } fait { $sum }
  }
qm-paused = En pause
qm-caught = Chauffards : { $count } sur { $all }
qm-crosses = { $car } passe la ligne
qm-leads = { $car } mène, reste { $steps }
qm-level = Au coude à coude
qm-green = Feu vert
qm-full-stop = { $text }.

qm-strip = La piste
qm-head-parked = Arrêtées
qm-head-chance = Chances
qm-head-steps = Reste
qm-head-mine = À moi
qm-out = Stop
qm-ticket = PV : paie { $amount }
qm-won = 1re
qm-to-go = { $steps ->
   *[other] pas
  }
qm-undercover = infiltré
qm-last-roll = Lancer
qm-in-pot = dans le pot
qm-for-paul = pour Paul
qm-sealed = { $dice ->
    [real] La donne est scellée :
   *[server] Les dés sont scellés :
  }
qm-sealed-next = { $dice ->
    [real] Prochaine donne scellée :
   *[server] Prochains dés scellés :
  }

qm-lane-parked = La voiture { $lane } est arrêtée, avec le PV { $ticket }.
qm-lane-brian = La voiture { $lane } est Brian, avec le PV { $ticket }.
qm-lane-won = La voiture { $lane } a gagné.
qm-lane-steps = La voiture { $lane } est à { $steps ->
   *[other] { $steps } pas
  } de l’arrivée.
qm-lane-odds = La voiture { $lane } est à { $steps ->
   *[other] { $steps } pas
  } de l’arrivée, { $percent } de chances.
qm-lane-held = Tu as { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
  }.
qm-dice = Dernier lancer : { $first } et { $second }
qm-no-dice = Personne n’a encore lancé
qm-pot-holds = Le pot contient { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }.
qm-driver = { $name } : { $facts }. { $count ->
    [0] N’a aucune carte.
   *[other] Détient { $cards }.
  }
qm-paul-holds = { $count ->
    [0] Paul n’a aucune carte.
   *[other] Paul détient { $cards }.
  }

qm-drivers = Pilotes
qm-dice-go = Dés en sens antihoraire
qm-dossiers = Les pilotes et leurs cartes
qm-is-your-roll = à toi
qm-is-rolling = lance
qm-is-no-licence = sans permis
qm-is-out = hors jeu
qm-is-ready = OK
qm-is-next = ensuite
qm-owes = doit { $amount }
qm-borrowed = a emprunté { $amount }
qm-strikes = { $count ->
    [one] { $count } infraction
   *[other] { $count } infractions
  }
qm-tow-driver = As du dépannage
qm-holds-winner = { $percent } d’avoir la gagnante
qm-borrows = Emprunte { $amount }
qm-ghost = le Pilote fantôme
qm-ghost-is = Le Pilote fantôme ne lance pas, ne paie pas, n’échange pas. Ses gains restent dans le pot.
qm-bump-with = Choc : { $name }
qm-trade-with = Échange : { $name }

qm-hand = { $you ->
    [yes] Ta main
   *[no] { $name } : sa main
  }
qm-hand-chance = <b>{ $percent }</b> d’avoir la gagnante
qm-hand-chance-brief = <b>{ $percent }</b> de gagner
qm-hand-unlicensed = Sans permis, pas de cartes avant la prochaine donne.
qm-hand-empty = Plus de cartes. Achètes-en une, ou espère un prêt.
qm-discarded = Défausse
qm-trade = Échanger
qm-ready = C’est bon
qm-roll = Lancer
qm-grab = Attraper
qm-grabs = { $name } attrape
qm-bump = Choc
qm-call-flat-brief = Pneu
qm-call-bump = Signaler un choc
qm-call-flat = Signaler une crevaison
qm-who-bumped = Qui a cogné la table ?

qm-real-dice = Vrais dés
qm-tap-faces = { $you ->
    [yes] Touche les deux faces de ton lancer
   *[no] Touche les deux faces pour { $name }
  }
qm-other-die = { $face }, et l’autre dé ?
qm-face = Face { $face }
qm-already-in = Ce lancer est déjà saisi.
qm-clear = Effacer
qm-undo-roll = Défaire le lancer
qm-undo-brief = Défaire
qm-undo-ask = Défaire le dernier lancer ?
qm-undo-yes = Défaire
qm-mistyped = Dernier lancer mal saisi ?
qm-undo-also = { $count ->
   *[other] Cela annule aussi { $dealings }.
  }
qm-dealing-trade = l’échange entre { $from } et { $to }
qm-dealing-bump = l’infraction relevée contre { $name }
qm-dealing-tow = le dépannage payé à { $name }

qm-pit = Les stands
qm-no-offers = Aucune offre sur la table.
qm-no-offers-yet = Aucune offre. Touche une de tes cartes pour en faire une, à tout moment.
qm-tower-waits = La cabine ouvre l’œil.
qm-more = { $count } de plus
qm-offers-trade = { $you ->
    [yes] { $from } propose un échange
   *[no] { $from } propose un échange à { $to }
  }
qm-offers-loan = { $you ->
    [yes] { $from } propose un prêt
   *[no] { $from } propose un prêt à { $to }
  }
qm-lot-get = Reçois
qm-lot-give = Donne
qm-lot-gives = Donne
qm-lot-for = Contre
qm-accept = Accepter
qm-decline = Refuser
qm-withdraw = Retirer
qm-see-deals = Bons plans
qm-plea = Prête une carte
qm-plea-who = { $name } n’a plus de cartes
qm-plea-why = Un prêt, et c’est reparti.
qm-lend = Prêter
qm-not-now = Plus tard
qm-lend-to = Prêter une carte à { $name }
qm-lend-how = Touche la carte à prêter. L’autre revient en course, et garde tout ce qu’elle rapporte.
qm-lend-late = { $name } n’a plus besoin de ta carte.

qm-primer-cards = Tes cartes sont des paris : un 7 mise sur la voiture 7.
qm-primer-dice = Fais 7, et la voiture 7 avance. Tombe sur un chauffard, et tu paies.
qm-primer-pot = Une carte de la voiture gagnante te vaut une part du pot.
qm-hint-trading = Tes cartes misent sur les voitures en jaune. Si l’une gagne, tu as ta part du pot.
qm-hint-speeders = Quatre lancers pincent d’abord les chauffards : ils sont hors course, et leurs cartes valent une amende.
qm-hint-racing = Fais { $lane }, et la voiture { $lane } avance d’un pas. Sur un chauffard, tu paies son PV.

qm-go = Partez !
qm-brian = Brian est infiltré
qm-brian-text = La voiture { $lane } court quand même. S’il gagne, personne ne gagne.
qm-lemon = Épave vendue !
qm-lemon-text = { $to } se fait refiler une carte défaussée, et paie 1 schmorter à { $from }.
qm-dwi = Alcootest : { $name }
qm-dwi-text = { $strike ->
    [1] Table cognée ! Première infraction : 2 au pot.
    [2] Encore ! Deuxième infraction : frais d’avocat, 2 à tout le monde.
   *[3] Troisième choc ! Permis retiré, et les cartes avec.
  }
qm-tow = À la rescousse
qm-tow-text = { $name } est l’As du dépannage.
qm-photo-finish = Photo-finish !
qm-flag = Drapeau à damier !
qm-flag-text = { $car } l’emporte.
qm-flat-banner = Crevaison !
qm-flat-text = { $you ->
    [yes] Tes dés sont par terre. Pourvu que personne ne bouge.
   *[no] Un schmorter pour qui attrape les dés.
  }

qm-say-dealt = Course { $race } : la donne est faite, et { $name } commence.
qm-say-hand = { $count ->
   *[other] Tu as { $lanes }.
  }
qm-say-trap = Le radar est en place. { $name } lance pour quatre chauffards.
qm-say-again = { $name } fait { $sum }, mais cette voiture est déjà pincée. On relance !
qm-say-roll = { $name } fait { $sum }.
qm-say-pulled-over =
  .a = La voiture { $lane } est arrêtée : chaque { $lane } en main coûte { $amount }.
  .b = La voiture { $lane } est priée de couper le moteur : chaque { $lane } en main coûte { $amount }.
  .c = La voiture { $lane } va s’expliquer au poste : chaque { $lane } en main coûte { $amount }.
  .d = La voiture { $lane } n’a pas vu les jumelles : chaque { $lane } en main coûte { $amount }.
  .e = La voiture { $lane } a un gyrophare dans le rétro : chaque { $lane } en main coûte { $amount }.
  .f = La voiture { $lane } ne trouve plus sa carte grise : chaque { $lane } en main coûte { $amount }.
  .g = La voiture { $lane } finira la course à la fourrière : chaque { $lane } en main coûte { $amount }.
qm-say-you-lose = { $count ->
   *[other] La voiture { $lane } est pincée : tu paies { $amount } et perds { $cards }.
  }
qm-say-loses = { $count ->
   *[other] La voiture { $lane } est pincée : { $name } paie { $amount } et perd { $cards }.
  }
qm-say-brian = La voiture { $lane }, c’est Brian, un flic infiltré, et il prend le départ.
qm-say-green = Feu vert !
qm-say-out = { $count ->
   *[other] Plus de cartes : { $names }.
  }
qm-say-ticket =
  .a = { $name } fait { $sum } et prend une prune : { $amount } au pot.
  .b = { $name } fait { $sum } et se fait flasher : { $amount } au pot.
  .c = { $name } fait { $sum } et ne faisait que suivre les autres, monsieur l’agent : { $amount } au pot.
  .d = { $name } fait { $sum } et tente son plus beau sourire : { $amount } au pot.
  .e = { $name } fait { $sum } et accuse le compteur : { $amount } au pot.
  .f = { $name } fait { $sum } et prenait le panneau pour un minimum : { $amount } au pot.
  .g = { $name } fait { $sum } et recevra son portrait par la poste : { $amount } au pot.
  .h = { $name } fait { $sum } et jure avoir un gratin au four : { $amount } au pot.
  .i = { $name } fait { $sum } et finance un nouveau rond-point : { $amount } au pot.
  .j = { $name } fait { $sum } et tutoie désormais toute la brigade : { $amount } au pot.
  .k = { $name } fait { $sum } et plaide le vent dans le dos : { $amount } au pot.
qm-say-borrows = { $name } est à court, et emprunte { $amount ->
   *[other] { $amount } schmorters
  }.
qm-say-first =
  .a = { $car } trouve la première.
  .b = { $car } pense enfin au frein à main.
  .c = { $car } s’élance.
  .d = { $car } sort de sa sieste.
  .e = { $car } démarre au troisième essai.
  .f = { $car } a fini de régler ses rétros.
  .g = { $car } y va, pour faire comme tout le monde.
  .h = { $car } part avec la baguette sur le toit.
  .i = { $car } tousse, et démarre.
  .j = { $car } retrouve ses clés.
  .k = { $car } quitte la ligne, et y laisse une flaque d’huile.
qm-say-plain =
  .a = { $car } gagne une longueur.
  .b = { $car } double un tracteur.
  .c = { $car } garde le pied au plancher.
  .d = { $car } avance, dans un parfum d’embrayage.
  .e = { $car } passe la vitesse supérieure.
  .f = { $car } n’écoute pas Bison futé.
  .g = { $car } progresse dans un bruit de casserole.
  .h = { $car } perd un enjoliveur, et gagne en légèreté.
  .i = { $car } laisse un peu de gomme.
  .j = { $car } fera le plein plus tard.
  .k = { $car } s’accroche.
  .l = { $car } monte le son de l’autoradio.
  .m = { $car } trouve un cheval de plus sous le capot.
  .n = { $car } suit son petit bonhomme de chemin.
  .o = { $car } a le clignotant allumé depuis le départ.
  .p = { $car } fait un bruit qui va coûter cher.
  .q = { $car } oublie son contrôle technique, et fonce.
qm-say-level =
  .a = { $car } revient à hauteur !
  .b = { $car } rejoint la tête, et salue poliment.
  .c = { $car } est au coude à coude pour la tête !
  .d = { $car } est à hauteur, et regarde droit devant.
  .e = { $car } recolle à la tête !
qm-say-lead =
  .a = { $car } déboule en tête !
  .b = { $car } mène d’un capot !
  .c = { $car } prend la tête sans clignotant !
  .d = { $car } mène, le coude à la portière.
  .e = { $car } est en tête, et n’en revient pas.
  .f = { $car } passe devant, le coffre ouvert.
  .g = { $car } prend les commandes !
qm-say-last =
  .a = { $car } est à un pas de la ligne !
  .b = { $car } met le champagne au frais !
  .c = Plus qu’un pas pour { $car } !
  .d = { $car } est à un pas, et répète son discours !
  .e = { $car } peut compter les carreaux du drapeau !
qm-say-roll-pays = { $name } fait { $sum } et paie { $amount }.
qm-say-brian-moves =
  .a = Brian avance en douce.
  .b = Brian sifflote, l’air de rien.
  .c = Brian est un pilote tout à fait normal. Affirmatif.
  .d = Brian parle à sa manche.
  .e = Brian planque son képi.
qm-say-roll-wins = { $name } fait { $sum }, et c’est plié !
qm-say-wins = { $car } gagne !
qm-say-collect = { $count ->
    [1] { $names } empoche { $amount }.
   *[other] { $names } empochent { $amount } par personne.
  }
qm-say-unclaimed = Personne n’encaisse, et le pot reste en jeu.
qm-say-brian-wins = Brian gagne, sort sa plaque, et le pot reste en jeu.
qm-say-off = { $reason ->
    [host] L’hôte agite le drapeau rouge. La course est annulée, et le pot reste en jeu.
   *[no_cards] Plus personne n’a de carte. La course est annulée, et le pot reste en jeu.
  }
qm-say-offer = { $from } propose à { $to } { $give } contre { $take }.
qm-say-offer-loan = { $from } propose de prêter { $give } à { $to }.
qm-say-deal = Marché conclu ! { $to } reçoit { $give }, et { $from } reçoit { $take }.
qm-say-loan = { $from } prête { $give } à { $to }. Quel fair-play.
qm-say-declined =
  .a = { $to } regarde sous le capot, et dit non à { $from }.
  .b = { $to } éclate de rire : { $from } peut remballer son offre.
  .c = { $to } répond à { $from } : non merci.
qm-say-lapsed = L’offre faite par { $from } à { $to } expire.
qm-say-withdrawn = L’offre faite par { $from } à { $to } est retirée.
qm-say-lemon = { $count ->
   *[other] Une épave ! { $from } sort { $cards } de la défausse pour { $to }, et empoche 1.
  }
qm-say-bump = { $strike ->
    [1] { $name } cogne la table : alcootest, et 2 au pot.
    [2] { $name } cogne encore la table, et paie 2 de frais d’avocat à tout le monde.
   *[3] { $name } cogne la table une troisième fois, et perd permis et cartes.
  }
qm-say-undone = { $count ->
   *[other] Les commissaires annulent le dernier lancer, et avec lui { $dealings }.
  }
qm-say-flat = Crevaison ! { $name } a fait tomber les dés. Attrape-les !
qm-say-towed = { $name } remorque les dés pour 1, et devient As du dépannage.
qm-say-no-tow = Pas de dépanneuse en vue. { $name } ramasse les dés, sans frais.

qm-result = Résultat
qm-you-win = Tu gagnes { $amount } !
qm-stays = reste dans le pot
qm-unpaid-brian = La police ne garde pas ses gains.
qm-unpaid-paul = Paul avait la carte.
qm-unpaid = Personne n’encaisse.
qm-pot-kept = Le pot garde { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  } pour la prochaine course.
qm-pot-pauls = Paul garde le pot de { $amount }.
qm-uncounted = Cette course ne compte pas : il y en aura une de plus.
qm-own-place = { $way ->
    [up] Tu es au { $place } rang sur { $count } ce soir, avec { $amount } de gain.
    [down] Tu es au { $place } rang sur { $count } ce soir, avec { $amount } de perte.
   *[even] Tu es au { $place } rang sur { $count } ce soir, à l’équilibre.
  }
qm-tonight = Net de la soirée

qm-purses = Soldes, course par course
qm-col-driver = Pilote
qm-col-purse = Solde
qm-col-stake = Capital
qm-col-borrowed = Emprunt
qm-col-net = Net
qm-paul-leaves = Paul s’évapore avec le reste du pot : { $amount ->
    [one] { $amount } schmorter
   *[other] { $amount } schmorters
  }.
qm-awards = Trophées
qm-award-best_trade = Bosse du commerce
qm-for-best_trade = Plus gros gain en une course avec des cartes échangées : { $value }
qm-award-most_tickets = Pied de plomb
qm-for-most_tickets = Le plus de PV : { $value }
qm-award-biggest_win = Gros lot
qm-for-biggest_win = Plus gros gain en une course : { $value }
qm-award-most_loans = Cœur sur la main
qm-for-most_loans = Le plus de cartes prêtées : { $value }
qm-award-most_tricks = Gueule d’ange
qm-for-most_tricks = Le plus d’épaves vendues : { $value }
qm-award-most_tows = SOS Dépannage
qm-for-most_tows = Le plus de dés secourus : { $value }
qm-award-most_borrowed = Coqueluche de la banque
qm-for-most_borrowed = Le plus de schmorters empruntés : { $value }

qm-chart-odds = Chances de chaque voiture
qm-chart-steps = Progression de chaque voiture
qm-chart-moves = Coups
qm-chart-early = Rien à calculer encore

qm-board = Plateau
qm-board-sprint = Sprint
qm-board-street = Ville
qm-board-marathon = Marathon
qm-board-classic = Classique
qm-board-custom = Perso
qm-about-sprint = Court et nerveux.
qm-about-street = Le plateau de tous les jours.
qm-about-marathon = Le plus long, et le plus équitable.
qm-about-classic = Le vieux plateau en bois, où 2 et 12 gagnent bien trop souvent.
qm-about-custom = Règle chaque voie pour copier ton plateau.
qm-board-tag = Plateau { $board }
qm-fairness = { $verdict ->
    [fair] Équitable
    [uneven] Inégal
   *[lopsided] Bancal
  } : la meilleure voie gagne { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } fois plus souvent que la pire.
qm-hopeless = Bancal : certaines voies n’ont presque aucune chance.
qm-rolls = Environ { $count ->
    [one] { $count } lancer
   *[other] { $count } lancers
  } par course.
qm-plan-lane = Voiture { $lane } : { $steps ->
   *[other] { $steps } pas
  }, { $percent } de chances
qm-lane = Voie { $lane }
qm-to-win = { $percent } de chances
qm-print = Imprimer ce plateau
qm-house-rules = Règles maison
qm-rule-brian = Brian, le flic infiltré
qm-rule-dealer = Le vendeur d’occasions
qm-rule-dwi = Alcootest
qm-rule-tow_truck = La dépanneuse
qm-about-brian = Le deuxième chauffard court quand même. S’il gagne, le pot reste en jeu.
qm-about-dealer = Propose une carte défaussée. Qui se fait avoir te paie 1.
qm-about-dwi = Cogne la table : amende, puis frais d’avocat, puis adieu le permis.
qm-about-tow_truck = Des dés par terre ! Qui les attrape d’abord gagne 1.
qm-bumps = Chocs
qm-flats = Crevaisons
qm-mishap-hint = Leur fréquence au hasard. L’hôte peut toujours en signaler.
qm-one-in = 1 sur { $odds }
qm-never = Jamais
qm-dice-kind = Dés
qm-dice-hint = Avec de vrais dés, tu lances et tu saisis les faces. L’appli sert de plateau et de banque.
qm-screen-dice = À l’écran
qm-odds = Chances en direct
qm-odds-hint = Affiche les chances exactes de chaque voiture.
qm-paul = Paul, le Pilote fantôme
qm-paul-hint = Il reçoit des cartes, et ses gains restent dans le pot. À deux, il est toujours là.
qm-pause = Pause échanges
qm-pause-hint = Après la donne, avant de connaître les chauffards.
qm-seconds = { $seconds } s
qm-no-pause = Sans
qm-stake = Capital
qm-stake-hint = Les schmorters de départ de chaque pilote : { $moneys }.
qm-stake-late = Capital des retardataires
qm-stake-late-hint = Qui a déjà couru ce soir garde son solde. Ce capital vaudra pour tout le monde à la prochaine soirée.
qm-starter = Qui commence
qm-starter-next = Ensuite : { $name }
qm-starter-draw = Au hasard
qm-gimmick =
  .a = Qui a embouti quelque chose en marche arrière en dernier ?
  .b = Qui a pris le dernier PV de stationnement ?
  .c = Qui a la voiture la plus sale ?
  .d = Qui a connu la dernière panne sèche ?
  .e = Qui a passé le permis le plus de fois ?
  .f = Qui a perdu sa voiture dans un parking en dernier ?
  .g = Qui a le plus de bazar dans la boîte à gants ?
  .h = Qui a perdu la dernière dispute avec son GPS ?
