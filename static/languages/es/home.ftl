home-eyebrow = Dos juegos de mesa de carreras para tu grupo
home-tagline = Comparte un enlace y corre hoy con tu gente.
home-to-code = ¿Con código?

home-game = Juego
home-game-facts =
    { $game ->
        [quarter-mile] Dados, cartas y bote, de 2 a 12 personas
        [loop-race] Sin dados, quien lidera avanza menos, 2 a 12 coches
       *[other] Un juego de mesa de carreras
    }
home-choose = Elegir
home-selected = Elegido

home-name = Tu nombre
home-password = Contraseña
home-start = Crear una sala
home-bots = Probar contra bots
home-puzzle = Reto de hoy
home-rookie = Debutante
home-code = ¿Tienes código?
home-join = Entrar
home-tv = TV
home-tv-label = Abrir la TV
home-no-code = Escribe las seis letras que ve quien organiza.
home-recent = Tus salas recientes
home-forget = Olvidar { $code }
home-print = Imprimir tablero
