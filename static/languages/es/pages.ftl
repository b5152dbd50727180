preview-site = Dos juegos de mesa de carreras. Comparte un enlace y corre hoy con tu gente.
preview-room-title = { $title } en Schmorter Speedway
preview-room = Tienes invitación. Abre el enlace, escribe un nombre y a correr.
preview-tv = El tablero en pantalla grande. Escanea el QR para entrar.
preview-replay = Mira cómo se ganó la carrera, jugada a jugada.

page-play = A jugar
page-rewinding = Rebobinando la cinta
page-print-title = Imprime un tablero
page-print-intro = Una hoja, unas monedas o coches de juguete y la mesa de la cocina.

page-needs-script = Esta página necesita JavaScript.
too-old-title = Este navegador ya no está para carreras
too-old-update = Actualízalo o abre el enlace en otro dispositivo. Hace falta Chrome o Edge 108, Firefox 121 o Safari en iOS 16.
too-old-tv = Si es una TV, abre el enlace en un portátil o un teléfono, y transmite su pantalla o conéctalo por cable.

error-headline =
    { $status ->
        [404] Por aquí no era
        [410] Se la llevó la grúa
        [429] Exceso de velocidad
        [503] En boxes
       *[other] Carretera cortada
    }
error-again = Reintentar
error-home = Volver a la salida
error-number = Error { $status }:
