caller-hello = Die Rennansage ist auf Sendung.
caller-turn = { $name }, du bist dran.

caller-needs-tap = Klicke, tippe oder drücke OK, um die Rennansage zu hören.
caller-no-voice = Dieser Browser hat keine deutsche Stimme, darum schweigt die Rennansage.
