refused-no-race = Aucune course en cours. C’est l’hôte qui les lance.
refused-text-far-too-long = Ce texte est beaucoup trop long.
refused-stale-turn = Ce coup a déjà été joué.
refused-not-host = C’est réservé à l’hôte.
refused-not-seated = C’est réservé aux pilotes. Tu auras une place dès qu’il s’en libère une.
refused-nothing-to-play = Le serveur n’a aucun coup à jouer pour l’instant.
refused-race-under-way = Il faut attendre la fin de cette course.
refused-evening-over = Cette soirée est finie. Lance une nouvelle partie pour courir encore.
refused-race-already-run = La course { $run } a déjà eu lieu. Choisis { $least } ou plus, ou termine la soirée.
refused-too-few-players = Il faut être deux pour courir. Invite quelqu’un, ou ajoute un bot.
refused-starter-outside = Pour commencer, il faut être dans la course.
refused-evening-not-begun = La soirée n’a pas encore commencé.
refused-undo-too-late = Seul un lancer saisi s’annule, et avant qu’il ne se passe autre chose.
refused-seat-in-use = { $name } est là en ce moment. Utilise « Changer d’appareil » sur son écran.
refused-not-voucher = C’est à quelqu’un d’autre de dire si c’est bien { $name }.
refused-no-handover = Cette place n’est passée à aucun nouvel appareil ce soir.
refused-unknown-seat = Personne n’a cette place. Elle a peut-être déjà été libérée.
refused-bad-seat = { $name } est un bot, et c’est réservé aux humains.
refused-no-other-host = Personne d’autre n’est là pour être hôte.
refused-host-only-away = { $name } est l’hôte, et ne fait que s’absenter. Personne d’autre ne touche à sa place.
refused-never-left = Tu n’as jamais quitté le salon : la place est à toi.
refused-nothing-to-pause = Il n’y a pas de course à mettre en pause.
refused-chat-off = L’hôte a coupé le chat.
refused-bad-text = Écris d’abord quelque chose.
refused-bad-name = Tape un nom, que les autres sachent qui les double.
refused-same-name = Le nom resterait { $name }. Essaies-en un que personne n’a ici.
refused-rename-not-host = Renommer quelqu’un d’autre est réservé à l’hôte.
refused-unknown-fan = Personne en tribune n’a cet identifiant.
refused-bad-pass = Ce lien a été utilisé ou remplacé. Demandes-en un autre.
refused-room-full = Les { $seats } places sont prises. Tu peux quand même regarder.
refused-room-locked = L’hôte a verrouillé ce salon. Tu peux quand même regarder.
refused-seat-gone = Cette place n’existe plus. Reviens pour en avoir une autre.
refused-too-few-seats = Il n’y aurait plus assez de places pour les { $players } pilotes ici.
refused-kick-self = Tu ne peux pas t’exclure toi-même. Quitte plutôt le salon.
refused-link-not-host = Créer un lien vers la place d’autrui est réservé à l’hôte.
refused-colour-taken = { $name } a déjà cette couleur. Choisis-en une autre.
refused-undo-changed = Quelque chose vient de changer de main, et serait annulé aussi. Regarde encore.
refused-name-too-long = Ce nom est trop long : { $most } caractères au plus.
refused-line-too-long = Ce message est trop long : { $most } caractères au plus.
refused-bad-option = L’option « { $option } » ne peut pas prendre cette valeur.
refused-option-range = L’option « { $option } » doit être un entier de { $low } à { $high }.
refused-option-seconds = L’option « { $option } » doit aller de { $low } à { $high } secondes.
refused-option-text = L’option « { $option } » attend un texte de 1 à { $most } caractères.
refused-nothing-to-undo = Aucun lancer ne peut être annulé pour l’instant.

refused-must-move = Cette voiture a un passage, et une voiture qui peut bouger doit le faire.
refused-bad-spot = La voiture ne peut pas aller là. Choisis une case allumée.
refused-must-place = La course n’a pas commencé. Place d’abord ta voiture sur la grille.
refused-must-restart = Cette voiture est enfermée. Choisis une case d’où refaire le tour.
refused-not-your-move = C’est à { $name } de jouer.
refused-bad-path = Un trajet s’écrit avec F (en avant), I (intérieur) et O (extérieur).
refused-path-length = Ce trajet fait { $length ->
   *[other] { $length } pas
  } ; en { ORDINAL($steps) ->
    [one] { $steps }re
   *[other] { $steps }e
  } position, il en faut { $steps }.
refused-path-past-home = La voiture est arrivée au pas { $step } : le trajet s’arrête là.
refused-path-goes-back = Le pas { $step } revient sur une case où la voiture vient de passer.
refused-path-off-road = Le pas { $step } sort de la route.
refused-path-hits-car = Le pas { $step } percute la voiture { $car }.
refused-path-hits-block = Le pas { $step } percute un obstacle.
refused-team-name = Un nom d’équipe fait de 1 à { $most } caractères.

refused-rule-off = Cette règle maison n’est pas en jeu dans cette course.
refused-before-green-light = Ce n’est possible qu’à partir du feu vert.
refused-bump-outsider = Il faut être dans cette course pour cogner la table.
refused-licence-lost = { $name } n’a plus de permis à perdre.
refused-flat-already = Les dés sont déjà par terre.
refused-nothing-to-grab = Trop tard : les dés sont revenus sur la table.
refused-own-dice = Tu ne peux pas te dépanner toi-même. Si personne ne vient, tu les ramasses sans frais.
refused-still-trading = Personne ne lance avant la fin de la pause échanges.
refused-not-your-turn = C’est { $name } qui a les dés.
refused-flat-tire = Les dés sont par terre. Personne ne lance avant qu’on les ramasse.
refused-bad-dice = Cette table joue avec de vrais dés : saisis les deux faces, de 1 à 6.
refused-faces-unwanted = Dans cette course, le serveur lance les dés : n’indique pas les faces.
refused-pause-over = La pause échanges est finie, mais tu peux encore échanger.
refused-ready-already = Pour toi, c’est déjà bon. Les autres marchandent encore.
refused-unknown-offer = Cette offre ne tient plus.
refused-not-in-race = C’est réservé aux pilotes de cette course.
refused-offer-to-outsider = Fais ton offre à quelqu’un d’autre dans cette course. Paul n’échange jamais.
refused-bad-offer = Une offre doit contenir au moins une carte.
refused-lemon-for-nothing = Une épave ne peut que s’échanger. Demande au moins une carte en retour.
refused-too-many-offers = Tu as { $offers } offres en cours. Retires-en d’abord une.
refused-no-such-card = Une carte s’écrit avec sa valeur et sa couleur, comme 7H, 10S, JD ou QC.
refused-card-twice = Chaque carte ne figure qu’une fois dans une offre.
refused-negative-offer = Une offre ne peut pas contenir moins de zéro schmorter.
refused-not-your-offer = Cette offre s’adresse à quelqu’un d’autre.
refused-offer-of-others = Cette offre concerne deux autres pilotes.
refused-card-not-held = { $name } n’a pas { $rank ->
    [J] le valet
    [Q] la dame
   *[other] le { $rank }
  } de { $suit ->
    [H] cœur
    [S] pique
    [D] carreau
   *[C] trèfle
  }.
refused-cannot-afford = { $name } n’a que { $purse }, et on n’emprunte pas pour échanger.
refused-no-licence = { $name } n’a plus de permis, et ne reçoit aucune carte avant la prochaine donne.

refused-log-full = Le journal de ce salon est plein. Finis la course, puis crée un autre salon.
refused-log-filling = Le journal de ce salon se remplit. Attends quelques secondes, puis réessaie.
refused-unknown-ask = Plus personne ne demande cela.
refused-many-asking = Plusieurs personnes réclament déjà une place. Réessaie dans un instant.
refused-last-device = Aucun autre appareil n’a cette place. Quitte plutôt le salon.
refused-unknown-room = Aucun salon n’a ce code. Vérifie-le auprès de qui te l’a envoyé.
refused-server-full = Ce serveur ne peut plus accueillir de salon. Réessaie plus tard.
refused-unknown-race = Ce salon n’a pas eu de course { $race }.
refused-room-expired = Ce salon est parti à la fourrière pour de bon. Crées-en un autre.
refused-room-damaged = L’enregistrement { $record } du salon { $room } est illisible. Qui gère ce serveur peut le restaurer depuis une sauvegarde.
refused-too-many-tabs = Cette place est ouverte dans { $tabs } onglets. Fermes-en quelques-uns.
refused-stands-full = Les tribunes sont pleines : { $watching } personnes regardent.
refused-picks-closed = Les pronos de cette course sont clos. Tente la suivante.
refused-picks-off = L’hôte a désactivé les pronos.
refused-bad-pick = Ce choix n’est pas dans la course.
refused-picks-full = Cette course ne peut plus recevoir de pronos.
refused-bad-token = Ce n’est pas une place de ce salon. Rejoins-le de nouveau, ou demande un lien à l’hôte.
refused-seat-of-token-gone = La place de ce jeton n’existe plus. Reviens avec un nouveau jeton.
refused-admin-password = Ce n’est pas le mot de passe d’administration.
refused-backup-failed = La sauvegarde a échoué : { $reason }
refused-wrong-password = Il faut le mot de passe pour créer un salon ici. Demande-le à qui gère le serveur.
refused-no-such-file = Ce fichier n’existe pas.
refused-no-files = Ce jeu n’a pas de fichiers à importer.
refused-cross-site = Cela vient d’une page d’un autre site. Derrière un proxy, transmets l’en-tête Host ou définis --public-url.
refused-too-large = Cela dépasse les { $size } Kio permis pour une requête.
refused-not-found = Il n’y a rien à cette adresse.
refused-no-such-game = Ce jeu n’existe pas.
refused-storage-down = Le serveur ne peut rien enregistrer pour l’instant. Réessaie dans un moment.
refused-storage-lost = La base de données du serveur a disparu : rien ne peut être enregistré. Préviens qui le gère.
refused-storage-damaged = La base de données du serveur est endommagée. Préviens qui le gère.
refused-method-not-allowed = Cette adresse n’accepte pas cette méthode.
refused-watching = Tu regardes. Prends une place pour jouer.
refused-too-fast = Trop de requêtes : la limite est de { $limit } en { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }. Attends, puis réessaie.
refused-too-many-sockets = Trop de connexions venant de cette adresse ne se sont pas encore présentées.
refused-server-outdated = Ce serveur est en cours de mise à jour, et un plus récent a repris ce salon. Réessaie.
refused-bad-export = Ce fichier ne peut pas être importé.

refused-bad-command = Le serveur ne comprend pas cette commande.
refused-bad-json = Ce n’est pas du JSON valide.
refused-bad-message = Le serveur ne comprend pas ce message.
refused-bad-request = Cette requête est illisible.
refused-no-hello = La connexion ne s’est pas ouverte à temps. Elle réessaie toute seule.
refused-unknown-command = Ce jeu n’a pas cette commande.
refused-unknown-game = Ce jeu n’existe pas ici.
refused-unknown-option = Ce jeu n’a pas cette option.

refused-bets-open = Les tribunes parient encore. La course part à la clôture des paris.
refused-bets-not-open = Les paris ne sont pas ouverts.
refused-bets-closed = Trop tard : les paris sont clos.
refused-bets-other-race = Les paris ne sont pas ouverts sur cette course.
refused-bad-runner = Ce choix ne figure pas parmi les partants.
refused-bad-stake = Une mise est un nombre entier de schmorters, à partir de 0.
refused-too-much = C’est plus que ce que tu as. Tu peux miser jusqu’à { $purse }.
refused-fans-full = Ce salon a déjà ses { $fans } fans.
refused-not-a-fan = Cette personne n’est pas dans les tribunes de ce salon. Rejoins-les de nouveau.
refused-removed = L’hôte t’a fait sortir de ce salon.
refused-at-door = L’hôte doit encore te laisser entrer.
refused-stands-damaged = Les tribunes du salon { $room } sont illisibles. Préviens qui gère ce serveur.

refused-not-a-club = C’est réservé aux clubs. L’hôte peut nommer ce salon pour en faire un.
refused-club-unnamed = Tape un nom pour le club.
refused-club-full = Ce club a déjà ses { $members } membres. Tu peux quand même regarder.
refused-only-standing-in = C’est réservé à qui dirige le club, pas à l’intérim.
refused-not-owner = Il faut être propriétaire du club pour cela.
refused-owner-held-back = Cette place est sur un nouvel appareil. Confirme-le sur l’ancien, ou attends une semaine.
refused-owner-already = Ce club est déjà à toi.
refused-host-is-here = L’hôte est là. Demande-lui de passer la main.
refused-season-empty = Cette saison n’a pas encore eu de course.
refused-merge-self = Choisis deux membres différents à fusionner.
refused-no-link = Il n’y a pas de lien privé à révoquer.
refused-unknown-season = Cette saison n’a jamais eu lieu ici.
refused-unknown-evening = Cette soirée n’a jamais eu lieu ici.
refused-unknown-member = Personne ici n’a cet identifiant.
