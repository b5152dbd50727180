door-waiting = Estás en la puerta
door-waiting-for = Esperando a que { $host } te deje entrar como { $name }.
door-keep-open = Deja esta página abierta. Avanza sola.
door-shut = Quien organiza no te deja entrar
door-can-watch = No puedes participar, pero sí mirar.
door-ask-again = Pedirlo otra vez
