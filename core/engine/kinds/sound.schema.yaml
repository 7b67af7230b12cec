title: SoundDocument
description: A sound made from numbers by the ZzFX synthesiser. Times are seconds.
type: object
properties:
  volume: { type: number, minimum: 0, maximum: 2, default: 0.5 }
  wave: { enum: [sine, triangle, saw, tan, noise, square], default: sine }
  frequency: { type: number, minimum: 0, maximum: 20000, default: 220, description: Hertz. }
  randomness: { type: number, minimum: 0, maximum: 0.5, default: 0.05, description: How far the pitch differs each time. }
  attack: { type: number, minimum: 0, maximum: 3, default: 0, description: The rise to full volume. }
  decay: { type: number, minimum: 0, maximum: 3, default: 0, description: The fall to `sustainVolume`. }
  sustain: { type: number, minimum: 0, maximum: 3, default: 0, description: The time held there. }
  release: { type: number, minimum: 0, maximum: 3, default: 0.1, description: The fall to silence. }
  sustainVolume: { type: number, minimum: 0, maximum: 1, default: 1 }
  shapeCurve:
    type: number
    minimum: 0
    maximum: 10
    default: 1
    description: "Below 1 squares the wave off; above 1 sharpens it."
  slide:
    type: number
    minimum: -1000
    maximum: 1000
    default: 0
    description: "Change of pitch, in steps of 500 hertz a second."
  deltaSlide: { type: number, minimum: -1000, maximum: 1000, default: 0, description: Change of `slide` a second. }
  pitchJump: { type: number, minimum: -20000, maximum: 20000, default: 0, description: Hertz added after `pitchJumpTime`. }
  pitchJumpTime: { type: number, minimum: 0, maximum: 3, default: 0 }
  repeatTime: { type: number, minimum: 0, maximum: 3, default: 0, description: "The period of slides, jumps and tremolo." }
  noise: { type: number, minimum: 0, maximum: 100, default: 0, description: Roughens the pitch. }
  modulation: { type: number, minimum: -1000, maximum: 1000, default: 0, description: Hertz of frequency modulation. }
  bitCrush: { type: number, minimum: 0, maximum: 10, default: 0, description: "Holds each sample, in hundreds of samples." }
  delay: { type: number, minimum: 0, maximum: 1, default: 0, description: The time to one echo. }
  tremolo: { type: number, minimum: 0, maximum: 1, default: 0, description: How far the volume wavers. }
  filter:
    type: number
    minimum: -10000
    maximum: 10000
    default: 0
    description: "Above 0 a high-pass filter, below 0 a low-pass one."
  notes:
    type: array
    default: [0]
    minItems: 1
    maxItems: 32
    items: { type: number, minimum: -48, maximum: 48 }
    description: It is played once for each, that many semitones higher.
  noteTime: { type: number, minimum: 0, maximum: 3, default: 0.08, description: Between notes. 0 makes a chord. }
  with: { type: string, ref: sound, description: Another sound that plays at the same time. }
