door-waiting = Você está na porta
door-waiting-for = Esperando { $host } liberar sua entrada como { $name }.
door-keep-open = Deixe esta página aberta. Ela avança sozinha.
door-shut = A organização barrou sua entrada
door-can-watch = Você não pode participar, mas pode assistir.
door-ask-again = Pedir de novo
