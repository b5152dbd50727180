caller-hello = Ton speaker prend l’antenne.
caller-turn = { $name }, c’est à toi.

caller-needs-tap = Clique, touche l’écran ou appuie sur OK pour entendre le speaker.
caller-no-voice = Ce navigateur n’a pas de voix pour cette langue : le speaker reste muet.
