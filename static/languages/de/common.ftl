game-title =
    { $game ->
        [quarter-mile] Viertelmeile
        [loop-race] Rundkurs
       *[other] { $game }
    }
game-blurb =
    { $game ->
        [quarter-mile] Elf Autos, zwei Würfel. Hast du die Siegerkarte, gehört dir der Pott.
        [loop-race] Keine Würfel. Wer führt, zieht am wenigsten. Die Kunst liegt im Blockieren.
       *[other] Ein Rennbrettspiel.
    }
game-rules = { $title }: Regeln

place = { $place }.
two-sentences = { $first } { $second }
list-comma = { ", " }
you = Du
someone = Jemand

close = Schließen
cancel = Abbrechen
done = Fertig
undo = Rückgängig
got-it = Alles klar
step-less = { $label }: weniger
step-more = { $label }: mehr

unreachable = Der Speedway antwortet nicht. Prüfe deine Verbindung und versuch es noch mal.
signed-out = Deine Anmeldung ist abgelaufen. Lade neu und melde dich an; dein Platz bleibt dir.
tapping-blindly = Fuß vom Gas. Kurz warten, dann tippen.
part-missing = Ein Teil der Seite ging unterwegs verloren. Lade neu; dein Platz bleibt dir.
language-picker = Sprache
language-missing = Die Sprache kam nicht an. Prüfe deine Verbindung und versuch es noch mal.

share-link = Link
share-qr = QR-Code des Links
share-copy = Kopieren
share-copied = Link kopiert.
share-by-hand = Der Link ist markiert: Kopiere ihn selbst.
