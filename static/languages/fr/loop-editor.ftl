lr-ed-title = Le circuit
lr-ed-canvas = Éditeur de circuit
lr-ed-keys = Le circuit. Les flèches choisissent une case ; Entrée y pose ou en retire un obstacle.
lr-ed-spot = Rangée { $row }, voie { $lane }.
lr-ed-removed = Obstacle retiré.
lr-ed-on-grid = Les voitures partent d’ici. Pose-le plus loin.
lr-ed-fell-off = { $n ->
    [one] { $n } obstacle est tombé
   *[other] { $n } obstacles sont tombés
  } du circuit rétréci.
lr-ed-kinds = Type d’obstacle
lr-ed-tap = Touche une case pour poser un obstacle, un obstacle pour l’ôter.
lr-ed-still = Une barrière ne bouge pas.
lr-ed-forward = Un cône avance d’une rangée après chaque manche.
lr-ed-sweep = Un tonneau roule d’une voie après chaque manche, et fait demi-tour au bord ou s’il est bloqué.
lr-ed-rows = Rangées
lr-ed-rows-hint = La longueur d’un tour.
lr-ed-lanes = Voies
lr-ed-lanes-hint = Moins de voies, plus de blocages.
lr-ed-laps = Tours
lr-ed-laps-hint = Un tour bouclé reste acquis.
lr-ed-direction-hint = Ne change que le dessin.
lr-ed-ready = Circuits tout prêts
lr-ed-ready-hint = Choisis un circuit tout prêt, ou crée le tien.

lr-about-club-circuit = Le classique : une barrière ou deux à mi-parcours, et plus de voies s’il y a plus de voitures.
lr-about-chicane = Extérieur, puis intérieur. En général, le talent paie.
lr-about-needles-eye = Un seul passage, une voiture de large. Maudite pole position.
lr-about-road-works = Les cônes te suivent au pas. Tranquille, peu de tours à refaire.
lr-about-barrel-run = Des tonneaux traversent la route. Attends-toi à recommencer.
lr-about-go-karts = Deux petits tours, et la tête change sans arrêt.
lr-about-grand-prix = Long et large, avec un peu de tout. Taillé pour la foule.

lr-ed-scatter = Semer
lr-ed-clear = Vider
lr-ed-save = Exporter
lr-ed-print = Imprimer
lr-ed-size = Taille et tours
