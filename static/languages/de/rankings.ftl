rank-tipsters = Beste Tipps
rank-called = { $right } von { $picks }

rank-fame = Ruhmeshalle
rank-fame-label = Wer frühere Abende gewann
rank-winner = Sieg
rank-game = Spiel
rank-score = Stand
rank-results = Alle Ergebnisse
