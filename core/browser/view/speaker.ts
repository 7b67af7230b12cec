import { ZZFX } from 'zzfx';
import type { SoundDocument } from '../../engine/kinds/schemas.gen.ts';

const WAVES: readonly SoundDocument['wave'][] = ['sine', 'triangle', 'saw', 'tan', 'noise', 'square'];
/** A sound that is asked for again within this many seconds plays once, not twice as loudly. */
const LEAST_GAP = 0.04;
const MOST_VOICES = 48;
/** ZzFX scales its samples by 0.3. */
const GAIN = 2.2;
/** Milliseconds between sounds while they are made ahead of their use. */
const WARM_UP_GAP = 40;

/** Its first note, at its middle pitch. */
function samplesOf(sound: SoundDocument): number[] {
  if (sound.volume === 0) return [0];
  const { volume, frequency, attack, sustain, release, wave, shapeCurve, slide, deltaSlide, pitchJump } =
    sound;
  const {
    pitchJumpTime,
    repeatTime,
    noise,
    modulation,
    bitCrush,
    delay,
    sustainVolume,
    decay,
    tremolo,
    filter,
  } = sound;
  return ZZFX.buildSamples(
    ...[
      volume,
      0,
      frequency,
      attack,
      sustain,
      release,
      WAVES.indexOf(wave),
      shapeCurve,
      slide,
      deltaSlide,
      pitchJump,
    ],
    ...[pitchJumpTime, repeatTime, noise, modulation, bitCrush, delay, sustainVolume, decay, tremolo, filter],
  );
}

interface Entry {
  readonly sound: SoundDocument;
  buffer?: AudioBuffer;
  playedAt: number;
}

/** Plays sounds. A browser keeps it silent until the player's first key press or click. */
export class Speaker {
  readonly #context = ZZFX.audioContext;
  readonly #master = new GainNode(this.#context);
  readonly #listeners = new AbortController();
  #sounds = new Map<string, Entry>();
  #voices = 0;
  #warmUp: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.#master
      .connect(new DynamicsCompressorNode(this.#context, { threshold: -12 }))
      .connect(this.#context.destination);
    for (const gesture of ['keydown', 'pointerdown'])
      addEventListener(gesture, () => void this.#context.resume(), {
        capture: true,
        signal: this.#listeners.signal,
      });
  }

  setSounds(sounds: readonly SoundDocument[]): void {
    const entryOf = (sound: SoundDocument): Entry => {
      const known = this.#sounds.get(sound.id);
      return known && JSON.stringify(known.sound) === JSON.stringify(sound)
        ? known
        : { sound, playedAt: -Infinity };
    };
    this.#sounds = new Map(sounds.map((sound) => [sound.id, entryOf(sound)]));
    clearTimeout(this.#warmUp);
    const warm = (index: number): void => {
      if (index === sounds.length) return;
      this.#bufferOf(sounds[index].id);
      this.#warmUp = setTimeout(warm, WARM_UP_GAP, index + 1);
    };
    this.#warmUp = setTimeout(warm, WARM_UP_GAP, 0);
  }

  /** `pan` runs from -1, left, to 1. */
  play(id: string | undefined, volume: number, pan = 0): void {
    const entry = this.#sounds.get(id ?? '');
    const context = this.#context;
    const now = context.currentTime;
    if (!entry || volume <= 0 || context.state !== 'running') return;
    if (now - entry.playedAt < LEAST_GAP || this.#voices >= MOST_VOICES) return;
    entry.playedAt = now;
    const { sound } = entry;
    const buffer = this.#bufferOf(sound.id);
    const pitch = 1 + sound.randomness * (Math.random() * 2 - 1);
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(this.#master);
    this.#master.gain.value = GAIN * volume * volume;
    sound.notes.forEach((note, index) => {
      const voice = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch * 2 ** (note / 12) });
      voice.onended = () => this.#voices--;
      voice.connect(panner);
      voice.start(now + index * sound.noteTime);
      this.#voices++;
    });
    this.play(sound.with, volume, pan);
  }

  destroy(): void {
    clearTimeout(this.#warmUp);
    this.#listeners.abort();
    this.#master.disconnect();
  }

  #bufferOf(id: string): AudioBuffer | undefined {
    const entry = this.#sounds.get(id);
    if (entry && !entry.buffer) {
      const samples = samplesOf(entry.sound);
      entry.buffer = new AudioBuffer({ length: Math.max(1, samples.length), sampleRate: ZZFX.sampleRate });
      entry.buffer.getChannelData(0).set(samples);
    }
    return entry?.buffer;
  }
}
