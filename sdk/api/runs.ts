export * from '../../core/engine/plugin.ts';
export * from '../../core/engine/run/ai.ts';
export type * from '../../core/engine/run/api.ts';
export type { Hit, NoDetails, RunEvents, RunWaterfalls } from '../../core/engine/run/events.ts';
export type { Button, Controls } from '../../core/engine/run/input.ts';
export type {
  Banner,
  Choice,
  ChoiceOption,
  Danger,
  Figures,
  Look,
  Phase,
  Prop,
  PropOptions,
} from '../../core/engine/run/state.ts';
export * from '../../core/engine/run/time.ts';
