rename-new = Nouveau nom
rename-hint = Les résultats passés et les replays changent de nom aussi.
rename-taken = Le nom { $typed } est pris : ce sera { $name }.

leave-title = { $who } : libérer la place ?
leave-shared = Cette place est aussi sur un autre appareil, et peut y rester.
leave-here = Quitter sur cet appareil seul
leave-or-everywhere = Ou libère-la sur tous les appareils.
leave-host-keeps = La place reste sur l’ancien appareil de l’hôte.
leave-bot-drives = Un bot pilote jusqu’à la fin de cette course.
leave-unlocks = Il ne reste que toi : le salon se déverrouille.
leave-locked = Le salon est verrouillé : impossible de revenir tant que l’hôte ne le rouvre pas.
leave-score-kept = Reviens ce soir sur cet appareil, s’il reste de la place, et tu retrouveras ton score.
leave-join-again = Tu peux revenir tant qu’il reste de la place.
leave-yes = Quitter
leave-yes-all = Quitter partout
leave-carries-on = La place reste occupée, sur l’autre appareil.

former-looking = On cherche ta place
former-left = Tu as quitté ce salon
former-kicked = L’hôte t’a fait sortir de ce salon
former-revoked = Cette place est revenue à son ancien appareil
former-can-watch = Tu peux encore regarder.
former-score = Ton score de ce soir t’attend. Sous un autre nom, il repart de zéro.
former-back = Revenir : { $who }
former-new-seat = Prendre une autre place

claim-title = C’est toi ?
claim-how = Si tu as joué ici sur un autre appareil, tu peux récupérer ta place.
claim-not-away = Cette place est de nouveau occupée.
claim-me = C’est moi
claim-me-label = C’est moi : { $who }
claim-new = Prendre une nouvelle place
claim-asking = On demande à la table
claim-ask = { $count ->
   *[other] Demande à { $names } de toucher Oui. Ce nombre s’affiche aussi de leur côté.
  }
claim-nobody = Il faut l’hôte, ou quelqu’un qui a couru contre { $who }, et ni l’un ni l’autre n’est encore là.
claim-nobody-host = C’est la place de l’hôte. Il faut quelqu’un qui a couru contre { $who } et qui n’assure pas l’intérim, et personne de tel n’est encore là.
claim-turned-down = La réponse est non.
claim-lapsed = Cette demande a expiré : personne n’a répondu, ou la place est de nouveau occupée.
claim-granted = Tu as retrouvé ta place.

vouch-question = Est-ce { $who } sur un nouvel appareil ? Son écran affiche { $number }.
vouch-covered = Quelqu’un réclame la place où joue { $who }. Ferme ceci pour répondre.
vouch-yes = Oui
vouch-no = Non
vouch-enough = On ne te le redemandera pas avant que tu recharges la page.

handover-question = { $whose ->
    [theirs] { $by } a ouvert à un autre appareil la place où joue { $who }. C’était toi ?
   *[yours] { $by } a ouvert ta place à un autre appareil. C’était toi ?
  }
handover-me = C’était moi
handover-undo = La reprendre
handover-undone = La place n’est de nouveau qu’à toi.
