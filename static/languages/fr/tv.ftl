tv-watching = { $count } en tribune
tv-paused = En pause
tv-host-picks = { $name } choisit la suite
tv-host-starts = { $name } va donner le départ
tv-turn = À { $name } de jouer
tv-turn-away = À { $name } (hors ligne)

tv-invitation = Invitation
tv-scan-join = Scanne et entre
tv-scan-play = Scanne et joue
tv-scan-queue = Scanne : en file
tv-scan-watch = Scanne pour voir
tv-code = Code du salon
tv-qr = QR code du lien
tv-local-only = Les téléphones n’ont pas accès à cette adresse. Lance le serveur avec { $lan }, ou donne-lui { $url }.

tv-grid = Sur la grille
tv-free-seat = Place libre
tv-tonight = La course du soir

tv-next-up = À suivre
tv-queue = File
tv-more = et { $count } de plus
tv-favourites = Pronos du public

tv-sound = Son
tv-caller = Speaker
