club-office = Club
club-members = Membres
club-former = Ex-membres
club-owner = proprio
club-steward = bras droit

club-join-about = Un club de course de { $count ->
    [one] { $count } membre
   *[other] { $count } membres
  }, en saison { $season }
club-join-pick = Déjà membre ? Touche ton nom.
club-join-new = Première fois ?
club-join-connected = { $who } est en ligne sur un autre appareil. Ouvres-y le menu et touche « Changer d’appareil ».
club-join-full = La grille est pleine. Rejoins le club, et tu courras dès qu’une place se libère.

club-here = Là ce soir
club-bench = Sur le banc
club-bench-why = { $why ->
    [out] Ne court pas
    [missing] Pas encore là
   *[full] Attend une place
  }
club-sit-out = Au banc
club-deal-in = Inscrire
club-deal-in-who = Inscrire { $who }
club-come-in = M’inscrire
club-start-without = { $more ->
    [0] { $count ->
       *[other] On part sans { $names }.
      }
    [one] On part sans { $names }, et { $more } autre.
   *[other] On part sans { $names }, et { $more } autres.
  }
club-strip-out = Tu es sur le banc.
club-strip-last-race = Tu vas sur le banc après cette course.
club-strip-full = Grille pleine. Tu cours dès qu’une place se libère.
club-told-in = { $who } est sur la grille.
club-told-out = { $who } va sur le banc.

club-link = Mon lien privé
club-link-about = Un lien rien qu’à toi, qui mène à ta place sur n’importe quel téléphone, sans rien demander à personne. Il dure jusqu’à ce que tu le révoques.
club-link-standing = Tu en as déjà un. Il ne peut plus être affiché, et un nouveau le remplace.
club-link-make = Créer mon lien
club-link-replace = Créer un autre lien
club-link-keep = Garde-le en lieu sûr : il ne s’affiche que cette fois. Qui l’ouvre court sous le nom « { $who } ».
club-link-revoke = Révoquer le lien
club-link-revoke-theirs = Révoquer son lien privé
club-link-revoke-sure = { $who } : révoquer son lien ?
club-link-revoke-means = Il cesse aussitôt de fonctionner.
club-link-sign-out = Déconnecter aussi ses appareils
club-link-sign-out-hint = Tout appareil entré par ce lien perd la place.
club-link-revoked = Ce lien ne fonctionne plus.

club-leave-title = { $who } quitte le club ?
club-leave-no-need = Tu rentres juste chez toi ? Ferme la page, ta place t’attendra.
club-leave-means = Si tu pars pour de bon, tes résultats restent au classement, mais un retour ouvrira une nouvelle ligne.
club-leave-owner = Le club passe à un bras droit, ou sinon à qui en est membre depuis le plus longtemps.
club-leave = Quitter le club
club-remove-sure = Retirer { $who } du club ?
club-remove-means = Cette personne perd sa place. Ses résultats restent au classement.
club-remove-forget = Oublier aussi son nom
club-remove-forget-hint = Ses résultats restent, sans le nom.

club-merge = Fusionner avec un autre membre
club-merge-title = Fusionner { $who }
club-merge-how = Une même personne compte pour deux membres ? Choisis qui est vraiment { $who }. C’est ce nom qui reste.
club-merge-sure = Fusionner { $who } avec { $into } ?
club-merge-means = { $who } cède ses résultats et ses appareils à { $into }. Si les deux ont couru le même soir, le meilleur résultat reste. C’est irréversible.
club-merge-yes = Fusionner
club-merged = { $who } est désormais { $into }.

club-strike = Rayer une soirée
club-strike-means = Une soirée rayée ne compte ni au classement ni pour les records. Tu peux la rétablir.
club-strike-none = Cette saison n’a pas encore eu de soirée.
club-strike-yes = Rayer
club-strike-undo = Rétablir
club-end-season = Clore la saison
club-end-season-sure = Clore la saison { $season } ?
club-end-season-tonight = Cette soirée s’achève aussi, et elle compte.
club-end-season-means = Qui est en tête entre au tableau d’honneur, et la saison suivante repart de zéro. C’est irréversible.

club-take-charge = Devenir l’hôte
club-steward-name = Lui confier des soirées
club-steward-unname = Ne plus lui confier de soirées
club-steward-named = { $who } devient bras droit, et peut animer une soirée sans toi.
club-steward-unnamed = { $who } n’est plus bras droit.
club-told-steward = Te voilà bras droit : tu peux animer une soirée en l’absence de l’hôte.
club-hand-over = Céder le club
club-hand-over-sure = Céder le club à { $who } ?
club-hand-over-means = { $who } devient propriétaire, et toi bras droit. Personne d’autre ne pourra te le rendre.
club-told-owner = Le club est à toi : tu en es propriétaire.

club-delete = Supprimer le club
club-delete-sure = Supprimer { $name } ?
club-delete-means = Membres, résultats, replays et messages disparaissent pour tout le monde, et le lien cesse de fonctionner. C’est irréversible.
club-delete-type = Tape le nom du club pour confirmer
club-delete-mismatch = Ce n’est pas le bon nom. Tape { $name } pour supprimer le club.
club-delete-yes = Tout supprimer
