feed-title = Depuis la cabine
feed-empty = La cabine ouvre l’œil.
told-arrival =
  .a = { $who } se présente sur la grille.
  .b = { $who } arrive, le capot à peine fumant.
  .c = { $who } débarque, et a même mis son clignotant.
told-queued = { $who } fait la queue pour une place.
told-late = { $who } est là, et courra la prochaine fois.
told-seated = { $who } prend une place libre.
told-next-drivers = { $count ->
   *[other] Bientôt au volant : { $drivers }.
  }
told-kicked = Drapeau noir pour { $who }.
told-left = { $who } prend la sortie.
told-back = { $who } est de retour.
told-back-queued = { $who } est de retour, et rejoint la file.
told-renamed = { $before } s’appelle désormais { $name }.
told-host = { $who } devient l’hôte.
told-locked = Le salon est verrouillé.
told-unlocked = Le salon est rouvert.
told-paused = Voiture de sécurité : chronos et bots sont en pause.
told-resumed = La voiture de sécurité rentre. C’est reparti.
told-stand-in = Un bot prend le volant pour { $who }.
told-stand-in-over = { $who } reprend le volant.
told-auto-roll = { $who } enclenche le régulateur.
told-auto-roll-over = { $who } coupe le régulateur.
told-pass = { $by } crée un lien vers la place où joue { $who }.
told-pass-used = { $who } monte à bord sur un autre appareil.
told-handed-back = { $by } laisse { $who } revenir sur un nouvel appareil.
told-taken-back = { $who } retrouve sa place sur son ancien appareil.
told-chat = { $who } : { $text }
told-game = À suivre : { $title }.
told-undone = Les commissaires annulent le dernier lancer.
told-host-played = L’hôte a joué ce coup pour { $who }.
told-clock-played = Le chrono a joué pour { $who }.
told-evening-won = { $count ->
   *[other] La soirée revient à { $winners }.
  }
told-evening-over = La soirée est finie.

trouble-stalled = Le serveur ne peut pas prendre ton coup pour l’instant. Il passera dès que possible.
trouble-offline = Arrêt aux stands : reconnexion…
trouble-blocked = Le serveur répond, mais pas sa connexion en direct. Un proxy bloque sans doute les WebSockets : préviens qui gère ce serveur.
trouble-gone = Ce salon est parti à la fourrière.
trouble-start-another = En créer un autre
trouble-reload = Recharger

warming-up = Le moteur chauffe
stands-label = Les tribunes

progress-lobby = Paddock
progress-finished = Terminé
race-name = Course { $race }
race-name-evening = Course { $race } de la soirée { $evening }
progress-race-of = Course { $race }/{ $races }
progress-raced = { $count ->
    [one] { $count } courue
   *[other] { $count } courues
  }
progress-raced-of = { $count ->
    [one] { $count }/{ $races } courue
   *[other] { $count }/{ $races } courues
  }

time-left = Temps restant
time-left-minutes = { $minutes }m

badge-host = hôte
badge-bot = { $level ->
    [easy] bot facile
    [hard] bot difficile
   *[normal] bot
  }
badge-sits-out = anime
badge-left = a quitté
badge-away = ailleurs
badge-stand-in = intérim
badge-waiting = en attente
badge-auto-roll = dés auto
seat-yours = (toi)
seat-here = (ici)
seat-away = Ailleurs :

primer-title = Comment jouer
podium = Podium
options = Options
next-race = Course suivante
final-standings = Classement final
next-race-soon = Prochaine course imminente
waiting-for-any-host = Qui prend une place devient l’hôte
waiting-for-host = { $host } va lancer la course
end-evening = Finir la soirée
end-evening-short = Finir
end-evening-sure = Finir la soirée ?
end-evening-final = Le classement devient définitif.
end-evening-calls-off = Cette course est annulée, et le classement devient définitif.

replaced = { $game ->
    [quarter-mile] Ton plateau a été remplacé.
    [loop-race] Ton circuit a été remplacé.
   *[other] Ton réglage a été remplacé.
  }
replaced-how = Le bouton Défaire le rétablit.
replaced-undo = { $game ->
    [quarter-mile] Rétablit ton plateau.
    [loop-race] Rétablit ton circuit.
   *[other] Rétablit ton réglage.
  }

chart-start = Départ
chart-off = Ann.
chart-summary = { $title }. À la fin : { $values }.

fair-check-dice = Vérifier les dés
fair-check-draw = Vérifier le tirage

bets-open = À vos paris
bets-first = La course part à la clôture des paris.
