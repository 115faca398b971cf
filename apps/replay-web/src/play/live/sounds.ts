// Every sound is made here from oscillators and noise, so there are no files to fetch or to license.
import { useEffect } from 'react';
import { stored } from '../../storage/stored.ts';

export const soundOn = stored('sound', (found) => found !== false);

interface Note {
  /** Noise is filtered down to its pitch. */
  wave: OscillatorType | 'noise';
  /** In hertz, at the start and at the end. */
  pitch: readonly [number, number];
  /** In seconds. */
  at: number;
  length: number;
  volume: number;
}

const tune = (wave: OscillatorType, pitches: readonly number[], beat: number, volume: number, at = 0): Note[] =>
  pitches.map((pitch, index) => ({ wave, pitch: [pitch, pitch], at: at + index * beat, length: beat * 2.5, volume }));

const swish = (at: number): Note => ({ wave: 'noise', pitch: [5000, 1200], at, length: 0.09, volume: 0.12 });

const SOUNDS = {
  turn: tune('sine', [659, 988], 0.12, 0.25),
  asked: tune('sine', [784], 0.06, 0.14),
  card: [swish(0)],
  shuffle: [0, 0.07, 0.14, 0.21, 0.28, 0.35].map(swish),
  nope: tune('square', [196, 147], 0.09, 0.08),
  kitten: [{ wave: 'sawtooth', pitch: [520, 1040], at: 0, length: 0.45, volume: 0.08 }],
  saved: tune('triangle', [784, 523], 0.1, 0.2),
  boom: [
    { wave: 'sine', pitch: [400, 1400], at: 0, length: 0.38, volume: 0.1 },
    { wave: 'noise', pitch: [2400, 60], at: 0.38, length: 1.2, volume: 0.6 },
    { wave: 'sine', pitch: [130, 30], at: 0.38, length: 0.7, volume: 0.5 },
  ],
  revived: tune('triangle', [220, 262, 330, 415, 523], 0.09, 0.2, 0.4),
  won: tune('triangle', [523, 659, 784, 1047, 784, 1047], 0.13, 0.22, 1.4),
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

/** Browsers allow sound only after a gesture, so this is called from each one. */
export function wakeSound(): void {
  if (!soundOn.get()) return;
  context ??= new AudioContext();
  if (context.state !== 'running') void context.resume();
}

/** Listens for those gestures while the component is shown. */
export function useSoundAwake(): void {
  useEffect(() => {
    // A click counts although it came before this component.
    if (navigator.userActivation?.hasBeenActive) wakeSound();
    const listening = new AbortController();
    for (const gesture of ['click', 'keydown']) addEventListener(gesture, wakeSound, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

function voice(audio: AudioContext, { wave, length }: Note): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: 'lowpass' });
  return [source, source.connect(filter), filter.frequency];
}

export function playSound(sound: Sound): void {
  if (!soundOn.get() || context?.state !== 'running') return;
  for (const note of SOUNDS[sound] as readonly Note[]) {
    const start = context.currentTime + note.at;
    const end = start + note.length;
    const [source, output, frequency] = voice(context, note);
    const envelope = new GainNode(context, { gain: 0 });
    frequency.setValueAtTime(note.pitch[0], start).exponentialRampToValueAtTime(note.pitch[1], end);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(note.volume, start + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
