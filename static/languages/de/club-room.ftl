club-office = Club
club-members = Mitglieder
club-former = Ehemalige
club-owner = Vorsitz
club-steward = Vize

club-join-about =
    { $count ->
        [one] Ein Rennclub mit { $count } Mitglied, in Saison { $season }
       *[other] Ein Rennclub mit { $count } Mitgliedern, in Saison { $season }
    }
club-join-pick = Schon Mitglied? Tippe deinen Namen an.
club-join-new = Neu hier?
club-join-connected = { $who } ist auf einem anderen Gerät verbunden. Öffne dort das Menü und tippe auf „Gerät wechseln“.
club-join-full = Alle Plätze sind besetzt. Tritt jetzt bei und fahr mit, sobald einer frei wird.

club-here = Heute dabei
club-bench = Nicht am Start
club-bench-why =
    { $why ->
        [out] Setzt aus
        [missing] Noch nicht da
       *[full] Wartet auf Platz
    }
club-sit-out = Aussetzen
club-deal-in = Aufstellen
club-deal-in-who = { $who } aufstellen
club-come-in = Mitfahren
club-start-without =
    { $more ->
        [0]
            { $count ->
               *[other] Start ohne { $names }.
            }
        [one] Start ohne { $names } sowie { $more } weiteres Mitglied.
       *[other] Start ohne { $names } sowie { $more } weitere.
    }
club-strip-out = Du setzt aus.
club-strip-last-race = Nach diesem Rennen setzt du aus.
club-strip-full = Alles besetzt. Du fährst, sobald ein Platz frei wird.
club-told-in = { $who } ist am Start.
club-told-out = { $who } setzt aus.

club-link = Mein privater Link
club-link-about = Dein eigener Link bringt dich auf jedem Handy an deinen Platz, ohne dass du fragen musst. Er gilt, bis du ihn widerrufst.
club-link-standing = Du hast schon einen. Er lässt sich nicht noch mal anzeigen, und ein neuer ersetzt ihn.
club-link-make = Link erstellen
club-link-replace = Neuen erstellen
club-link-keep = Bewahre ihn sicher auf: Du siehst ihn nur jetzt. Wer ihn öffnet, fährt als { $who }.
club-link-revoke = Link widerrufen
club-link-revoke-theirs = Privaten Link widerrufen
club-link-revoke-sure = Link von { $who } widerrufen?
club-link-revoke-means = Er gilt ab sofort nicht mehr.
club-link-sign-out = Auch Geräte abmelden
club-link-sign-out-hint = Jedes Gerät, das über den Link kam, verliert den Platz.
club-link-revoked = Der Link gilt nicht mehr.

club-leave-title = Verlässt { $who } den Club?
club-leave-no-need = Du gehst nur nach Hause? Schließe die Seite, dein Platz bleibt dir fürs nächste Mal.
club-leave-means = Trittst du aus, bleiben deine Ergebnisse in der Tabelle. Bei einem neuen Beitritt beginnst du aber von vorn.
club-leave-owner = Den Vorsitz übernimmt, wer Vize ist, sonst das dienstälteste Mitglied.
club-leave = Club verlassen
club-remove-sure = { $who } aus dem Club entfernen?
club-remove-means = Der Platz ist dann weg. Die Ergebnisse bleiben in der Tabelle.
club-remove-forget = Auch den Namen löschen
club-remove-forget-hint = Die Ergebnisse bleiben, ohne Namen.

club-merge = Mitglieder zusammenlegen
club-merge-title = { $who } zusammenlegen
club-merge-how = Ist eine Person doppelt im Club? Wähle, wer { $who } wirklich ist. Der gewählte Name bleibt.
club-merge-sure = { $who } mit { $into } zusammenlegen?
club-merge-means = { $into } bekommt die Ergebnisse und Geräte von { $who }. Fuhren beide am selben Abend, bleibt das bessere Ergebnis. Das ist endgültig.
club-merge-yes = Zusammenlegen
club-merged = { $who } ist jetzt { $into }.

club-strike = Abend streichen
club-strike-means = Ein gestrichener Abend zählt für keine Tabelle und keinen Rekord. Du kannst ihn wieder werten.
club-strike-none = In dieser Saison gab es noch keinen Abend.
club-strike-yes = Streichen
club-strike-undo = Werten
club-end-season = Saison beenden
club-end-season-sure = Saison { $season } beenden?
club-end-season-tonight = Auch dieser Abend endet, und er zählt.
club-end-season-means = Wer führt, kommt auf die Ehrentafel, und die nächste Saison beginnt mit leerer Tabelle. Das ist endgültig.

club-take-charge = Als Host übernehmen
club-steward-name = Als Vize einsetzen
club-steward-unname = Als Vize absetzen
club-steward-named = { $who } ist jetzt Vize und kann Abende ohne dich leiten.
club-steward-unnamed = { $who } ist nicht mehr Vize.
club-told-steward = Du bist jetzt Vize: Ist der Host weg, kannst du den Abend leiten.
club-hand-over = Club übergeben
club-hand-over-sure = Club an { $who } übergeben?
club-hand-over-means = { $who } übernimmt den Vorsitz, du wirst Vize. Zurückgeben kann ihn nur, wer ihn hat.
club-told-owner = Der Club gehört jetzt dir: Du hast den Vorsitz.

club-delete = Club löschen
club-delete-sure = { $name } löschen?
club-delete-means = Mitglieder, Ergebnisse, Replays und Chat verschwinden für alle, und der Link gilt nicht mehr. Das ist endgültig.
club-delete-type = Gib zur Bestätigung den Clubnamen ein
club-delete-mismatch = Der Name stimmt nicht. Gib { $name } ein, um den Club zu löschen.
club-delete-yes = Endgültig löschen
