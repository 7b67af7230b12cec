import { randomUUID } from 'node:crypto';
import type { Catalogue } from '../../../core/browser/protocol.ts';
import type { Pack } from '../../../core/kernel/packs/pack.ts';
import type { Reading } from '../../../core/kernel/packs/read-pack.ts';
import type { Outline, Parcel } from '../wire.ts';

interface Piece {
  readonly number: number;
  readonly value: unknown;
  /** Equal for two versions of a piece that are the same. */
  readonly text: string;
}

/** The newest reading of the mods, cut into numbered pieces, so that a save sends only the file that changed. */
export class Feed {
  readonly #base: Omit<Catalogue, 'readings'>;
  /** A page may outlive its server, and the next server's numbers mean something else. */
  readonly #epoch = randomUUID();
  #pieces = new Map<string, Piece>();
  #readings: Parcel['readings'] = [];
  #outlines = '';
  #count = 0;

  constructor(base: Omit<Catalogue, 'readings'>) {
    this.#base = base;
  }

  get mark(): string {
    return `${this.#epoch}.${this.#count}`;
  }

  /** Returns whether anything differs from the last reading. */
  publish(readings: readonly Reading[]): boolean {
    const earlier = this.#pieces;
    this.#pieces = new Map();
    this.#readings = readings.map(({ pack, diagnostics }) => ({
      pack: pack && this.#outline(pack, earlier),
      diagnostics,
    }));
    const outlines = JSON.stringify(this.#readings);
    if (outlines === this.#outlines) return false;
    this.#outlines = outlines;
    this.#count++;
    return true;
  }

  parcelAfter(mark: string): Parcel {
    const [epoch, count] = mark.split('.');
    const had = epoch === this.#epoch ? Number(count) : 0;
    const pieces = [...this.#pieces.values()].filter(({ number }) => number > had);
    return {
      mark: this.mark,
      base: had > 0 ? undefined : this.#base,
      readings: this.#readings,
      pieces: Object.fromEntries(pieces.map(({ number, value }) => [number, value])),
    };
  }

  #outline(pack: Pack, earlier: ReadonlyMap<string, Piece>): Outline {
    const numberOf = (name: string, value: unknown, text: string): number => {
      const key = `${pack.root} ${name}`;
      const known = earlier.get(key);
      const piece = known?.text === text ? known : { number: ++this.#count, value, text };
      this.#pieces.set(key, piece);
      return piece.number;
    };
    const numbered = <T>(part: string, values: Readonly<Record<string, T>>, textOf: (value: T) => string) =>
      Object.fromEntries(
        Object.entries(values).map(([path, one]) => [path, numberOf(`${part} ${path}`, one, textOf(one))]),
      );
    const { content, schemas, assets, code } = pack;
    return {
      ...pack,
      content: content.map((one) => numberOf(`content ${one.file}`, one, one.text)),
      schemas: numbered('schema', schemas, ({ text }) => text),
      assets: numbered('asset', assets, (base64) => base64),
      code: code && numberOf('code', code, code.code + code.map),
    };
  }
}
