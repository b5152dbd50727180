caller-hello = A narração está no ar.
caller-turn = { $name }, é a sua vez.

caller-needs-tap = Clique, toque ou aperte OK para ouvir a narração.
caller-no-voice = Este navegador não tem voz para este idioma, então a narração fica muda.
