// The tower's stock of remarks, for what happens again and again.

/** After a car's name, except Brian's. @type {Record<string, string[]>} */
export const MOVES = {
  first: [
    "finds first gear.",
    "remembers the handbrake.",
    "is off the line.",
    "wakes up and pulls away.",
    "starts on the third try.",
    "has finished adjusting its mirrors.",
    "joins in, since everyone else has.",
    "sets off with a coffee on the roof.",
    "coughs, and goes.",
    "finds its keys.",
    "leaves the line, and some oil.",
  ],
  plain: [
    "gains a length.",
    "overtakes a pigeon.",
    "keeps its foot down.",
    "presses on, smelling of clutch.",
    "changes up.",
    "ignores the satnav.",
    "rattles forward.",
    "sheds a hubcap, and feels lighter.",
    "leaves a little rubber.",
    "is not stopping for petrol.",
    "digs in.",
    "turns the radio up.",
    "finds another horse under the bonnet.",
    "rolls on.",
    "has had the indicator on since the start.",
    "makes a noise that sounds expensive.",
    "gets a push from the wind.",
  ],
  level: [
    "draws level!",
    "pulls alongside, and nods.",
    "makes it neck and neck!",
    "is level, and will not make eye contact.",
    "catches the leader!",
  ],
  lead: [
    "storms into the lead!",
    "noses in front!",
    "takes the lead without indicating!",
    "leads, and looks smug about it.",
    "is in front, to its own surprise.",
    "goes top, with the boot open.",
    "grabs the lead!",
  ],
  last: [
    "is one step from the line!",
    "can smell the champagne!",
    "needs just one more!",
    "is one away, and writing its speech!",
    "could touch the flag from here!",
  ],
  brian: [
    "Brian creeps up.",
    "Brian acts natural.",
    "Brian is definitely just a normal racer.",
    "Brian says something into his sleeve.",
    "Brian hides the doughnuts.",
  ],
};

/** After a roller's name. */
export const TICKETS = [
  "is caught speeding",
  "meets the speed camera",
  "is only keeping up with traffic, officer",
  "tries charm on the officer",
  "blames the speedometer",
  "takes that sign for a suggestion",
  "smiles for the camera",
  "is late for a wedding, honestly",
  "funds the police ball",
  "knows the officer by name now",
  "pleads a following wind",
];

/** After a car's name. */
export const PULLED_OVER = [
  "is pulled over",
  "is waved to the kerb",
  "has some explaining to do",
  "is asked if it knows how fast it was going",
  "sees blue lights in the mirror",
  "cannot find its papers",
  "is invited to step out of the race",
];
