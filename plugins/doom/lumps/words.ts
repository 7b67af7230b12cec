/** A growing list of the 16-bit numbers that Doom's lumps are made of. */
export class Words {
  length = 0;
  #words: Int16Array;

  constructor(expected: number) {
    this.#words = new Int16Array(expected + 2);
  }

  get written(): Int16Array {
    return this.#words.subarray(0, this.length);
  }

  pair(first: number, second: number): this {
    if (this.length + 2 > this.#words.length) this.#grow();
    this.#words[this.length] = first;
    this.#words[this.length + 1] = second;
    this.length += 2;
    return this;
  }

  #grow(): void {
    const larger = new Int16Array(this.#words.length * 2);
    larger.set(this.#words);
    this.#words = larger;
  }
}
