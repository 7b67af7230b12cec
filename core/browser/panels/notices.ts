interface Notice {
  readonly text: string;
  readonly trouble: boolean;
  /** The panel where something can be done about it. */
  readonly panel: 'mods' | 'files' | undefined;
}

const MOST_SHOWN = 4;
const LONGEST = 600;
const SECONDS = { news: 6, trouble: 20 };

/** Messages over the game, which goes on beneath them. */
export class Notices {
  readonly #changed: () => void;
  readonly #said = new Set<string>();
  shown: readonly Notice[] = [];

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  show(message: string, trouble: boolean, panel?: Notice['panel']): void {
    const notice = { text: message.slice(0, LONGEST), trouble, panel };
    this.shown = [...this.shown.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN);
    setTimeout(() => this.dismiss(notice), 1000 * (trouble ? SECONDS.trouble : SECONDS.news));
    this.#changed();
  }

  /** For trouble that lasts, which is told once a visit. */
  once(text: string, panel?: Notice['panel']): void {
    if (this.#said.has(text)) return;
    this.#said.add(text);
    this.show(text, true, panel);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
    this.#changed();
  }
}
