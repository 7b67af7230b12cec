import type { Pack } from '../../core/kernel/packs/pack.ts';

/** The packs that this command has started. Their source maps place a fault that ends it. */
export const loaded: { packs: readonly Pack[] } = { packs: [] };

/** As `faultText`, which is slow to import and seldom needed. */
export const explained = async (error: Error): Promise<string> =>
  (await import('./faults.ts')).faultText(error, loaded.packs);
