import type { Catalogue } from '../../../core/browser/protocol.ts';
import type { Pack } from '../../../core/kernel/packs/pack.ts';
import type { Outline, Parcel } from '../wire.ts';

/** The server's packs. A file that has not changed stays the same object, so the kernel need not look at it again. */
export class Mirror {
  readonly #fetch: (mark: string) => Promise<Parcel>;
  #mark = '';
  #base!: Omit<Catalogue, 'readings'>;
  #pieces = new Map<number, unknown>();

  constructor(fetch: (mark: string) => Promise<Parcel>) {
    this.#fetch = fetch;
  }

  async catchUp(): Promise<Catalogue> {
    const { mark, base, readings, pieces } = await this.#fetch(this.#mark);
    const earlier = this.#pieces;
    this.#pieces = new Map();
    this.#mark = mark;
    this.#base = base ?? this.#base;
    const piece = <T>(number: number): T => {
      this.#pieces.set(number, pieces[number] ?? earlier.get(number));
      return this.#pieces.get(number) as T;
    };
    const filled = <T>(numbers: Readonly<Record<string, number>>): Record<string, T> =>
      Object.fromEntries(Object.entries(numbers).map(([path, number]) => [path, piece(number)]));
    const packOf = ({ content, schemas, assets, code, ...rest }: Outline): Pack => ({
      ...rest,
      content: content.map((number) => piece(number)),
      schemas: filled(schemas),
      assets: filled(assets),
      code: code === undefined ? undefined : piece(code),
    });
    return {
      ...this.#base,
      readings: readings.map(({ pack, diagnostics }) => ({ pack: pack && packOf(pack), diagnostics })),
    };
  }
}
