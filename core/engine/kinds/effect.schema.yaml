title: EffectDocument
description: Particles, sound, shake and flash that play together. They never change a run.
type: object
properties:
  particles:
    type: array
    default: []
    maxItems: 16
    description: Bursts of square specks.
    items:
      type: object
      required: [colors]
      properties:
        count: { type: integer, minimum: 1, maximum: 2000, default: 8 }
        colors:
          type: array
          minItems: 1
          items: { type: string, format: color }
          description: Each speck takes one.
        speed:
          type: number
          minimum: -1000
          maximum: 1000
          default: 40
          description: The fastest in pixels a second. Below 0 they fly inward.
        spread: { type: number, minimum: 0, maximum: 360, default: 360, description: Degrees of the fan round the effect's angle. }
        radius: { type: number, minimum: 0, maximum: 320, default: 0, description: They start within this many pixels. }
        height: { type: number, minimum: 0, maximum: 180, default: 4, description: Pixels above the floor at which they start. }
        rise: { type: number, minimum: -1000, maximum: 1000, default: 0, description: The fastest upward in pixels a second. }
        gravity: { type: number, minimum: -2000, maximum: 2000, default: 0, description: Pulls them down to bounce on the floor. }
        drag: { type: number, minimum: 0, maximum: 60, default: 3, description: How quickly they slow. }
        seconds: { type: number, exclusiveMinimum: 0, maximum: 10, default: 0.5, description: The longest life. }
        size: { type: integer, minimum: 1, maximum: 8, default: 1, description: The largest in pixels. They shrink with age. }
        glow: { type: boolean, default: false, description: They add light instead of covering what is behind. }
  sprite: { type: string, ref: sprite, description: "Played once: its `idle` animation, or else every frame at 20 a second." }
  remains: { type: string, ref: sprite, description: One of its frames lies on the floor until the hero leaves. }
  sound: { type: string, ref: sound }
  shake: { type: number, minimum: 0, maximum: 20, default: 0, description: Pixels. }
  flash:
    type: object
    description: A colour over the whole room. With a long `rise` it is a fade.
    properties:
      color: { type: string, format: color, default: "#f7f3e3" }
      opacity: { type: number, minimum: 0, maximum: 1, default: 0.4, description: At its peak. }
      rise: { type: number, minimum: 0, maximum: 10, default: 0, description: Seconds to reach the peak. }
      seconds: { type: number, exclusiveMinimum: 0, maximum: 10, default: 0.2, description: Seconds to clear again. }
  light:
    type: object
    description: A pulse of light on the floor and walls.
    required: [color]
    properties:
      color: { type: string, format: color }
      radius: { type: number, minimum: 1, maximum: 320, default: 32, description: Pixels. }
      seconds: { type: number, exclusiveMinimum: 0, maximum: 10, default: 0.25 }
