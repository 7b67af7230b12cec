// `cryptfall/testing`: what a mod's tests import.
export * from './conformance.ts';
export { scenario, testGame } from './scenario.ts';
export { TestRoom } from './test-room.ts';
