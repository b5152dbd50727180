home-eyebrow = Deux jeux de course pour tes soirées jeux
home-tagline = Partage un lien et défie ta bande ce soir.
home-to-code = Un code ?

home-game = Jeu
home-game-facts = { $game ->
    [quarter-mile] Des dés, des cartes, un pot, 2 à 12 pilotes
    [loop-race] Sans dés, qui mène avance le moins, 2 à 12 voitures
   *[other] Un jeu de course sur plateau
  }
home-choose = Choisir
home-selected = Choisi

home-name = Ton nom
home-password = Mot de passe
home-start = Créer un salon
home-bots = Essayer contre des bots
home-puzzle = Défi du jour
home-rookie = Novice
home-code = Tu as un code ?
home-join = Entrer
home-tv = TV
home-tv-label = Ouvrir la TV
home-no-code = Tape les six lettres affichées chez ton hôte.
home-recent = Tes salons récents
home-forget = Oublier { $code }
home-print = Imprimer un plateau
