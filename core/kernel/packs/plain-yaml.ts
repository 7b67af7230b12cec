import jsYaml from 'js-yaml';
import { isForbiddenKey, LIMITS } from './limits.ts';

const UNUSUAL: readonly RegExp[] = [
  /(?:^|[\s[{,])[&*!?]|<</m, // anchors, aliases, tags and merges
  /^%|^\.\.\.|\t/m, // directives, end markers and tabs
  /[\]}] *:/, // a key that is not text
  /^ +#\S*# *$/m, // a row of walls that reads as a comment
  /\S +#\d/, // a number that reads as a comment
  /[[\]{},]#/, // a comment with no space before it
];

/** What YAML might read as a number, a flag or nothing. */
const TYPED =
  /^(?:[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|\.inf|\.nan)|0[ox][\da-f]+|true|false|null|~)$/i;

/** Takes a number or a flag only if it prints as it was written. Any other is null, and so not plain. */
function typed(text: string): number | boolean | null {
  if (text === 'true' || text === 'false') return text === 'true';
  return String(Number(text)) === text ? Number(text) : null;
}

const schema = new jsYaml.Schema({
  implicit: [
    new jsYaml.Type('typed', { kind: 'scalar', resolve: (text) => TYPED.test(text), construct: typed }),
  ],
});

function giveUp(warning: Error): never {
  throw warning;
}

/** js-yaml takes a `#` straight after a closing quote for a comment. It is mostly a colour after a stray quote. */
function listener(event: jsYaml.EventType, { input, position }: jsYaml.State): void {
  if (event === 'close' && input[position] === '#' && /["']/.test(input[position - 1])) {
    giveUp(new Error('a comment with no space before it'));
  }
}

function isPlain(value: unknown, depth: number): boolean {
  if (typeof value !== 'object') return value !== undefined;
  if (value === null || depth >= LIMITS.depth) return false;
  return Object.entries(value).every(
    ([key, inner]) => key !== 'null' && !isForbiddenKey(key) && isPlain(inner, depth + 1),
  );
}

/**
 * The documents of a file that has nothing to explain, which is nearly every file; otherwise undefined.
 * js-yaml keeps no places, and so reads several times as fast as `yaml`, which is left to read the rest.
 */
export function parsePlainYaml(text: string): unknown[] | undefined {
  try {
    if (UNUSUAL.some((pattern) => pattern.test(text))) return undefined;
    const documents = jsYaml.loadAll(text, null, { schema, listener, onWarning: giveUp });
    return documents.every((data) => isPlain(data, 0)) ? documents : undefined;
  } catch {
    return undefined;
  }
}
