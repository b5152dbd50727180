page-tv-title = Schmorter Speedway en pantalla grande
page-tv-rail = Cómo entrar
page-replay-title = Una repetición en Schmorter Speedway
page-replay-controls = Controles
page-replay-side = Gráfico y herramientas
