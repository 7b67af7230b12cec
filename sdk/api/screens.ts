export * from '../../core/engine/scene/chart.ts';
export type * from '../../core/engine/session/app.ts';
export type { MenuInput } from '../../core/engine/session/menu-input.ts';
export { levelOf, type Profile, priceOf } from '../../core/engine/session/profile.ts';
export {
  ACTIONS,
  type Action,
  type Bindings,
  DEFAULT_SETTINGS,
  keyName,
  rebind,
  type Settings,
} from '../../core/engine/session/settings.ts';
