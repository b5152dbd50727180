preview-site = Deux jeux de course sur plateau. Partage un lien et défie ta bande ce soir.
preview-room-title = { $title } sur Schmorter Speedway
preview-room = On t’invite. Ouvre le lien, tape un nom, fonce.
preview-tv = Le plateau sur grand écran. Scanne le carré pour participer.
preview-replay = Revois comment la course s’est gagnée, coup par coup.

page-play = Jouer
page-rewinding = On rembobine
page-print-title = Imprimer un plateau
page-print-intro = Une feuille, quelques pièces ou petites voitures, et une table de cuisine.

page-needs-script = Cette page a besoin de JavaScript.
too-old-title = Ce navigateur est trop vieux pour courir
too-old-update = Mets-le à jour, ou ouvre le lien sur un autre appareil. Il faut Chrome ou Edge 108, Firefox 121, ou Safari sur iOS 16.
too-old-tv = Si c’est une TV, ouvre le lien sur un ordinateur ou un téléphone, puis diffuse son écran ou branche-le.

error-headline = { $status ->
    [404] Fausse route
    [410] À la fourrière
    [429] Excès de vitesse
    [503] Arrêt aux stands
   *[other] Route barrée
  }
error-again = Réessayer
error-home = Retour au départ
error-number = Erreur { $status } :
