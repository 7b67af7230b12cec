import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type Node,
  Scalar,
  type Document as Tree,
  type YAMLMap,
} from 'yaml';
import { fileSite, type Key, type Problems } from '../diagnostics/problems.ts';
import { quote } from '../diagnostics/wording.ts';
import { isForbiddenKey, LIMITS } from './limits.ts';
import { type Document, isRecord, type TextFile } from './pack.ts';
import { parsePlainYaml } from './plain-yaml.ts';
import { explainSyntax, HASH_REMEDY } from './yaml-mistakes.ts';
import { TooDeep, yamlTrees } from './yaml-tree.ts';

/** The documents of a file as plain data. A document that cannot be trusted is reported and left out. */
export const parseYaml = (source: TextFile, problems: Problems): Document[] =>
  parsePlainYaml(source.text)?.map((data, index) => ({ index, data })) ?? parseAnyYaml(source, problems);

export function parseAnyYaml(source: TextFile, problems: Problems): Document[] {
  const reader = new YamlReader(source, problems);
  const read = (parsed: Tree.Parsed, index: number): Document[] => {
    const mistake = parsed.errors[0] ?? parsed.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (!mistake) return reader.read(parsed.contents, index);
    const { code, span, message } = explainSyntax(mistake, source.text);
    reader.fail(code, span, message);
    return [];
  };
  try {
    return Array.from(yamlTrees(source.text), read).flat();
  } catch (thrown) {
    if (!(thrown instanceof TooDeep)) throw thrown;
    reader.fail('too-large', [thrown.offset, thrown.offset + 1], thrown.message);
    return [];
  }
}

/** Thrown to leave a document whose fault has been reported. */
const ABANDON = Symbol('abandon');

class YamlReader {
  readonly #source: TextFile;
  readonly #problems: Problems;
  readonly #anchors = new Map<string, Node>();
  readonly #path: Key[] = [];
  #spellings: Record<string, string> | undefined;
  #alias: Node | undefined;
  #aliased = 0;

  constructor(source: TextFile, problems: Problems) {
    this.#source = source;
    this.#problems = problems;
  }

  read(contents: Node | null, index: number): Document[] {
    if (!contents || (isScalar(contents) && contents.value === null)) return [];
    this.#anchors.clear();
    this.#path.length = 0;
    this.#spellings = this.#alias = undefined;
    try {
      const data = this.#value(contents);
      return [this.#spellings ? { index, data, spellings: this.#spellings } : { index, data }];
    } catch (thrown) {
      if (thrown !== ABANDON) throw thrown;
      return [];
    }
  }

  fail(code: string, span: readonly number[] | null | undefined, message: string): void {
    const { file, text } = this.#source;
    this.#problems.error(code, { ...fileSite(file, text), span: [span?.[0] ?? 0, span?.[1] ?? 0] }, message);
  }

  #abandon(code: string, span: readonly number[] | null | undefined, message: string): never {
    this.fail(code, span, message);
    throw ABANDON;
  }

  #value(node: unknown): unknown {
    if (this.#alias && ++this.#aliased > LIMITS.aliasedValues) {
      const message = `the aliases of this file repeat more than ${LIMITS.aliasedValues} values. Use "extends" instead.`;
      this.#abandon('too-large', this.#alias.range, message);
    }
    if (isAlias(node)) return this.#follow(node, node.source);
    if (!isScalar(node) && !isMap(node) && !isSeq(node)) return null;
    if (node.anchor && !this.#alias) this.#anchors.set(node.anchor, node);
    if (isScalar(node)) return this.#scalar(node);
    if (this.#path.length >= LIMITS.depth) throw new TooDeep(node.range?.[0] ?? 0);
    return isMap(node) ? this.#map(node) : node.items.map((item, index) => this.#child(index, item));
  }

  #child(key: Key, node: unknown): unknown {
    this.#path.push(key);
    const value = this.#value(node);
    this.#path.pop();
    return value;
  }

  #follow(alias: Node, name: string): unknown {
    const target = this.#anchors.get(name);
    if (!target) {
      const message = `YAML reads *${name} as an alias, and there is no &${name} above. For text, write "*${name}".`;
      this.#abandon('needs-quotes', alias.range, message);
    }
    const outer = this.#alias;
    this.#alias ??= alias;
    const value = this.#value(target);
    this.#alias = outer;
    return value;
  }

  #scalar({ value, source = '', range, type, comment }: Scalar): unknown {
    const { text } = this.#source;
    if (typeof value === 'number') {
      if (!Number.isFinite(value))
        this.#abandon('bad-value', range, `${source} is not a finite number. Write one.`);
      if (String(value) !== source) {
        this.#spellings ??= {};
        this.#spellings[this.#path.join('.')] = source;
      }
      return value + 0;
    }
    const start = range?.[0] ?? 0;
    const hidden =
      value === null && source === '' && comment && /^[ \t]*(#\S+)/.exec(text.slice(start, start + 80));
    if (hidden) {
      const at = start + hidden[0].indexOf('#');
      const span = [at, at + hidden[1].length];
      if (/^##/.test(hidden[1])) this.#abandon('needs-quotes', span, HASH_REMEDY);
      this.fail(
        'needs-quotes',
        span,
        `YAML reads ${hidden[1]} as a comment. Put it in quotes: "${hidden[1]}".`,
      );
      return hidden[1];
    }
    const number = type === Scalar.PLAIN && typeof value === 'string' && /^\d\S*$/.test(comment ?? '');
    if (number) {
      const message = `YAML reads #${comment} as a comment, so this is only ${quote(value)}. Put it all in quotes, or a space after #.`;
      this.#problems.warn(
        'needs-quotes',
        { ...fileSite(this.#source.file, text), span: [start, range?.[1] ?? start] },
        message,
      );
    }
    if (type === Scalar.BLOCK_LITERAL) this.#findLostRow(range?.[1] ?? 0);
    return typeof value === 'object' && value !== null ? source : value;
  }

  /** A row that starts with # and is indented less than the first row ends the block, as a comment. */
  #findLostRow(end: number): void {
    const lost = /^( +)#[^\s]*#[ \t]*$/.exec(this.#source.text.slice(end, end + 300).split('\n')[0]);
    if (lost) this.#abandon('needs-quotes', [end + lost[1].length, end + lost[0].length], HASH_REMEDY);
  }

  #map({ items }: YAMLMap): Record<string, unknown> {
    const record: Record<string, unknown> = {};
    let merged: unknown[] = [];
    for (const { key, value } of items) {
      if (!isScalar(key)) {
        const message = 'the name of a field must be plain text. Put it in quotes.';
        this.#abandon('needs-quotes', (key as Node | null)?.range, message);
      }
      const name = key.source ?? String(key.value);
      if (name === '<<' && key.type === Scalar.PLAIN) merged = [this.#value(value)].flat();
      else if (isForbiddenKey(name))
        this.fail('forbidden-key', key.range, `${quote(name)} cannot name a field. Rename it.`);
      else if (Object.hasOwn(record, name)) {
        const remedy = name === 'kind' ? 'Put a line of --- between documents.' : 'Keep one.';
        const report = name === 'kind' ? this.#abandon : this.fail;
        report.call(this, 'duplicate-key', key.range, `${quote(name)} is given twice. ${remedy}`);
      } else record[name] = this.#child(name, value);
    }
    return merged.length > 0 ? Object.assign({}, ...merged.filter(isRecord).reverse(), record) : record;
  }
}
