tv-watching = { $count } assistindo
tv-paused = Em pausa
tv-host-picks = { $name } escolhe o que vem agora
tv-host-starts = Esperando { $name } dar a largada
tv-turn = Vez de { $name }
tv-turn-away = Vez de { $name } (ausente)

tv-invitation = Convite
tv-scan-join = Escaneie e entre
tv-scan-play = Escaneie e jogue
tv-scan-queue = Entre na fila
tv-scan-watch = Escaneie e veja
tv-code = Código da sala
tv-qr = QR code do link
tv-local-only = Celulares não abrem este endereço. Inicie o servidor com { $lan } ou use { $url }.

tv-grid = No grid
tv-free-seat = Vaga livre
tv-tonight = A corrida de hoje

tv-next-up = A seguir
tv-queue = Fila
tv-more = e mais { $count }
tv-favourites = Palpites da torcida

tv-sound = Som
tv-caller = Narração
