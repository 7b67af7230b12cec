// `cryptfall`: the library that the command line is a thin layer on.
export { Game, type WatchedRequest } from '../engine/game.ts';
export type { Exported } from '../engine/level/export.ts';
export type { Level } from '../engine/level/level.ts';
export { type Diagnostic, diagnosticText, PackRefusal } from '../kernel/diagnostics/diagnostic.ts';
export type { Change, Explanation } from '../kernel/entries/explain.ts';
export { Fault } from '../kernel/guard.ts';
export type { Manifest, Pack, PackSet } from '../kernel/packs/pack.ts';
export { Refusal } from '../kernel/refusal.ts';
export { explainEntry } from './explain.ts';
export { type LoadOptions, load } from './load.ts';
export { bundledPacks, readPacks, type Selection } from './packs.ts';
export { Validator, validate } from './validate.ts';
