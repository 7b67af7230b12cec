const SKILL_MEDIUM = 2;
const USE = 2;
const END = 0x80;

/** A Doom 1.9 demo: a header, then four bytes a tic. */
export class Demo {
  readonly #bytes: number[];
  tics = 0;

  constructor({ map = 1, monsters = false } = {}) {
    this.#bytes = [109, SKILL_MEDIUM, 1, map, 0, 0, 0, monsters ? 0 : 1, 0, 1, 0, 0, 0];
  }

  /** Running is 50. `side` is to the right, and `turn` anticlockwise in 256ths of a circle. */
  add({ forward = 0, side = 0, turn = 0, use = false }) {
    this.#bytes.push(forward, side, turn, use ? USE : 0);
    this.tics++;
  }

  get bytes() {
    return Uint8Array.from([...this.#bytes, END]);
  }
}
