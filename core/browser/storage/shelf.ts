import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';

export type Records = ReadonlyMap<string, unknown>;

/** Works out new values from the present ones. Undefined deletes a key. */
export type Edit = (records: Records) => Readonly<Record<string, unknown>>;

/** Every key sorts before this one, except those of zips, which are large and which no edit reads. */
const BULKY = 'zip/';

function applied(records: Records, edit: Edit): Records {
  const next = new Map(records);
  for (const [key, value] of Object.entries(edit(records))) {
    if (value === undefined) next.delete(key);
    else next.set(key, value);
  }
  return next;
}

/**
 * Keys and values in IndexedDB, shared by every tab. An edit shows here at once, and is then worked out
 * again inside a transaction, on what the database holds by that time. One that cannot be written stays in
 * effect for this visit, and is tried again with the next.
 */
export class Shelf {
  readonly #name: string;
  readonly #channel: BroadcastChannel;
  #store: UseStore | undefined;
  #written: Records = new Map();
  #pending: Edit[] = [];
  #queue: Promise<void> = Promise.resolve();
  records: Records = new Map();
  onChange: () => void = () => {};
  onFailure: (error: unknown) => void = () => {};

  constructor(name: string) {
    this.#name = name;
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = () => this.refresh();
  }

  refresh(): Promise<void> {
    return this.#inTurn(async (store) => {
      this.#written = new Map(await entries<string, unknown>(store));
    });
  }

  edit(edit: Edit): Promise<void> {
    this.#pending.push(edit);
    this.#show();
    return this.#inTurn((store) => this.#flush(store));
  }

  close(): void {
    this.#channel.onmessage = null;
    this.#queue.then(() => this.#channel.close());
  }

  async #flush(use: UseStore): Promise<void> {
    const edits = [...this.#pending];
    if (edits.length === 0) return;
    this.#written = await use('readwrite', async (store) => {
      const small = IDBKeyRange.upperBound(BULKY, true);
      const [keys, values] = await Promise.all([
        promisifyRequest(store.getAllKeys(small)),
        promisifyRequest(store.getAll(small)),
      ]);
      const before: Records = new Map([
        ...[...this.#written].filter(([key]) => key >= BULKY),
        ...keys.map((key, index) => [String(key), values[index]] as const),
      ]);
      const after = edits.reduce(applied, before);
      try {
        for (const [key, value] of after) if (value !== before.get(key)) store.put(value, key);
        for (const key of before.keys()) if (!after.has(key)) store.delete(key);
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      await promisifyRequest(store.transaction);
      return after;
    });
    this.#pending.splice(0, edits.length);
    this.#channel.postMessage('changed');
  }

  #inTurn(work: (store: UseStore) => Promise<void>): Promise<void> {
    this.#queue = this.#queue
      .then(() => {
        this.#store ??= createStore(this.#name, 'records');
        return work(this.#store);
      })
      .then(
        () => this.#show(),
        (error) => this.onFailure(error),
      );
    return this.#queue;
  }

  #show(): void {
    this.records = this.#pending.reduce(applied, this.#written);
    this.onChange();
  }
}
