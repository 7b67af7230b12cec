const MIB = 1024 * 1024;

/** Far above any real pack. Past them a pack is refused before the work is done. See docs/packs.md. */
export const LIMITS = Object.freeze({
  files: 50_000,
  textBytes: 2 * MIB,
  fileBytes: 32 * MIB,
  packBytes: 256 * MIB,
  /** Of YAML, of a dotted path and of folders. */
  depth: 32,
  /** Values that the aliases of one file may repeat. */
  aliasedValues: 100_000,
  extendsChain: 100,
  /** Either side of zero, so that sums and products of a few numbers stay finite. */
  number: 1e12,
});

export const inMib = (bytes: number): string => `${Number((bytes / MIB).toFixed(1))} MiB`;

/** Keys that would reach JavaScript's prototypes. */
export const isForbiddenKey = (key: string): boolean =>
  key === '__proto__' || key === 'constructor' || key === 'prototype';
