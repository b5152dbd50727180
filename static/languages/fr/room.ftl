home-link = Accueil de Schmorter Speedway
top-room = Salon
rules = Règles
menu = Menu
mute = Couper le son
unmute = Activer le son
crowd-count = { $count ->
   *[other] { $count } en tribune
  }
notices = Annonces

attention = { $call ->
    [theirs] À { $who } de jouer
    [seat] Tu as une place
   *[yours] À toi de jouer
  }
attention-said = { $call ->
    [theirs] À { $who } de jouer.
    [seat] Tu as une place.
   *[yours] À toi de jouer.
  }

join-invites = { $host } t’invite à courir
join-drivers = { $count ->
    [one] { $count } pilote
   *[other] { $count } pilotes
  } dans le salon { $code }
join-locked = L’hôte a verrouillé ce salon. Tu peux quand même regarder.
join-full = Toutes les places sont prises. Tu peux quand même regarder.
join-full-queue = Toutes les places sont prises. Entre dans la file pour avoir la prochaine.
join-racing = La course est lancée. Entre, et tu seras de la suivante.
join-your-name = Ton nom
join-their-name = Son nom
join = Entrer
join-add = Ajouter
join-watch = Regarder
join-have-seat = J’ai déjà une place
take-seat = Prendre place
add-player = Ajouter quelqu’un ici
numbered = Quelqu’un ici a un nom comme { $typed } : tu seras { $name }.
numbered-ghost = Ce nom est celui du Pilote fantôme : tu seras { $name }.
numbered-keep = Garder ce nom
numbered-change = Changer

lobby-tonight = La course du soir
lobby-set-up = Réglages de l’hôte
lobby-all-options = Tout régler
lobby-open-seat = Place libre
lobby-start = Départ
lobby-needs-two = { $way ->
    [crowd] Il faut être deux : invite le public, ou ajoute un bot.
    [here] Il faut être deux : ajoute quelqu’un ici, ou un bot.
   *[friend] Il faut être deux : invite quelqu’un, ou ajoute un bot.
  }
show-on-tv = Voir sur une TV
switch-game = Passer à { $title }
switch-game-sure = Passer à { $title } ?
switch-game-final = Ce classement devient définitif. Tout le monde garde sa place.
switch-game-yes = Changer
play-again = Rejouer
host-picks-next = { $host } choisit la suite
last-result = Dernier résultat
last-standings = Dernier classement final

invite-label = Invitation
invite-friends = Inviter du monde
invite-code = Code du salon
invite-how = On scanne le carré, ou on tape le code.
invite-local = Ce lien ne s’ouvre que sur cet ordinateur.
invite-local-how = Les téléphones n’ont pas accès à cette adresse. Pour jouer sur ton Wi-Fi, lance le serveur avec { $lan } ; derrière un proxy, donne-lui { $url }.
invite-locked = Le salon est verrouillé : qui arrive ne peut que regarder.

roster-title = La grille
roster-tally = { $taken }/{ $seats }
players = Pilotes
queue = File
roster-add-bot = Ajouter bot
roster-remove = Retirer { $who }
roster-seat = Place : { $who }
roster-look = Couleur et pion : { $who }
bot-title = Ajouter un bot
bot-easy = Facile
bot-easy-hint = Encore en conduite accompagnée.
bot-normal = Normal
bot-normal-hint = Connaît la route, et joue sans ruser.
bot-hard = Difficile
bot-hard-hint = Voit loin, et ne fait pas de cadeau.

garage = Couleur et pion
garage-colour = Couleur
garage-piece = Pion
colour-name = { $colour ->
    [1] Ciel
    [2] Orange
    [3] Vert
    [4] Rose
    [5] Sable
    [6] Bleu
    [7] Ambre
    [8] Violet
    [9] Anis
    [10] Cassis
    [11] Givre
   *[12] Argent
  }
piece-name = { $piece ->
    [coin] Pièce
    [eraser] Gomme
    [toy] Canard
   *[car] Bolide
  }

presets = Formules
preset-friends = Entre amis
preset-friends-hint = Un téléphone par personne, quatre courses, et un chrono qui joue pour qui traîne.
preset-family = Famille
preset-family-hint = Un appareil qu’on se passe, une course courte, et pas de chrono.
preset-night = Soirée derby
preset-night-hint = Pour une foule et un grand écran. On parie de l’argent fictif, et on pilote à tour de rôle.
preset-pub = Bar
preset-pub-hint = Tu animes sur une TV sans jouer. Le public fait la queue pour les places.
preset-own = { $races ->
    [0] Ta formule : courses à volonté, { $time } par coup.
    [one] Ta formule : { $races } course, { $time } par coup.
   *[other] Ta formule : { $races } courses, { $time } par coup.
  }
preset-own-no-clock = { $races ->
    [0] Ta formule : courses à volonté, sans chrono.
    [one] Ta formule : { $races } course, sans chrono.
   *[other] Ta formule : { $races } courses, sans chrono.
  }
option-seconds = { $seconds } s
option-minutes = { $minutes } min
option-no-clock = Sans
option-any-races = Libre
option-evening = La soirée
option-clock = Chrono
option-clock-hint = À zéro, ton coup est joué pour toi.
option-pace = Pause des bots
option-pace-hint = Le temps que met un bot à jouer.
option-chat-hint = Les pilotes peuvent écrire au salon.
option-races = Courses
option-races-hint = Ensuite, c’est le classement final.
option-races-extra = Une course sans gain ne compte pas.
option-seats = Places
option-seats-hint = Les autres regardent.
option-queue-hint = Le public attend les places qui se libèrent.
option-host-plays = L’hôte joue
option-host-plays-hint = Sinon, l’hôte ne fait qu’animer, et personne ne prend son rôle.
option-one-device = Un seul appareil
option-one-device-hint = Tout le monde joue sur l’écran de l’hôte.
options-later = Le reste se change entre deux courses.

menu-title = Salon { $code }
menu-players-watched = { $count ->
   *[other] Pilotes, { $count } en tribune
  }
menu-read-board = Lire le plateau
menu-board = Le plateau
menu-nothing-told = Rien pour l’instant.
menu-replays = Replays
menu-results = Résultats
menu-make-club = En faire un club
menu-home = Accueil
menu-host = Hôte
menu-play-for = Jouer ce coup pour { $who }
menu-play-for-someone = Jouer ce coup pour quelqu’un
menu-pause = Pause
resume = Reprendre
menu-lock = Verrouiller
menu-unlock = Déverrouiller
menu-sound = Son
menu-caller = Speaker
menu-caller-hint = Commente à voix haute.
menu-glue = Coller les roues
menu-glue-hint = Pas d’animation sur cet écran.
rules-fetching = On cherche le règlement…
rules-missing = Le règlement n’est pas arrivé. Vérifie ta connexion et rouvre-le.

seat-rename = Changer de nom
seat-move = Changer d’appareil
seat-move-how = Ouvre ce lien sur l’autre appareil. Il ne sert qu’une fois ; qui l’ouvre prend cette place.
seat-leave = Quitter le salon
seat-leave-queue = Quitter la file
seat-roll-for-me = Lancer pour moi
seat-roll-for = Lancer pour { $who }
seat-roll-hint = Les dés se lancent seuls. Tu échanges et tu regardes.
seat-stand-in = Laisser le volant à un bot
seat-hand-back = Rendre une place perdue
seat-hand-back-title = Rendre la place
seat-hand-back-how = Ne donne ce lien qu’à { $who }. Il ne sert qu’une fois ; qui l’ouvre prend cette place.
seat-make-host = Nommer hôte
seat-make-host-sure = Nommer { $who } hôte ?
seat-swap = Ici, l’hôte ne court pas. { $who } te cède donc le volant.
seat-swap-next = Ici, l’hôte ne court pas. { $who } te cède donc le volant dès la prochaine course.
seat-swap-yes = Permuter
seat-host-moved = { $who } est sur un nouvel appareil, où le rôle d’hôte ne suit pas tout seul.
seat-host-away = { $who } est l’hôte. Tu assures l’intérim jusqu’à son retour.
seat-remove = Retirer du salon
seat-remove-sure = Retirer { $who } ?
seat-remove-means = Cette personne perd sa place, mais peut regarder. Pour l’empêcher de revenir, verrouille le salon.
seat-remove-yes = Retirer

news-renamed = { $whose ->
    [theirs] Sur décision de l’hôte, { $who } s’appelle désormais { $name }.
   *[yours] L’hôte a changé ton nom en { $name }.
  }
news-kicked = { $whose ->
    [theirs] L’hôte a retiré sa place à { $who }.
   *[yours] L’hôte t’a retiré ta place.
  }
news-given-up = { $whose ->
    [theirs] Un autre appareil a libéré la place où jouait { $who }.
   *[yours] Un autre appareil a libéré ta place.
  }
news-stand-in = { $whose ->
    [theirs] Un bot pilote pour { $who }.
   *[yours] Un bot pilote pour toi.
  }
news-seat-gone = Tu n’as plus de place ici.
news-seated = { $race ->
    [this] Une place s’est libérée ! Tu es de cette course.
   *[next] Une place s’est libérée ! Tu es de la prochaine course.
  }
news-seated-clock = Une place s’est libérée ! Tu es de { $race ->
    [this] cette course
   *[next] la prochaine course
  }, avec { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  } par coup.

strip-watching = { $others ->
    [0] Tu regardes
    [one] Tu regardes, avec { $others } autre
   *[other] Tu regardes, avec { $others } autres
  }
strip-queue-up = En file
strip-lost-seat = Place perdue ?
strip-queued = Tu es { ORDINAL($place) ->
    [one] en tête de
   *[other] { $place }e dans
  } la file d’attente
strip-running = Tu animes le salon
strip-next-race = Tu joues à la prochaine course
strip-turn = À { $who } de jouer
strip-playing-as = Tu joues { $who }
strip-switch = Changer
strip-switch-title = Qui a l’appareil ?
strip-back = Me revoilà
strip-paused = Pause : chronos et bots attendent.
strip-away = { $who } n’est pas là.
strip-play-for = Jouer ce coup
strip-send-bot = Mettre un bot

chat = Chat
chat-unread = Chat, { $count ->
    [one] { $count } non lu
   *[other] { $count } non lus
  }
chat-messages = Messages
chat-message = Message
chat-send = Envoyer
chat-empty = Silence radio pour l’instant.
chat-earlier = Messages précédents
chat-off = L’hôte a coupé le chat.
chat-needs-seat = Prends une place pour discuter.
chat-queueing = Tu pourras discuter quand tu auras une place.
