export type * from '../../core/engine/kinds/schemas.gen.ts';
export type { Content, Entry, Kinds } from '../../core/kernel/content.ts';
export { Refusal } from '../../core/kernel/refusal.ts';
