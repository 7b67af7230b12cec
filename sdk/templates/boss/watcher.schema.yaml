title: WatcherTuning
description: Stares, fires along its stare, then has to rest its eye. Times are seconds.
type: object
properties:
  driftTime: { type: number, minimum: 0, default: 1.5 }
  stareTime: { type: number, minimum: 0, default: 0.8, description: The hero's time to leave the lane. }
  burnTime: { type: number, minimum: 0, default: 0.3 }
  wearyTime: { type: number, minimum: 0, default: 1.5, description: Only now can it be hurt. }
  beamWidth: { type: number, minimum: 1, default: 12, description: Pixels. }
  tears: { type: integer, minimum: 0, maximum: 64, default: 8, description: Shots in the ring that it sheds below half health. }
