import { isRecord, own } from '../../kernel/packs/pack.ts';

type Options = Readonly<Record<string, unknown>>;

/** One set of a generator's options on top of another. A group keeps the fields that are not given again. */
export function layerOptions(below: Options, above: Options): Options {
  const given = Object.entries(above).filter(([, value]) => value !== undefined);
  const layered = given.map(([name, value]) => {
    const old = own(below, name);
    return [name, isRecord(old) && isRecord(value) ? layerOptions(old, value) : value];
  });
  return { ...below, ...Object.fromEntries(layered) };
}
