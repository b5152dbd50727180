door-waiting = Du stehst an der Tür
door-waiting-for = Warte, bis { $host } dich als { $name } reinlässt.
door-keep-open = Lass die Seite offen. Es geht von selbst weiter.
door-shut = Der Host lässt dich nicht rein
door-can-watch = Mitmachen geht nicht, zuschauen schon.
door-ask-again = Noch mal fragen
