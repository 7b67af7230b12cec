// Edits of YAML text that leave every other character as it was. Printing a parsed document would respace it.
import { isMap, isScalar, isSeq, type Node, parseAllDocuments, Scalar, stringify, type YAMLMap } from 'yaml';
import { isRecord } from '../../../core/kernel/packs/pack.ts';

const STEP = '  ';

const isRows = (value: unknown): value is string => typeof value === 'string' && value.includes('\n');

const inline = (value: unknown): string =>
  isRows(value) ? JSON.stringify(value) : stringify(value, { collectionStyle: 'flow', lineWidth: 0 }).trim();

const keyText = (key: string): string => (/^[a-z]+$/i.test(key) ? key : JSON.stringify(key));

const rangeOf = (node: unknown): readonly number[] => (node as Node).range ?? [0, 0];

function splice(text: string, from: number, to: number, lines: readonly string[]): string {
  return text.slice(0, from) + lines.join(text.includes('\r\n') ? '\r\n' : '\n') + text.slice(to);
}

/** Adds lines to a block map or list, at its own indentation. */
function addLines(text: string, block: Node, lines: readonly string[]): string {
  const [start, end] = rangeOf(block);
  const [indent] = text.slice(text.lastIndexOf('\n', start) + 1).match(/^ */) ?? [];
  const indented = lines.map((line) => indent + line);
  const next = text.indexOf('\n', end - 1) + 1;
  if (next === 0) return splice(text, text.length, text.length, ['', ...indented, '']);
  return splice(text, next, next, [...indented, '']);
}

/** Adds an item to `[...]` or `{...}`, whose last value is `last`. */
function addInline(text: string, flow: Node, last: unknown, item: string): string {
  const at = last ? rangeOf(last)[1] : rangeOf(flow)[0] + 1;
  return splice(text, at, at, [last ? `, ${item}` : item]);
}

function addField(text: string, map: YAMLMap, key: string, value: unknown): string {
  const head = `${keyText(key)}:`;
  if (map.flow) return addInline(text, map, map.items.at(-1)?.value, `${head} ${inline(value)}`);
  if (isRows(value)) return addLines(text, map, [`${head} |`, ...value.split('\n').map((row) => STEP + row)]);
  if (!isRecord(value) || !Object.values(value).some(isRecord))
    return addLines(text, map, [`${head} ${inline(value)}`]);
  const fields = Object.entries(value).map(([name, field]) => `${STEP}${keyText(name)}: ${inline(field)}`);
  return addLines(text, map, [head, ...fields]);
}

function replaceValue(text: string, node: unknown, value: unknown): string {
  const [start, end] = rangeOf(node);
  const written = text.slice(start, end).trimEnd();
  // The line with the `|` stays, as it may hold a comment.
  const body = isScalar(node) && node.type === Scalar.BLOCK_LITERAL && /\n( *)(?=\S)/.exec(written);
  if (!body || !isRows(value))
    return splice(text, start, start + written.length, [(written ? '' : ' ') + inline(value)]);
  const rows = value.split('\n').map((row) => body[1] + row);
  return splice(text, start + body.index + 1, start + written.length, rows);
}

function setIn(text: string, map: YAMLMap, [key, ...deeper]: readonly string[], value: unknown): string {
  const pair = map.items.find((item) => String(item.key) === key);
  if (deeper.length > 0 && isMap(pair?.value)) return setIn(text, pair.value, deeper, value);
  const whole = deeper.reduceRight((inner, name) => ({ [name]: inner }), value);
  return pair ? replaceValue(text, pair.value, whole) : addField(text, map, key, whole);
}

const rootOf = (text: string, document: number): YAMLMap =>
  parseAllDocuments(text)[document].contents as YAMLMap;

/** Replaces or adds a field in one of the text's documents, which are counted from 0. */
export const withField = (text: string, document: number, path: readonly string[], value: unknown): string =>
  setIn(text, rootOf(text, document), path, value);

/** Adds an item to a list at the top of the first document. `items` is what the list holds now. */
export function withItem(text: string, key: string, items: readonly string[], item: string): string {
  const list = rootOf(text, 0).get(key, true);
  if (!isSeq(list)) return withField(text, 0, [key], [...items, item]);
  return list.flow
    ? addInline(text, list, list.items.at(-1), inline(item))
    : addLines(text, list, [`- ${inline(item)}`]);
}
