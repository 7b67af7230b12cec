import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';

scenario('a slot keeps its fields, and gains those that a later call asks for', (room) => {
  room.generate();
  room.run.slot(() => ({ kills: 0 })).kills = 3;
  expect(room.run.slot(() => ({ kills: 0, best: 1 }))).toEqual({ kills: 3, best: 1 });
});
