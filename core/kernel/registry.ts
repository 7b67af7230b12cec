import type { Part } from './guard.ts';

/** One thing that a plugin's code added through a registering hook. */
export interface Registered<T> {
  /** `plugin:name` */
  readonly id: string;
  readonly part: Part;
  readonly value: T;
}

/** What one registering hook collected, in load order. */
export interface Registry<T> {
  readonly all: readonly Registered<T>[];
  /** By full id, or by name where that is unambiguous. Otherwise a Refusal that lists what there is. */
  get(id: string): Registered<T>;
  find(id: string): Registered<T> | undefined;
}
