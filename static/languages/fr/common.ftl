game-title = { $game ->
    [quarter-mile] Quart de mile
    [loop-race] Tour de piste
   *[other] { $game }
  }
game-blurb = { $game ->
    [quarter-mile] Onze voitures courent aux dés. Tu as la carte gagnante ? À toi le pot.
    [loop-race] Pas de dés. Qui mène avance le moins, et tout l’art est de bloquer.
   *[other] Un jeu de course sur plateau.
  }
game-rules = { $title } : les règles

# S’accorde avec « rang » ou « choix », pas avec la personne.
place = { ORDINAL($place) ->
    [one] { $place }er
   *[other] { $place }e
  }
two-sentences = { $first } { $second }
list-comma = { ", " }
you = Toi
someone = Quelqu’un

close = Fermer
cancel = Annuler
done = Terminé
undo = Défaire
got-it = Compris
step-less = { $label } : moins
step-more = { $label } : plus

unreachable = Le circuit ne répond pas. Vérifie ta connexion et réessaie.
signed-out = Ta session a expiré. Recharge pour te reconnecter ; tu gardes ta place.
tapping-blindly = Lève le pied. Attends un instant, puis touche.
part-missing = Un bout de la page s’est perdu en route. Recharge-la ; tu gardes ta place.
language-picker = Langue
language-missing = Cette langue n’est pas arrivée. Vérifie ta connexion et réessaie.

share-link = Lien
share-qr = QR code du lien
share-copy = Copier le lien
share-copied = Lien copié.
share-by-hand = Le lien est sélectionné : copie-le à la main.
