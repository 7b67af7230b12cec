import { Fault, type Part } from '../../kernel/guard.ts';
import type { Registered } from '../../kernel/registry.ts';
import type { Runtime } from '../runtime.ts';
import type { Screen, Widget } from '../scene/widget.ts';
import type { ScreenLink } from './app.ts';

/** A widget's own data, made on first use. */
export type StateKeeper = <T extends object>(fresh: () => T) => T;

export function stateKeeper(): StateKeeper {
  let kept: object | undefined;
  return <T extends object>(fresh: () => T): T => {
    kept ??= fresh();
    return kept as T;
  };
}

/** A registered widget's plain fields, read once, so that choosing among widgets runs no plugin code. */
interface Listing<T> extends Registered<T> {
  readonly screen: string | undefined;
  readonly link: ScreenLink | undefined;
  readonly layer: NonNullable<Widget['layer']>;
  readonly order: number;
  readonly replaces: string | undefined;
}

function list(entry: Registered<Widget | Screen>): Listing<Widget | Screen> {
  const { screen, link, layer = 'hud', order = 0, replaces } = entry.value as Partial<Widget & Screen>;
  if (!['ground', 'world', 'hud'].includes(layer))
    throw new TypeError('its layer must be ground, world or hud');
  if (link && !['title', 'pause'].includes(link.from))
    throw new TypeError('its link must be from title or pause');
  return {
    ...entry,
    link: link && { from: link.from, label: String(link.label), screen: String(screen) },
    screen: screen && String(screen),
    layer,
    order: Number(order),
    replaces: replaces && String(replaces),
  };
}

/** The widgets and screens that are still on. One that fails is switched off, and what it replaced returns. */
export class Widgets {
  readonly #runtime: Runtime;
  readonly #onFault: (fault: Fault) => void;
  #working: Listing<Widget | Screen>[] = [];
  /** In drawing order. */
  drawn: readonly Listing<Widget>[] = [];

  constructor(runtime: Runtime, onFault: (fault: Fault) => void) {
    this.#runtime = runtime;
    this.#onFault = onFault;
    for (const entry of runtime.registries.hudWidgets.all) {
      this.attempt(entry.part, () => this.#working.push(list(entry)));
    }
    this.#arrange();
  }

  get links(): ScreenLink[] {
    return this.#working.flatMap(({ link }) => link ?? []);
  }

  screen(name: string): Listing<Screen> | undefined {
    return this.#working.findLast((entry): entry is Listing<Screen> => entry.screen === name);
  }

  attempt(part: Part, code: () => unknown): void {
    try {
      this.#runtime.guard.call(part, code, undefined, undefined);
    } catch (thrown) {
      this.#working = this.#working.filter((entry) => entry.part !== part);
      this.#arrange();
      this.#onFault(thrown instanceof Fault ? thrown : new Fault(part, thrown));
    }
  }

  #arrange(): void {
    const isReplaced = ({ id }: Listing<unknown>): boolean =>
      this.#working.some(
        ({ replaces, id: other }) => other !== id && (replaces === id || id.endsWith(`:${replaces}`)),
      );
    this.drawn = this.#working
      .filter((entry): entry is Listing<Widget> => !entry.screen && !isReplaced(entry))
      .sort((a, b) => a.order - b.order);
  }
}
