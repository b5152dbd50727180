page-tv-title = Sur grand écran à Schmorter Speedway
page-tv-rail = Participer
page-replay-title = Un replay sur Schmorter Speedway
page-replay-controls = Commandes
page-replay-side = Courbes et outils
