lr-rules-intro = Ein Rennen ohne Würfel. Wer führt, zieht einen Schritt, das zweite Auto zwei, das dritte drei, und ein Auto, das nicht alle Schritte schafft, beginnt die Runde neu. Die Kunst liegt im Blockieren.
lr-rules-rulings = Eine <b>Auslegung</b> klärt im Folgenden, was das Brettspiel offenlässt.

lr-rules-turn = Ein Durchgang
lr-rules-rank = <b>Reihenfolge bestimmen:</b> das vorderste Auto zuerst, in derselben Reihe das näher an der Box. Sie gilt für den ganzen Durchgang.
lr-rules-move = <b>Jedes Auto zieht genau so viele Schritte, wie es seinem Platz entspricht.</b> Ein Schritt führt ein Feld vor oder zur Seite, auf ein freies Feld. Nie rückwärts, nie schräg.
lr-rules-boxed = <b>Ein Auto, das nicht alle Schritte machen kann, ist eingekeilt.</b> Es muss zurück auf ein freies Feld der Linie, an der seine Runde begann. Beendete Runden gehen nie verloren.
lr-rules-blocks-step = Bewegliche Hindernisse ziehen, dann beginnt der nächste Durchgang.
lr-rules-screen = Auf dem Bildschirm leuchtet jedes Feld, auf dem dein Zug enden kann. Tippe eins an, um den Weg zu sehen, dann noch einmal oder auf OK. Mit Tastatur: ↑ fährt vor, ← und → lenken, ↓ nimmt einen Schritt zurück, Enter bestätigt.
lr-rules-no-return = <b>Auslegung.</b> Ein Auto fährt nie auf ein Feld, auf dem es in diesem Zug schon war, auch nicht auf sein Ausgangsfeld.
lr-rules-restart = <b>Auslegung.</b> Ein Auto, das ziehen kann, muss ziehen. Wem ein eingekeiltes Auto gehört, wählt dessen Feld auf der Linie; sein eigenes Feld gilt dabei als frei. Ist die Linie voll, kommt es in die nächste Reihe dahinter, in der Platz ist. Hat ein Auto die Linie seiner Runde noch nicht erreicht, bleibt es stehen, denn ein Neustart bringt nie Boden ein.

lr-rules-field = Die Strecke
lr-rules-ring = Ein Ring aus 12 bis 60 Reihen und 2 bis 6 Spuren rund um die Box, gefahren über 1 bis 10 Runden, links- oder rechtsherum. Die karierte Reihe ist Start und Ziel. Auf ein Feld passt ein Auto oder ein Hindernis, egal in welcher Runde die Autos sind.
lr-rules-players = 2 bis 12 Personen fahren gleich viele Autos: bei bis zu drei Personen je zwei, sonst eins, sofern der Host nichts anderes festlegt. Es muss weniger Autos als Reihen geben. Ändert der Host nichts, hat die Strecke 3 Spuren für bis zu 4 Autos, 4 Spuren für 5 oder 6 und 5 Spuren für mehr. Mehr als 4 Autos auf 3 Spuren sind vor allem Glückssache.
lr-rules-most-cars = <b>Auslegung.</b> Es fahren höchstens 12 Autos.

lr-rules-blocks = Hindernisse
lr-rules-placing-blocks = Vor dem Start setzt der Host vor aller Augen beliebig viele oder verstreut ein paar. Üblich sind ein, zwei Sperren auf halber Strecke; ohne passiert wenig.
lr-rules-column-block = Art
lr-rules-column-step = Schritt
lr-rules-column-taken = Ist das Feld besetzt
lr-rules-barrier = Sperre
lr-rules-barrier-step = Keiner
lr-rules-barrier-taken = Ist ihr egal
lr-rules-cone = Hütchen
lr-rules-cone-step = Eine Reihe vor, in seiner Spur
lr-rules-cone-taken = Wartet es
lr-rules-barrel = Fass
lr-rules-barrel-step = Eine Spur zur Seite, erst nach außen; am Rand kehrt es um
lr-rules-barrel-taken = Kehrt es um und wartet
lr-rules-block-order = <b>Auslegung.</b> Bewegliche Hindernisse ziehen einmal nach jedem Durchgang, in der Reihenfolge, in der sie gesetzt wurden. Ein Pfeil zeigt vorher, wohin.
lr-rules-way-round = <b>Auslegung.</b> Hindernisse werden vor den Autos gesetzt, und keins beginnt in der Startzone. Ein einzelnes Auto muss an ihnen vorbeikommen; ein bewegliches Hindernis, das für immer festsäße, zählt als Sperre.

lr-rules-start = Der Start
lr-rules-draw = Das Los bestimmt, in welcher Reihenfolge die Autos auf beliebige freie Felder der Startzone gesetzt werden. Spät zu setzen ist ein echter Nachteil, darum kann der Host in späteren Rennen die Letzten zuerst setzen lassen.
lr-rules-grid = <b>Auslegung.</b> Die Startzone besteht aus der Linie und den Reihen dahinter: Zahl der Autos geteilt durch Zahl der Spuren, aufgerundet.

lr-rules-finish = Das Ziel
lr-rules-laps = Ein Auto beendet eine Runde, sobald es an deren Ende erstmals auf die Linie fährt, und ist mit der letzten sofort im Ziel. Bei vier Autos bringt der Sieg 4 Punkte, Platz zwei 3 und so weiter bis 1.
lr-rules-teams = Ein Team erhält die Punkte all seiner Autos. Jede Person ist ein eigenes Team, sofern der Host keine Teams bildet. Fahrt ihr weiter, addieren sich die Punkte über den Abend.
lr-rules-finishing = <b>Auslegung.</b> Ins Ziel braucht ein Auto nur die Schritte bis zur Linie, das Feld muss aber frei sein. Dann verlässt es die Strecke, und die anderen behalten für diesen Durchgang ihre Schrittzahl.
lr-rules-last-car = <b>Auslegung.</b> Ist nur noch ein Auto übrig, belegt es den letzten Platz. Läuft ein Rennen nach 5 × Reihen × Runden Durchgängen noch, wird es beendet und der Rest nach aktuellem Stand gewertet.
lr-rules-tie = <b>Auslegung.</b> Bei Punktgleichheit gewinnt das Team, dessen bestes Auto früher im Ziel war.
lr-rules-totals = <b>Auslegung.</b> Ein Team mit Namen behält seine Punkte, auch wenn die Mitglieder wechseln. Bei gleicher Gesamtpunktzahl entscheiden die Rennsiege, danach das letzte Rennen.

lr-rules-paper = Auf Papier
lr-rules-print = Das Spiel wurde für Münzen und Spielzeugautos auf dem Küchentisch erfunden. <a>Drucke eine Strecke</a> auf ein Blatt.
