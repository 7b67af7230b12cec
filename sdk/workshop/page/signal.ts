import { useLayoutEffect, useReducer } from 'preact/hooks';

/** Tells components that something they show has changed. */
export class Signal {
  readonly #listeners = new Set<() => void>();

  readonly raise = (): void => {
    for (const listener of this.#listeners) listener();
  };

  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useSignal(signal: Signal): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => signal.listen(redraw), [signal]);
}
