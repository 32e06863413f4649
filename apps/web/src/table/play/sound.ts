import { preferences } from "./preferences.ts";

/** A note has a start and a length in seconds, and a pitch in hertz. A "knock" is filtered noise instead of a tone. */
type Note = readonly [start: number, length: number, pitch: number, voice?: "knock"];

function arpeggio(gap: number, length: number, ...pitches: number[]): Note[] {
  return pitches.map((pitch, index) => [index * gap, length, pitch]);
}

function knocks(pitch: number, ...starts: number[]): Note[] {
  return starts.map((start, index) => [start, 0.05, pitch * (index % 2 ? 1.25 : 1), "knock"]);
}

const SOUNDS = {
  cheque: knocks(3200, 0, 0.045),
  card: [[0, 0.12, 1800, "knock"]],
  dice: knocks(1100, 0.1, 0.14, 0.32, 0.37, 0.48, 0.53, 0.6),
  fire: arpeggio(0.04, 0.16, 523, 784),
  point: arpeggio(0.09, 0.22, 392, 523),
  win: arpeggio(0.07, 0.3, 523, 659, 784, 1047),
  lose: arpeggio(0.13, 0.35, 233, 185, 147),
  buy: arpeggio(0.06, 0.3, 988, 1319),
  fanfare: arpeggio(0.1, 0.55, 392, 523, 659, 784, 659, 1047),
} satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

function source(context: AudioContext, [, length, frequency, voice]: Note, into: AudioNode): AudioScheduledSourceNode {
  if (!voice) {
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    tone.connect(into);
    return tone;
  }
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(length * sampleRate) });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 8 - 4),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise.connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 4 })).connect(into);
  return noise;
}

/** Plays a sound, raised by some semitones. Sounds are synthesised, so there are no files to load. */
export function playSound(name: SoundName, semitones = 0): void {
  // A browser lets a page make sound only after the user has interacted with it.
  if (preferences.get().muted || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [start, length, pitch, voice] of SOUNDS[name] as readonly Note[]) {
    const at = audio.currentTime + start;
    const level = new GainNode(audio);
    level.gain.setValueAtTime(0.16, at).exponentialRampToValueAtTime(0.001, at + length);
    level.connect(audio.destination);
    const node = source(audio, [start, length, pitch * 2 ** (semitones / 12), voice], level);
    node.start(at);
    node.stop(at + length);
  }
}
