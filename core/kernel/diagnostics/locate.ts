import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, Scalar } from 'yaml';
import { yamlTrees } from '../packs/yaml-tree.ts';
import type { Place } from './diagnostic.ts';
import type { Key, Site } from './problems.ts';

type Span = readonly [start: number, end: number];

const FRAME_WIDTH = 100;

/** Turns sites into lines, columns and code frames. It parses each file once. */
export class Locator {
  readonly #files = new Map<string, SourceFile>();

  locate(site: Site): Place & { frame?: string } {
    const { file, text } = site.origin;
    if (text === '') return { file, line: 1, column: 1 };
    const source = this.#files.get(text) ?? new SourceFile(text);
    this.#files.set(text, source);
    return { file, ...source.show(site.span ?? source.find(site)) };
  }
}

class SourceFile {
  readonly #text: string;
  readonly #lines = new LineCounter();
  readonly #fields = new Map<object, Map<string, { key: unknown; value: unknown }>>();
  #documents: Document[] | undefined;

  constructor(text: string) {
    this.#text = text;
    this.#lines.addNewLine(0);
    for (const { index } of text.matchAll(/\n/g)) this.#lines.addNewLine(index + 1);
  }

  /** Follows the path as far as the file has it. A whole map is shown by its name, or its first field. */
  find({ origin, path, atKey, cell }: Site): Span {
    this.#documents ??= [...yamlTrees(this.#text)];
    let value: unknown = this.#documents[origin.index]?.contents;
    let key: unknown;
    for (const step of path) {
      const child = this.#child(value, step);
      if (!child) break;
      ({ key, value } = child);
    }
    if (cell && isScalar(value)) return this.#cell(value, cell.row, cell.column);
    const isShort = isScalar(value) && value.value !== null && value.type !== Scalar.BLOCK_LITERAL;
    const shown = isShort && !atKey ? value : (key ?? value);
    return isNode(shown) && shown.range ? [shown.range[0], shown.range[1]] : [0, 0];
  }

  show([start, end]: Span): { line: number; column: number; frame: string } {
    const { line, col } = this.#lines.linePos(start);
    const skip = col > FRAME_WIDTH ? col - FRAME_WIDTH / 2 : 0;
    const gutter = String(line).length;
    const excerpt = (at: number): string => this.#line(at).slice(skip, skip + FRAME_WIDTH);
    const row = (mark: string, at: number): string =>
      `${mark} ${String(at).padStart(gutter)} | ${excerpt(at).replaceAll('\t', '→')}`.trimEnd();
    const indent = col - 1 - skip;
    const carets = '^'.repeat(Math.max(1, Math.min(end - start, excerpt(line).length - indent)));
    const underline = `  ${' '.repeat(gutter)} | ${' '.repeat(indent)}${carets}`;
    const frame = [...(line > 1 ? [row(' ', line - 1)] : []), row('>', line), underline].join('\n');
    return { line, column: col, frame };
  }

  #line(number: number): string {
    const starts = this.#lines.lineStarts;
    return this.#text.slice(starts[number - 1], starts[number]).trimEnd();
  }

  #child(node: unknown, step: Key): { key: unknown; value: unknown } | undefined {
    if (isSeq(node))
      return step in node.items ? { key: undefined, value: node.items[Number(step)] } : undefined;
    if (!isMap(node)) return undefined;
    const fields =
      this.#fields.get(node) ??
      new Map(node.items.map((pair) => [isScalar(pair.key) ? String(pair.key.source) : '', pair]));
    this.#fields.set(node, fields);
    return fields.get(String(step));
  }

  /** Blank lines do not count as rows, just as when the text is read. */
  #cell({ range, type, value }: Scalar, row: number, column: number): Span {
    const [start, end] = range ?? [0, 0];
    if (type !== Scalar.BLOCK_LITERAL) return [start, end];
    const wanted = String(value).match(/^.*\S/gm)?.[row];
    const written = [...this.#text.slice(start, end).matchAll(/^.*\S/gm)][row + 1];
    if (wanted === undefined || !written) return [start, start + 1];
    const offset =
      start + written.index + written[0].length - wanted.length + Math.min(column, wanted.length);
    return [offset, offset + 1];
  }
}
