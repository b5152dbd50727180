rename-new = Neuer Name
rename-hint = Der neue Name gilt auch in alten Ergebnissen und Replays.
rename-taken = { $typed } ist vergeben, also { $name }.

leave-title = Platz von { $who } aufgeben?
leave-shared = Dieser Platz ist auch auf einem anderen Gerät und kann dort bleiben.
leave-here = Nur auf diesem Gerät gehen
leave-or-everywhere = Oder gib ihn auf allen Geräten auf.
leave-host-keeps = Der Platz bleibt auf dem früheren Gerät des Hosts.
leave-bot-drives = Ein Bot fährt dieses Rennen zu Ende.
leave-unlocks = Nach dir ist niemand mehr da, also wird der Raum entsperrt.
leave-locked = Der Raum ist gesperrt: Zurück kannst du erst, wenn der Host ihn entsperrt.
leave-score-kept = Kommst du heute Abend auf diesem Gerät zurück, solange Platz ist, bleibt dir dein Spielstand.
leave-join-again = Solange Platz ist, kannst du wieder einsteigen.
leave-yes = Gehen
leave-yes-all = Überall gehen
leave-carries-on = Der Platz bleibt auf dem anderen Gerät.

former-looking = Dein Platz wird gesucht
former-left = Du hast den Raum verlassen
former-kicked = Der Host hat dich aus dem Raum entfernt
former-revoked = Der Platz ist wieder auf dem früheren Gerät
former-can-watch = Zuschauen geht noch.
former-score = Dein Spielstand von heute ist noch da. Mit neuem Namen beginnst du von vorn.
former-back = Zurück als { $who }
former-new-seat = Neuen Platz nehmen

claim-title = Bist du das?
claim-how = Hast du hier auf einem anderen Gerät gespielt, kannst du deinen Platz zurückhaben.
claim-not-away = Der Platz ist wieder besetzt.
claim-me = Bin ich
claim-me-label = Bin ich: { $who }
claim-new = Neu einsteigen
claim-asking = Der Tisch wird gefragt
claim-ask =
    { $count ->
       *[other] Bitte { $names }, auf „Ja“ zu tippen. Diese Zahl steht auch dort.
    }
claim-nobody = Dafür braucht es den Host oder eine Person, die schon gegen { $who } gefahren ist. Noch ist niemand davon da.
claim-nobody-host = Das ist der Platz des Hosts. Dafür braucht es eine Person, die schon gegen { $who } gefahren ist und nicht als Host einspringt. So jemand ist noch nicht da.
claim-turned-down = Die Antwort war Nein.
claim-lapsed = Die Anfrage ist verfallen: Niemand hat geantwortet, oder der Platz ist wieder besetzt.
claim-granted = Der Platz gehört wieder dir.

vouch-question = Ist das { $who } an einem neuen Gerät? Dort steht { $number }.
vouch-covered = Jemand bittet um den Platz von { $who }. Schließe das hier, um zu antworten.
vouch-yes = Ja
vouch-no = Nein
vouch-enough = Bis du neu lädst, wirst du das nicht mehr gefragt.

handover-question =
    { $whose ->
       *[yours] { $by } hat ein anderes Gerät auf deinen Platz gelassen. Warst du das?
        [theirs] { $by } hat ein anderes Gerät auf den Platz von { $who } gelassen. Warst du das?
    }
handover-me = Das war ich
handover-undo = Zurückholen
handover-undone = Der Platz gehört wieder dir allein.
