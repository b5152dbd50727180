### The race caller: the browser's own speech, which reads the commentary aloud.

## Spoken. Write for the ear.

# When the caller is switched on.
caller-hello = Your race caller is on the air.
# For a child who cannot read yet.
caller-turn = { $name }, it is your turn.

## Shown, when nothing can be heard.

caller-needs-tap = Click, tap or press OK to hear the race caller.
caller-no-voice = This browser has no voice for this language, so the race caller is silent.
