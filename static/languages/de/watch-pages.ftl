page-tv-title = Schmorter Speedway auf dem großen Bildschirm
page-tv-rail = Mitmachen
page-replay-title = Ein Replay vom Schmorter Speedway
page-replay-controls = Steuerung
page-replay-side = Grafik und Werkzeuge
