### Français : tutoiement, apostrophe courbe, espace insécable avant ? ! : ; et dans les guillemets.
### On ne connaît le genre de personne : « pilote », « fan », « l’hôte », « sans issue », « en 1re position », aucun accord.
### Un nom ne s’élide pas : éviter « de » et « que » devant un paramètre. Zéro est au singulier.
###
### Glossaire
### Jeux : Quarter Mile = Quart de mile ; Loop Race = Tour de piste ; daily puzzle = défi du jour.
### Salon : room = salon ; lobby = paddock ; host = hôte ; seat = place ; place, rank = position, rang ; queue = file ;
###   evening = soirée ; standings = classement ; driver = pilote ; replay = replay ; log = journal ; draw = tirage ;
###   race caller = speaker ; the tower = la cabine ; ruling = arbitrage ; call off = annuler ; tap = toucher.
### Public : race night = soirée derby ; stands = tribunes ; pick = prono ; bet = pari ; stake = mise ; pool = cagnotte ;
###   runner = partant.
### Clubs : owner = propriétaire ; steward = bras droit ; member = membre ; season = saison ; stand-in = intérim ;
###   table = classement ; sit out = être sur le banc ; strike out = rayer.
### Boutons : Cancel = Annuler ; Undo = Défaire, car ils se côtoient.
### Tour de piste : field = circuit ; row = rangée ; lane = voie ; spot = case ; step = pas ; move = coup ; lap = tour ;
###   turn (un coup par voiture) = manche ; the line = la ligne ; grid = grille ; pit = stands ; box in = enfermer ;
###   boxed in = enfermée (une voiture), sans issue (une personne) ; block = obstacle ; barrier = barrière ; cone = cône ;
###   barrel = tonneau ; take back = reprendre un coup.
### Quart de mile : board = plateau ; strip = piste ; pot = pot ; purse = solde ; stake = capital ; Money = Pognon ;
###   roll = lancer ; deal = donne ; speeder = chauffard ; ticket = PV ; fine = amende ; trade = échange ; loan = prêt ;
###   Ready = C’est bon ; lemon = épave ; DWI = alcootest ; bump = choc ; strike = infraction ; flat tire = crevaison ;
###   Tow Truck Driver = As du dépannage ; Ghost Racer = Pilote fantôme ; odds = chances.
###   Le nom d’une carte porte son article : « le 7 de cœur », « la dame de pique ».

language-name = Français
language-direction = ltr
language-locale = fr
