pz-title = Tagesrätsel
pz-page-title = Das Tagesrätsel auf dem Schmorter Speedway
pz-page-about = Komm zuerst ins Ziel, egal was die anderen tun. Jeden Tag ein neues Rundkurs-Rätsel.
pz-task-label = Deine Aufgabe
pz-home = Startseite
pz-menu = Menü
pz-read-board = Brett als Text
pz-sound = Ton
pz-glue = Räder festkleben
pz-glue-hint = Keine Animationen auf diesem Gerät.
pz-rookie = Neuling
pz-missing = Hier ist kein Rätsel

pz-task = Komm in { $moves } Zügen zuerst ins Ziel, egal was die anderen tun.
pz-right =
    { $moves ->
        [one] Genau! Noch ein Zug.
       *[other] Genau! Noch { $moves } Züge.
    }
pz-hinted = Der Weg ist markiert. Mit OK fährst du ihn.
pz-progress = Gemachte Züge: { $made } von { $moves }
pz-hint = Hinweis
pz-watch-again = Replay
pz-play-again = Neu spielen

pz-wrong = Nicht ganz
pz-watch = Schau, wie die anderen antworten.
pz-beaten = Ein anderes Auto ist zuerst im Ziel.
pz-boxed-in = Du bist eingekeilt, die Runde beginnt neu.
pz-out-of-moves = Deine { $moves } Züge haben nicht bis ins Ziel gereicht.
pz-retry = Noch mal
pz-solved = Gelöst!
pz-share = Teilen
pz-next-lesson = Weiter
pz-to-puzzle = Rätsel

pz-result-tries =
    { $tries ->
        [1] Auf Anhieb gelöst.
       *[other] Im { $tries }. Versuch gelöst.
    }
pz-result-hints =
    { $hints ->
        [one] Ein Hinweis.
       *[other] { $hints } Hinweise.
    }
pz-result-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
pz-share-heading = Dein Ergebnis
pz-share-title = Schmorter Speedway, Rätsel vom { $day }: Sieg in { $moves } Zügen
pz-copy = Kopieren
pz-send = Senden
pz-copied = Ergebnis kopiert.
pz-copy-by-hand = Das Ergebnis ist markiert: Kopiere es selbst.

pz-archive = Frühere Rätsel
pz-archive-about =
    { $days ->
        [0] Zum Wochenende hin wird es schwerer. Löse das heutige Rätsel und starte eine Serie.
        [one] Zum Wochenende hin wird es schwerer. Deine Serie: { $days } Tag.
       *[other] Zum Wochenende hin wird es schwerer. Deine Serie: { $days } Tage.
    }
pz-today = Heute
pz-archive-solved = Gelöst
pz-archive-tried = Versucht
pz-archive-earlier = Woche davor
pz-archive-later = Woche danach
pz-archive-date = Datum wählen

pz-lessons = Lektionen
pz-lessons-offer = Neu auf dem Rundkurs? In drei Lektionen zu je einer Minute lernst du alles.
pz-lessons-start = Start
pz-lessons-skip = Später
pz-lesson-of = Lektion { $lesson } von { $lessons }
pz-lesson-finish = Jetzt fahr ins Ziel.
pz-steps = Genau ziehen
pz-steps-first = Platz 1 zieht 1 Schritt, Platz 2 genau 2. Seitwärts zählt mit. Tippe auf ein Leuchtfeld, mit dem du auf Platz 2 bleibst.
pz-steps-second = Weiter Platz 2, also wieder 2 Schritte. Zieh gleich: In derselben Reihe ist das innere Auto zuerst dran.
pz-steps-moral = Bleib hinten, behalte deine Schritte und überhole ganz zuletzt.
pz-blocking = Blockieren
pz-blocking-first = Du führst, ziehst also nur 1 Schritt. Zwei Autos kommen schnell näher: Stell dich ihnen in den Weg.
pz-blocking-second = Das schnelle Auto musste um dich herum. Jetzt hast du Platz 2 und 2 Schritte: Fahr ins Ziel.
pz-blocking-moral = Kein Auto fährt durch ein anderes. Zur Seite ist oft besser als vor.
pz-boxing = Einkeilen
pz-boxing-first = Ein Auto, das nicht alle Schritte schafft, beginnt die Runde neu. Lass dem Auto hinter dir keinen Ausweg.
pz-boxing-second = Eingekeilt und zum Start abgeschleppt! Jetzt ab ins Ziel.
pz-boxing-moral = Sperren sind deine Freunde. Pass auf, dass es nicht dich erwischt.

refused-bad-date = Das ist kein Datum. Schreibe Jahr, Monat und Tag, etwa 2026-12-25.
refused-puzzle-not-out = Das Rätsel für diesen Tag gibt es noch nicht.
refused-try-over = Dieser Versuch war nach Zug { $move } vorbei.
refused-try-spot = Dort kann Zug { $move } nicht enden.
