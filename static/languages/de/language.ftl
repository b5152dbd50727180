### German. The reader is "du", and quotation marks are „so“.
### Nobody's gender is guessed: "wer …", "alle", "Leute", "Person", and "Platz 2" rather than "Zweiter".
### Names take no genitive: "der Platz von Kim".
###
### Glossary
###
### Both games
###   Quarter Mile: Viertelmeile     Loop Race: Rundkurs         car: Auto               lane: Spur
###   race: Rennen                   evening: Abend              room: Raum              seat, place: Platz
###   host: Host                     queue: Warteliste           away: abwesend, weg     replay: Replay
###   final standings: Endstand      ruling: Auslegung           the tower: der Turm     race caller: Rennansage
###   turn clock: Zugzeit            log: Protokoll              seal: Siegel            secret: Geheimnis
###   tap: antippen                  Confirm: OK                 Glue the wheels: Räder festkleben
###
### Quarter Mile
###   board: Brett                   speeder: Raser              ticket: Knöllchen       fine: Strafe
###   pot: Pott                      purse: Kasse                stake: Startgeld        net: Saldo
###   schmorter(s): Schmorter        Money(s): Monete(n)         borrowing: Kredit       loan of a card: Leihgabe
###   trade: Tausch                  offer: Angebot              discarded: abgeworfen   lemon: Gurke
###   bump: Stoß                     DWI: Promillefahrt          strike: Punkt (in Flensburg)
###   flat tire: Panne               Tow Truck Driver: Pannenhilfe
###   Ghost Racer: Geisterfahrer     undercover cop: Zivilfahnder
###
### Loop Race
###   field: Strecke                 spot: Feld                  row: Reihe              lap: Runde
###   step: Schritt                  move: Zug                   turn (all cars): Durchgang
###   the line: die Linie            grid: Startzone             pit: Box                boxed in: eingekeilt
###   block: Hindernis               barrier: Sperre             cone: Hütchen           barrel: Fass
###   takeback: Rücknahme            puzzle: Rätsel              (counter)clockwise: linksherum, rechtsherum
###
### The crowd
###   race night: Rennabend          the stands: Tribüne         pick: Tipp              bet: Wette
###   stake: Einsatz                 pool: Topf                  runner: Starter         leaderboard: Rangliste
###
### Clubs
###   club: Club                     member: Mitglied            owner: Vorsitz          steward: Vize
###   season: Saison                 the table: Tabelle          results: Ergebnisse     honours board: Ehrentafel
###   record: Rekord                 sit out: aussetzen          deal in: aufstellen     stand in: einspringen
###   merge: zusammenlegen           strike out: streichen       put back: werten        revoke: widerrufen
###   head to head: Direktvergleich
###
### The server
###   operator: Admin; to players, "die Person, die den Server betreibt"     notice: Durchsage     backup: Backup

language-name = Deutsch
language-direction = ltr
language-locale = de-DE
