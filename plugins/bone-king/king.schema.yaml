title: KingTuning
description: The Bone King's moves. Times are seconds, and distances pixels.
type: object
required: [wake, idle, moves, walkBeyond, walkUntil, guarded, blowsAnOpening, slam, sweep, charge, rage, death]
properties:
  wake: { type: number, minimum: 0, maximum: 60, description: How long he takes to rise. }
  idle: { type: number, minimum: 0, maximum: 60, description: The pause between attacks. }
  moves: { type: array, minItems: 1, items: { enum: [slam, sweep, charge] }, description: "His attacks, in turn." }
  walkBeyond: { type: number, minimum: 0, description: He walks toward a hero who is further than this. }
  walkUntil: { type: number, minimum: 1, description: A walk ends this near the hero. }
  guarded: { type: boolean, description: Whether blows glance off him except while he recovers or is stunned. }
  blowsAnOpening: { type: integer, minimum: 1, description: Sword blows that he takes in one opening before his guard is back. }
  openColor: { type: string, format: color, description: Of the ring at his feet while his guard is down. }
  glanceHint: { type: string, description: Shown when a sword blow glances off him before he has been hurt. }
  weapon: { type: string, ref: sprite, description: "Pointing east, with its grip in the middle of the frame." }
  wakeEffect: { type: string, ref: effect }
  stepEffect: { type: string, ref: effect, description: At each heavy step. }
  slam:
    type: object
    description: An overhead blow on a rectangle in front of him.
    required: [windUp, active, recover, shown, push, length, width]
    properties:
      windUp: { type: number, minimum: 0, maximum: 60, description: How long he warns. }
      active: { type: number, minimum: 0, maximum: 60, description: How long the blow lasts. }
      recover: { type: number, minimum: 0, maximum: 60, description: How long he is then open to blows. }
      shown: { type: boolean, description: Whether the warning is painted on the ground. }
      push: { type: number, minimum: 0, description: How far it throws the hero. }
      windUpEffect: { type: string, ref: effect, description: As the warning starts. }
      effect: { type: string, ref: effect, description: As the blow starts. }
      length: { type: number, minimum: 1, description: Of the rectangle. }
      width: { type: number, minimum: 1, description: Of the rectangle. }
      endEffect: { type: string, ref: effect, description: Along the rectangle as he sticks fast. }
  sweep:
    type: object
    description: A swing round him.
    required: [windUp, active, recover, shown, push, radius, degrees]
    properties:
      windUp: { type: number, minimum: 0, maximum: 60, description: How long he warns. }
      active: { type: number, minimum: 0, maximum: 60, description: How long the blow lasts. }
      recover: { type: number, minimum: 0, maximum: 60, description: How long he is then open to blows. }
      shown: { type: boolean, description: Whether the warning is painted on the ground. }
      push: { type: number, minimum: 0, description: How far it throws the hero. }
      windUpEffect: { type: string, ref: effect, description: As the warning starts. }
      effect: { type: string, ref: effect, description: As the blow starts. }
      radius: { type: number, minimum: 1, description: How far it reaches. }
      degrees: { type: number, minimum: 1, maximum: 360, description: How much of the circle it covers. }
  charge:
    type: object
    description: A run along a lane until a wall stuns him.
    required: [windUp, active, recover, shown, push, speed]
    properties:
      windUp: { type: number, minimum: 0, maximum: 60, description: How long he warns. }
      active: { type: number, minimum: 0, maximum: 60, description: The longest that he runs. }
      recover: { type: number, minimum: 0, maximum: 60, description: How long he is then open to blows. }
      shown: { type: boolean, description: Whether the warning is painted on the ground. }
      push: { type: number, minimum: 0, description: How far it throws the hero. }
      windUpEffect: { type: string, ref: effect, description: As the warning starts. }
      effect: { type: string, ref: effect, description: As the blow starts. }
      speed: { type: number, minimum: 1, maximum: 1000, description: Pixels a second. }
      endEffect: { type: string, ref: effect, description: As he hits the wall. }
  rage:
    type: object
    description: His second phase.
    required: [below, hitPause, roar, speed, haste, moves, tint]
    properties:
      below: { type: number, minimum: 0, maximum: 1, description: The share of his hit points under which it starts. }
      hitPause: { type: integer, minimum: 0, maximum: 60, description: Frames. }
      roar: { type: number, minimum: 0, maximum: 60, description: How long he roars and cannot be hurt. }
      speed: { type: number, minimum: 0, description: Multiplies his walking speed. }
      haste: { type: number, minimum: 0, maximum: 60, description: Taken off the pause between attacks. }
      moves: { type: array, minItems: 1, items: { enum: [slam, sweep, charge] }, description: His attacks from then on. }
      tint: { type: string, format: color, description: His colour from then on. }
      effect: { type: string, ref: effect, description: As he roars. }
      aura: { type: string, ref: effect, description: Played again and again from then on. }
  death:
    type: object
    description: How he dies.
    required: [hitPause, dissolve, fade, linger, banner]
    properties:
      hitPause: { type: integer, minimum: 0, maximum: 60, description: Frames. }
      dissolve: { type: number, minimum: 0, maximum: 60, description: How long he flashes and crumbles. }
      fade: { type: number, minimum: 0, maximum: 60, description: How long the fade then takes to peak. }
      linger: { type: number, minimum: 0, maximum: 60, description: How long the banner shows before the rewards. }
      fellsCourt: { type: boolean, default: false, description: Whether every enemy that is not a boss dies with him. }
      banner: { type: string, description: Shown at the peak of the fade. }
      crumbleEffect: { type: string, ref: effect, description: Played again and again as he crumbles. }
      fadeEffect: { type: string, ref: effect, description: Once he has crumbled. }
