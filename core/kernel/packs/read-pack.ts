import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { fileSite, type Key, type Problem, Problems, type Site } from '../diagnostics/problems.ts';
import { quote } from '../diagnostics/wording.ts';
import { FileFault, findPath, type PackFiles, Shelf, tidyPath } from './files.ts';
import { hashPack, type Summary, summarise } from './fingerprint.ts';
import { readManifest } from './manifest.ts';
import {
  type ContentFile,
  type CoreSchemas,
  type Document,
  type Manifest,
  originOf,
  type Pack,
  type PackCode,
  type SchemaFile,
  type TextFile,
} from './pack.ts';
import { parseYaml } from './yaml.ts';

/** `readBeside` takes a path relative to the file. It gives no text for a file that the pack lacks. */
export type Parser = (
  source: TextFile,
  problems: Problems,
  readBeside: (path: string) => string,
) => Document[];

export interface ReadOptions {
  readonly schemas: CoreSchemas;
  readonly bundled?: boolean;
  /** Content formats beside YAML, by extension without the dot. */
  readonly parsers?: Readonly<Record<string, Parser>>;
  /** Turns `main` and its imports into one script. Without it, `main` must be such a script already. */
  readonly bundle?: (manifest: Manifest, shelf: Shelf, problems: Problems) => Promise<PackCode | undefined>;
}

/** `pack` is undefined if it has no manifest that can be read. */
export interface Reading {
  readonly pack: Pack | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads a pack, without running any of its code. `open` may throw a `FileFault`. */
export async function readPack(root: string, open: () => PackFiles, options: ReadOptions): Promise<Reading> {
  const problems = new Problems();
  let pack: Pack | undefined;
  try {
    const shelf = new Shelf(open(), problems);
    const manifestFile = findManifest(root, shelf, problems);
    const manifest = manifestFile && readManifest(manifestFile, options.schemas.manifest, problems);
    if (manifest) pack = await new PackReader(shelf, manifest, manifestFile, options, problems).read(root);
  } catch (thrown) {
    if (!(thrown instanceof FileFault)) throw thrown;
    problems.error(thrown.code, fileSite(root), thrown.message);
  }
  return { pack, diagnostics: await problems.diagnostics() };
}

function findManifest(root: string, shelf: Shelf, problems: Problems): TextFile | undefined {
  const [path, second] = shelf.paths.filter((name) => /^plugin\.ya?ml$/i.test(name));
  if (second) throw new FileFault('no-manifest', `the pack has both ${path} and ${second}. Keep one.`);
  if (path) return shelf.text(path);
  const deeper = shelf.paths.find((name) => /\/plugin\.ya?ml$/i.test(name))?.replace(/\/[^/]+$/, '');
  const remedy = deeper
    ? `Did you mean ${quote(shelf.shown(deeper))}?`
    : 'Add one that gives an id, a version and "api: 1".';
  return problems.error('no-manifest', fileSite(root), `there is no plugin.yaml here. ${remedy}`);
}

interface Parsed {
  readonly content: ContentFile;
  readonly summary: Summary;
  readonly problems: readonly Problem[];
}

/** A watcher gives the same bytes for a file that has not changed, so only the edited file is parsed again. */
const parsedBefore = new WeakMap<Uint8Array, Parsed>();

class PackReader {
  readonly #parsers: Map<string, Parser>;

  constructor(
    private readonly shelf: Shelf,
    private readonly manifest: Manifest,
    private readonly manifestFile: TextFile,
    private readonly options: ReadOptions,
    private readonly problems: Problems,
  ) {
    this.#parsers = new Map(Object.entries({ yaml: parseYaml, yml: parseYaml, ...options.parsers }));
  }

  async read(root: string): Promise<Pack> {
    const { manifest, manifestFile } = this;
    const bundled = this.options.bundled ?? false;
    const schemas = await this.#schemas();
    const parsed = this.#contentPaths().flatMap((path) => this.#parse(path) ?? []);
    const summaries = parsed.map(({ summary }) => summary);
    const defaults = summarise(Object.values(schemas).map(({ schema }) => ({ index: 0, data: schema })));
    const assets = this.#assets([...summaries, defaults].flatMap(({ fileNames }) => fileNames));
    const code = await this.#code();
    const content = parsed.map((file) => file.content);
    const pack = { manifest, manifestFile, root, bundled, content, schemas, assets, ...(code && { code }) };
    return { ...pack, base: bundled && manifest.enabled, hash: hashPack(pack, summaries) };
  }

  #site(...path: Key[]): Site {
    return { origin: originOf(this.manifest.id, this.manifestFile), path };
  }

  #parserOf(path: string): Parser | undefined {
    return this.#parsers.get(path.slice(path.lastIndexOf('.') + 1).toLowerCase());
  }

  #contentPaths(): string[] {
    const { shelf, problems } = this;
    const isContent = (path: string): boolean =>
      this.#parserOf(path) !== undefined && !/(^plugin|\.schema)\.ya?ml$/i.test(path);
    const listed = new Set<string>();
    this.manifest.content.forEach((written, index) => {
      const site = this.#site('content', index);
      const path = tidyPath(written) ?? '';
      if (!shelf.has(path))
        for (const found of findPath(written, shelf.paths, site, problems)) listed.add(found);
      else if (isContent(path) || shelf.strays.has(path)) listed.add(path);
      else {
        const formats = [...this.#parsers.keys()].map((extension) => `.${extension}`).join(', ');
        problems.error(
          'bad-value',
          site,
          `${quote(written)} is not a content file (${formats}). Remove it from "content".`,
        );
      }
    });
    for (const path of listed) if (shelf.strays.has(path)) shelf.bytes(path);
    return shelf.paths.filter((path) => isContent(path) && (listed.has(path) || this.#warnUnlisted(path)));
  }

  /** YAML with no `kind` belongs to some other tool. */
  #warnUnlisted(path: string): false {
    if (this.#parserOf(path) === parseYaml && !/^\W{0,9}kind\W?:/m.test(this.shelf.peek(path))) return false;
    const message = `the manifest does not list this file, so it is not loaded. Add ${quote(path)} to "content".`;
    this.problems.warn('unlisted-file', fileSite(this.shelf.shown(path)), message);
    return false;
  }

  #parse(path: string): Parsed | undefined {
    const bytes = this.shelf.bytes(path);
    if (!bytes) return undefined;
    let parsed = parsedBefore.get(bytes);
    if (parsed?.content.file !== this.shelf.shown(path)) {
      const source = this.shelf.text(path, bytes);
      if (!source) return undefined;
      const problems = new Problems();
      if (source.text.trim() === '')
        problems.warn(
          'empty-file',
          fileSite(source.file),
          'this file is empty. Save it again, or delete it.',
        );
      let standsAlone = true;
      const readBeside = (other: string): string => {
        standsAlone = false;
        const found = tidyPath(path.replace(/[^/]*$/, '') + other) ?? '';
        return this.shelf.has(found) ? this.shelf.peek(found) : '';
      };
      const documents = this.#parserOf(path)?.(source, problems, readBeside) ?? [];
      parsed = { content: { ...source, documents }, summary: summarise(documents), problems: problems.all };
      if (standsAlone) parsedBefore.set(bytes, parsed);
    }
    for (const problem of parsed.problems) this.problems.add(problem);
    return parsed;
  }

  async #schemas(): Promise<Record<string, SchemaFile>> {
    const { kinds, fields, provides, settings } = this.manifest;
    const named = (table: Manifest['provides'][string], ...path: Key[]): [string, Site][] =>
      Object.entries(table).flatMap(([name, file]) => (file ? [[file, this.#site(...path, name)]] : []));
    const wanted = new Map([
      ...named(kinds, 'kinds'),
      ...named(fields, 'fields'),
      ...Object.entries(provides).flatMap(([hook, names]) => named(names, 'provides', hook)),
    ]);
    const hasSettings = Object.keys(settings).length > 0;
    if (wanted.size === 0 && !hasSettings) return {};
    const { readSchema, settingsSchema } = await import('./compile-schema.ts');
    const schemas = [...wanted].map(([written, site]) => {
      const path = this.shelf.find(written, site);
      const source = path === undefined ? undefined : this.shelf.text(path);
      return [written, source && readSchema(source, this.problems)];
    });
    if (hasSettings) schemas.push(['settings', settingsSchema(this.manifestFile, settings, this.problems)]);
    return Object.fromEntries(schemas.filter(([, schema]) => schema));
  }

  /** Which fields hold paths is not known until all schemas are, so this keeps any file that some text names. */
  #assets(names: readonly string[]): Record<string, string> {
    const wanted = new Set(names.map((name) => tidyPath(name)?.toLowerCase()));
    const paths = this.shelf.paths.filter((path) => wanted.has(path.toLowerCase()));
    return Object.fromEntries(
      paths.map((path) => [path, toBase64(this.shelf.bytes(path) ?? new Uint8Array())]),
    );
  }

  async #code(): Promise<PackCode | undefined> {
    const { main } = this.manifest;
    const site = this.#site('main');
    const path = main === undefined ? undefined : this.shelf.find(main, site);
    if (path === undefined) return undefined;
    if (this.options.bundle) return this.options.bundle(this.manifest, this.shelf, this.problems);
    if (!path.endsWith('.js')) {
      const message = `the code in a zip must be bundled already. Make the zip with "cryptfall pack", or load the folder.`;
      return this.problems.error('bad-code', site, message);
    }
    const read = (name: string): string => new TextDecoder().decode(this.shelf.bytes(name));
    return { code: read(path), map: this.shelf.has(`${path}.map`) ? read(`${path}.map`) : '' };
  }
}

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}
