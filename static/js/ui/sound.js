// Short synthesised sounds, and the buzz. Until the first tap they are dropped, not queued.

import { recall, remember } from "./memory.js";

/**
 * @typedef {object} Tone
 * @property {OscillatorType | "noise"} wave
 * @property {number} hz
 * @property {number} seconds
 * @property {number} [to] the pitch that it slides to
 * @property {number} [at] seconds before it starts
 * @property {number} [gain] 0 to 1
 */

/** @param {Tone["wave"]} wave @param {number} gap @param {number} seconds @param {number[]} pitches */
const run = (wave, gap, seconds, pitches) => pitches.map((hz, i) => ({ wave, hz, seconds, at: i * gap }));

/** @satisfies {Record<string, Tone[]>} */
export const SOUNDS = {
  tap: run("triangle", 0, 0.05, [520]),
  turn: run("sine", 0.11, 0.25, [660, 990]),
  chat: run("sine", 0.06, 0.08, [880, 1100]),
  join: run("triangle", 0.08, 0.14, [392, 523, 659]),
  card: run("noise", 0.06, 0.05, [3200, 3800, 3000]),
  dice: run("noise", 0.07, 0.04, [1800, 1200, 2100, 1400, 900]),
  coin: run("square", 0.07, 0.16, [988, 1319]),
  siren: run("triangle", 0.17, 0.2, [880, 660, 880, 660]),
  horn: run("sawtooth", 0.18, 0.14, [370, 370]),
  beep: run("square", 0, 0.18, [440]),
  go: run("square", 0, 0.5, [880]),
  win: run("triangle", 0.12, 0.35, [523, 659, 784, 1047, 784, 1047]),
  engine: [{ wave: "sawtooth", hz: 70, to: 190, seconds: 0.35 }],
  skid: [{ wave: "sawtooth", hz: 1300, to: 700, seconds: 0.35, gain: 0.6 }],
  crash: [{ wave: "noise", hz: 700, to: 90, seconds: 0.45 }],
};

/** @typedef {keyof typeof SOUNDS | Tone[]} Sound */

const LOUDNESS = { sine: 0.2, triangle: 0.2, square: 0.08, sawtooth: 0.15, custom: 0.1, noise: 0.5 };

/** @type {AudioContext | undefined} */
let audio;

export const muted = () => recall("muted", false);

/** @param {boolean} on */
export const mute = (on) => remember("muted", on);

/** Before the first tap a browser refuses, and logs that it has. @param {VibratePattern} pattern */
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** After a screen lock, iOS may leave a context silent while it claims to run. */
let slept = false;

function resume() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

function wake() {
  if (muted() || !window.AudioContext) return;
  if (slept) audio?.close().catch(() => {});
  if (slept || !audio) audio = new AudioContext();
  slept = false;
  resume();
}

// iOS makes no click of a tap on the board itself.
for (const gesture of ["click", "touchend", "keyup"]) addEventListener(gesture, wake);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) slept = true;
  else resume();
});

/** @param {AudioContext} context @param {Tone} tone */
function voice(context, { wave, seconds }) {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave });
    return { source, output: source, pitch: source.frequency };
  }
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass" });
  source.connect(filter);
  return { source, output: filter, pitch: filter.frequency };
}

/** @param {Sound | null | undefined} sound */
export function playSound(sound) {
  if (!sound || muted() || audio?.state !== "running") return;
  /** @type {Tone[]} */
  const tones = typeof sound === "string" ? SOUNDS[sound] : sound;
  for (const tone of tones) {
    const start = audio.currentTime + (tone.at ?? 0);
    const end = start + tone.seconds;
    const { source, output, pitch } = voice(audio, tone);
    const volume = new GainNode(audio, { gain: 0 });
    pitch.setValueAtTime(tone.hz, start).exponentialRampToValueAtTime(tone.to ?? tone.hz, end);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS[tone.wave] * (tone.gain ?? 1), start + 0.008)
      .exponentialRampToValueAtTime(0.001, end);
    output.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}
