caller-hello = Comienza la narración de la carrera.
caller-turn = { $name }, te toca.

caller-needs-tap = Haz clic, toca o pulsa OK para oír la narración.
caller-no-voice = Este navegador no tiene voz en este idioma, así que no hay narración.
