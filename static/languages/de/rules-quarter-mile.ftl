qm-rules-intro-1 = Elf Autos fahren nach Würfeln, und keins gehört jemandem. Deine Spielkarten stehen für Spuren, du zahlst Strafen in den Pott und kassierst daraus, wenn eine deiner Spuren gewinnt. Für 2 bis 12 Personen.

qm-rules-short = Kurz gesagt
qm-rules-short-1 = Alle bekommen Karten. Eine 7 setzt auf Auto 7, ein Bube (J) auf Auto 11, eine Dame (Q) auf Auto 12.
qm-rules-short-2 = Vier Würfe blitzen vier Raser. Diese Autos sind raus, und ihre Karten kosten dich Strafe.
qm-rules-short-3 = Gewürfelt wird reihum. Das Auto mit der Augensumme zieht einen Schritt, doch die Zahl eines Rasers kostet.
qm-rules-short-4 = Der Pott geht an alle mit Karten des Autos, das zuerst im Ziel ist. Tauschen geht jederzeit.
qm-rules-short-5 = Eine <b>Auslegung</b> klärt im Folgenden, was das Brettspiel offenlässt.

qm-rules-pieces = Das Material
qm-rules-pieces-1 = Auf den <b>Spuren</b> 2 bis 12 steht je ein Auto. Die Länge einer Spur ist die Zahl der Schritte, die es braucht; der letzte führt über die Ziellinie.
qm-rules-pieces-2 = Die <b>Karten</b> gehen von 2 bis 10, dazu der Bube für Spur 11 und die Dame für Spur 12. Ohne Könige und Asse sind das 11 je Farbe, insgesamt 44.
qm-rules-pieces-3 = <b>Schmorter</b> sind die Münzen. Vier ergeben eine Monete. Du beginnst mit 60, also 15 Moneten.
qm-rules-pieces-4 = <b>Paul</b>, der Geisterfahrer, bekommt Karten und tut sonst nichts. Er würfelt, zahlt und tauscht nie.
qm-rules-pieces-5 = Die Würfel wandern gegen den Uhrzeigersinn, wie Stockcars.
qm-rules-pieces-6 = Es spielen höchstens zwölf Personen.

qm-rules-boards = Die Bretter
qm-rules-boards-1 = Das Brettspiel nennt keine Spurlängen, diese sind also von uns. Die Spuren 8 bis 12 spiegeln die Spuren 6 bis 2.
qm-rules-boards-2 = Brett
qm-rules-boards-3 = Spuren 2 bis 7
qm-rules-boards-4 = Beste Chance geteilt durch kleinste
qm-rules-boards-5 = Würfe je Rennen
qm-rules-boards-6 = Sprint
qm-rules-boards-7 = Straße
qm-rules-boards-8 = Marathon
qm-rules-boards-9 = Klassik
qm-rules-boards-10 = Üblich ist Straße. Der Host kann auch alle elf Längen selbst festlegen, von 1 bis 30, passend zum Brett daheim.
qm-rules-ratio = { NUMBER($ratio, minimumFractionDigits: 2) }

qm-rules-race = Ein Rennen

qm-rules-starter = 1. Wer beginnt
qm-rules-starter-1 = Nach altem Brauch, wer zuletzt rückwärts gegen etwas gefahren ist. Der Host wählt, oder das Spiel lost aus. Für spätere Rennen gibt es weitere Fragen; greift niemand ein, geht es reihum.

qm-rules-deal = 2. Das Geben
qm-rules-deal-1 = Alle Karten werden einzeln und offen verteilt: zuerst an die Person, die beginnt, zuletzt an Paul. Zu zweit spielt ihr nur mit Herz, ab drei mit allen vier Farben. Dann folgt eine Tauschpause, bis alle bereit sind oder die Zeit um ist.
qm-rules-deal-2 = Ab drei Personen kann der Host Paul weglassen.

qm-rules-speeders = 3. Die Raser
qm-rules-speeders-1 = Wer beginnt, würfelt alle vier aus. Die erste Summe bestimmt Raser 1: Das Auto wird rausgewinkt, an seine Stelle kommt Knöllchen 1. Jede Karte dieser Spur wird abgeworfen und kostet 1. Es folgen die Raser 2, 3 und 4, zu 2, 3 und 4 je Karte. Eine Summe, die schon ein Knöllchen hat, kostet nichts und wird neu gewürfelt.
qm-rules-speeders-2 = Paul hat keine Kasse, er wirft seine Karten also gratis ab.

qm-rules-green = 4. Grünes Licht
qm-rules-green-1 = Wer beginnt, würfelt zuerst, dann geht es reihum. Wer eine Summe mit Knöllchen würfelt, zahlt dessen Nummer in den Pott. Jede andere Summe bringt ihr Auto einen Schritt vor.

qm-rules-out = 5. Ohne Karten
qm-rules-out-1 = Hast du bei Grün keine Karte, bist du raus, und die Würfel gehen an dir vorbei, bis du eine geliehen bekommst oder ertauschst.
qm-rules-out-2 = Gibst du deine Karten später weg, musst du trotzdem würfeln und zahlen. Wieder raus bist du nur ohne Führerschein. Hat am Tisch niemand eine Karte, wird das Rennen abgebrochen, und der Pott bleibt stehen.

qm-rules-finish = 6. Das Ziel
qm-rules-finish-1 = Das erste Auto im Ziel gewinnt. Mit einer Farbe holt seine Karte den ganzen Pott. Mit vier Farben bringt jede seiner vier Karten ein Viertel, abgerundet.
qm-rules-finish-2 = Der Rest bleibt fürs nächste Rennen im Pott, ebenso der Anteil einer Karte, die Paul gehört oder abgeworfen ist.

qm-rules-again = 7. Noch mal
qm-rules-again-1 = Kassen und Pott bleiben bestehen, und zwischen den Rennen darf man kommen und gehen. Der Abend endet, wenn der Host es sagt, oder nach einer festen Zahl von Rennen. Ein Rennen, in dem niemand kassiert, zählt dabei nicht mit.
qm-rules-again-2 = Was am Ende des Abends im Pott liegt, gehört Paul.

qm-rules-money = Geld
qm-rules-money-1 = Niemand geht pleite: Es gibt Nachschub.
qm-rules-money-2 = Kannst du nicht zahlen, nimmst du erst einen Kredit auf: das kleinste Vielfache von 20, das reicht. Gewertet wird der Saldo: deine Kasse minus Startgeld minus Kredite.

qm-rules-trading = Tauschen und Leihen
qm-rules-trading-1 = Alle dürfen mit allen tauschen, vom Geben bis zum Ziel, egal wer die Würfel hat.
qm-rules-trading-2 = Ein Angebot nennt Karten und, wenn du magst, Schmorter, insgesamt aber mindestens eine Karte. Wird es angenommen, gilt es als Ganzes. Du kannst fünf offen haben.
qm-rules-trading-3 = Es verfällt im Ziel oder sobald eine Seite nicht mehr hat, was darin steht. Zum Tauschen gibt es keinen Kredit.
qm-rules-trading-4 = Eine Leihgabe ist ein Angebot ohne Gegenleistung. Wer eine Karte im Ziel hält, behält ihren ganzen Gewinn.
qm-rules-trading-5 = Sind die Chancen eingeblendet, siehst du beim Tauschen, was jede Karte wert ist: erwarteter Gewinn minus erwartete Strafe. Jedes Angebot zeigt, wie es deine Chance auf die Siegerkarte und deinen erwarteten Anteil ändert. Was eine Seite an Anteil gewinnt, verliert die andere. Vorgeschlagen werden darum Deals zum fairen Preis, die dein Risiko streuen.

qm-rules-house = Hausregeln
qm-rules-house-1 = Jede hat einen Schalter in der Lobby, und anfangs sind alle aus.

qm-rules-brian = Brian, der Zivilfahnder
qm-rules-brian-1 = Stehen die Raser fest, kommt das Auto mit Knöllchen 2 zurück und fährt mit. Seine Karten bleiben abgeworfen. Wer seine Zahl würfelt, zahlt 2 und zieht es vor. Gewinnt Brian, bleibt der ganze Pott stehen.

qm-rules-dealer = Gebrauchtwagenhandel
qm-rules-dealer-1 = Du darfst abgeworfene Karten, egal wessen, in ein Angebot schmuggeln, das mindestens eine gültige Karte verlangt. Es sieht aus wie jedes andere. Wer es annimmt, zahlt dir 1, sonst wechselt nichts den Besitzer, und der ganze Tisch erfährt davon. Verfallen kann so ein Angebot nur durch seine gültigen Teile. Solange diese Regel gilt, zeigt kein Angebot Chancen oder Warnungen.

qm-rules-dwi = Promillefahrt
qm-rules-dwi-1 = Für Stöße gegen den Tisch. Der erste kostet 2, in den Pott. Beim zweiten kommen Anwaltskosten: je 2 an alle anderen. Der dritte kostet den Führerschein: Deine Karten werden gratis abgeworfen, und bis zum nächsten Geben bekommst du keine.
qm-rules-dwi-2 = Jeder Stoß gibt einen Punkt in Flensburg. Die Punkte bleiben von Rennen zu Rennen und verfallen beim Geben nach dem dritten. Der Host kann allen mit Führerschein einen Stoß ankreiden. Mit Bildschirmwürfeln passiert er auch zufällig, bei einem von 60 Würfen, sofern der Host nichts anderes festlegt; wer so den Führerschein verliert, würfelt nicht.

qm-rules-tow = Der Abschleppwagen
qm-rules-tow-1 = Würfel auf dem Boden sind eine Panne. Wer von den anderen sie zuerst schnappt, bekommt 1 und ist bis zur nächsten Panne die Pannenhilfe, ohne jede Befugnis. Dann würfelt dieselbe Person noch einmal.
qm-rules-tow-2 = Das Abschleppen zahlt, wer gewürfelt hat. Schnappt 5 Sekunden lang niemand zu, hebt man die Würfel gratis selbst auf. Der Host kann eine Panne ausrufen, und mit Bildschirmwürfeln ist einer von 30 Würfen eine, sofern der Host nichts anderes festlegt. Stöße und Pannen gibt es erst ab Grün.

qm-rules-glue = Räder festkleben
qm-rules-glue-1 = Gar keine Regel, sondern dein eigener Schalter im Menü: Er stellt Animationen ab.

qm-rules-odds = Würfel und Chancen
qm-rules-odds-1 = Die Bildschirmwürfel werden vor jedem Rennen versiegelt, und <b>Würfel prüfen</b> würfelt hinterher alles für dich nach. Mit echten Würfeln gibt der Host oder wer gewürfelt hat die beiden Augenzahlen ein. Vertipper kann der Host Wurf für Wurf zurücknehmen, bis zum Geben.
qm-rules-odds-2 = Ab Grün zeigt jede Spur ihre exakte Siegchance beim aktuellen Stand. Der Host kann das abschalten.
