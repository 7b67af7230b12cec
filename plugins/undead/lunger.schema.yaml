title: LungerTuning
description: Patrols until it notices the hero, chases at its `speed`, and lunges. Distances are pixels, times seconds.
type: object
properties:
  patrolSpeed: { type: number, minimum: 0, default: 25, description: Pixels a second on floor 1. }
  patrolRange: { type: number, minimum: 0, default: 48, description: The longest leg of a patrol. }
  patrolTime: { type: number, exclusiveMinimum: 0, default: 2, description: How long it keeps to one leg. }
  noticeRange: { type: number, minimum: 0, default: 80, description: "It gives chase within this, or when hurt." }
  attackRange: { type: number, minimum: 0, default: 20, description: It winds up within this. }
  windUpTime: { type: number, minimum: 0, default: 0.4 }
  lungeLength: { type: number, minimum: 0, default: 15 }
  lungeTime: { type: number, exclusiveMinimum: 0, default: 0.1 }
  hitRadius: { type: number, minimum: 0, default: 5, description: How far round its body a lunge hurts. }
  push: { type: number, minimum: 0, default: 10, description: How far a lunge throws the hero. }
  restTime: { type: number, minimum: 0, default: 0.6 }
  noticeEffect: { type: string, ref: effect }
  windUpEffect: { type: string, ref: effect }
  lungeEffect: { type: string, ref: effect }
