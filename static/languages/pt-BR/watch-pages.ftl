page-tv-title = No telão do Schmorter Speedway
page-tv-rail = Como participar
page-replay-title = Um replay no Schmorter Speedway
page-replay-controls = Controles
page-replay-side = Gráfico e ferramentas
