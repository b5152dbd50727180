// Speaks through the browser, and keeps up. The browser would queue every line, so it is given one at a time.

/**
 * A line interrupts any of less weight. Otherwise it waits, for as long as it stays fresh.
 * A prompt says whose turn it is, and so holds until something else happens.
 */
const RANKS = {
  ordinary: { weight: 0, freshMs: 2000 },
  prompt: { weight: 0, freshMs: 15_000 },
  news: { weight: 1, freshMs: 5000 },
  result: { weight: 2, freshMs: 10_000 },
};

/** @typedef {keyof typeof RANKS} Rank */

/** An ordinary line that has run this long gives way to the next. */
const LONG_WINDED_MS = 3000;
/** Some engines never report the end of a line. */
const LOST_MS = { each: 3000, aLetter: 200 };
const RATE = 1.15;

/**
 * One for the language, if there is any: the device's own before one on a network, then the region's.
 * @param {SpeechSynthesisVoice[]} voices @param {string} locale
 */
export function voiceFor(voices, locale) {
  const [language, region] = locale.toLowerCase().split("-");
  // Android writes pt_BR.
  const parts = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.toLowerCase().split(/[-_]/);
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * Number(voice.localService) + 2 * Number(parts(voice)[1] === region) + Number(voice.default);
  return voices.filter((voice) => parts(voice)[0] === language).sort((a, b) => merit(b) - merit(a))[0];
}

export class Voice {
  /** Whether the browser wants a tap before it will speak. */
  refused = false;
  /** Called when `refused` or `able` may have changed. */
  onChange = () => {};

  /** @type {{utterance: SpeechSynthesisUtterance, weight: number, since: number, lost: number} | null} */
  #speaking = null;
  /** @type {{text: string, weight: number, until: number} | null} */
  #waiting = null;
  #engine;
  #locale;

  /** @param {SpeechSynthesis | undefined} engine @param {() => string} locale */
  constructor(engine, locale) {
    this.#engine = engine;
    this.#locale = locale;
    if (engine) engine.onvoiceschanged = () => this.onChange();
  }

  get #voice() {
    return voiceFor(this.#engine?.getVoices() ?? [], this.#locale());
  }

  /** Whether there is a voice for the language. */
  get able() {
    return Boolean(this.#voice);
  }

  /** Says it now, or next, or never. @param {string} text @param {Rank} rank */
  say(text, rank) {
    const { weight, freshMs } = RANKS[rank];
    const [speaking, waiting, now] = [this.#speaking, this.#waiting, Date.now()];
    const longWinded = speaking?.weight === 0 && now - speaking.since >= LONG_WINDED_MS;
    if (!speaking || weight > speaking.weight || longWinded) {
      this.hush();
      this.#speak(text, weight);
    } else if (!waiting || weight >= waiting.weight || now > waiting.until) {
      this.#waiting = { text, weight, until: now + freshMs };
    }
  }

  /** Stops in mid-word, and forgets what was waiting. */
  hush() {
    const speaking = this.#speaking;
    this.#speaking = this.#waiting = null;
    if (!speaking) return;
    clearTimeout(speaking.lost);
    this.#engine?.cancel();
  }

  /** @param {string} text @param {number} weight */
  #speak(text, weight) {
    const voice = this.#voice;
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text.replace(/[\u2066-\u2069]/g, ""));
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
    const over = () => this.#speaking?.utterance === utterance && this.#next();
    utterance.onstart = () => this.#note(false);
    utterance.onend = over;
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed") this.#note(true);
      over();
    };
    const giveUp = () => {
      this.#speaking = null;
      this.#engine?.cancel();
      this.#next();
    };
    const lost = setTimeout(giveUp, LOST_MS.each + LOST_MS.aLetter * text.length);
    this.#speaking = { utterance, weight, since: Date.now(), lost };
    this.#engine?.speak(utterance);
  }

  #next() {
    const waiting = this.#waiting;
    clearTimeout(this.#speaking?.lost);
    this.#speaking = this.#waiting = null;
    if (waiting && Date.now() <= waiting.until) this.#speak(waiting.text, waiting.weight);
  }

  /** @param {boolean} refused */
  #note(refused) {
    if (refused === this.refused) return;
    this.refused = refused;
    this.onChange();
  }
}
