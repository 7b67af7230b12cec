export const PANELS = ['play', 'rooms', 'lab', 'inspector'] as const;
export type Panel = (typeof PANELS)[number];

export type Params = Readonly<Record<string, string | undefined>>;

/** What each panel shows. That of the open one is in the page's address, as `#panel?name=value`. */
export class Address {
  panel: Panel = 'play';
  readonly #params = new Map<Panel, Params>();
  readonly #changed: () => void;

  /** `followed` is called when the user has gone to another address of the Play panel. */
  constructor(changed: () => void, followed: () => void) {
    this.#changed = changed;
    this.#read();
    addEventListener('hashchange', () => {
      this.#read();
      if (this.panel === 'play') followed();
      changed();
    });
  }

  of(panel: Panel): Params {
    return this.#params.get(panel) ?? {};
  }

  /** An empty or undefined value takes its name out. */
  set(panel: Panel, changes: Params): void {
    const entries = Object.entries({ ...this.of(panel), ...changes }).filter(([, value]) => value);
    this.#params.set(panel, Object.fromEntries(entries));
    this.#write();
  }

  open(panel: Panel, changes: Params = {}): void {
    this.panel = panel;
    this.set(panel, changes);
  }

  #read(): void {
    const [name, query] = location.hash.slice(1).split(/\?(.*)/);
    this.panel = PANELS.find((panel) => panel === name) ?? 'play';
    this.#params.set(this.panel, Object.fromEntries(new URLSearchParams(query)));
  }

  #write(): void {
    const query = String(new URLSearchParams(this.of(this.panel) as Record<string, string>));
    const hash = `#${this.panel}${query && '?'}${query.replaceAll('%3A', ':')}`;
    if (hash !== location.hash) history.replaceState(null, '', hash);
    this.#changed();
  }
}
