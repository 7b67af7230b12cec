import { keyOf, type Problems, type Site } from '../diagnostics/problems.ts';
import { nearest, quote, suggestion, withArticle } from '../diagnostics/wording.ts';
import { type Document, originOf, type Pack, type TextFile } from '../packs/pack.ts';
import { HEAD_FIELDS, type Kind } from './kinds.ts';
import { type Names, nameOf, pluginOf } from './names.ts';
import { OPERATIONS } from './patch.ts';
import { type Fields, isFields, plain, type Traced, trace } from './traced.ts';

/** A document that makes an entry, with the patches that are aimed at it. */
export interface Definition {
  readonly kind: Kind;
  readonly id: string;
  readonly parent: Traced | undefined;
  readonly body: Traced;
  /** The whole document. It is the same object for as long as its file is unchanged. */
  readonly written: Fields;
  readonly patches: Fields[];
}

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,99}$/u;
const PATCH_FIELDS = ['kind', 'target', ...OPERATIONS];

export const textOf = (node: Traced): string => node.spelling ?? String(plain(node)).trim();

export function kindAdvice(wrong: string, kinds: readonly string[]): string {
  const near = nearest(wrong, kinds);
  return near ? ` Did you mean "${near}"?` : ' "cryptfall list kinds" names them all.';
}

const traces = new WeakMap<Document, Traced>();

function traceOnce(document: Document, plugin: string, file: TextFile): Traced {
  const known = traces.get(document);
  if (known?.site.origin.plugin === plugin) return known;
  const traced = trace(
    document.data,
    { origin: originOf(plugin, file, document.index), path: [] },
    document.spellings,
  );
  traces.set(document, traced);
  return traced;
}

/** Sorts the documents of all packs into definitions, by `kind/id`, and hands each its patches in load order. */
export class Documents {
  readonly definitions = new Map<string, Definition>();

  constructor(
    private readonly kinds: ReadonlyMap<string, Kind>,
    private readonly names: Names,
    private readonly problems: Problems,
  ) {}

  gather(packs: readonly Pack[]): void {
    const patches: [Fields, Site][] = [];
    for (const { manifest, content } of packs) {
      for (const file of content) {
        for (const document of file.documents) {
          const { value, site } = traceOnce(document, manifest.id, file);
          if (!isFields(value)) {
            const message = `a document is a map that starts with "kind:", not ${quote(document.data)}. Put a line of --- between documents.`;
            this.problems.error('wrong-type', site, message);
            continue;
          }
          const kind = this.#need(value, 'kind', 'a document', site);
          if (kind && textOf(kind).toLowerCase() === 'patch') patches.push([value, site]);
          else if (kind) this.#define(this.#kind(textOf(kind), kind.site), value, site);
        }
      }
    }
    for (const [fields, site] of patches) this.#aim(fields, site);
  }

  #need(fields: Fields, name: string, subject: string, site: Site): Traced | undefined {
    const field = fields.get(name);
    if (field && typeof field.value !== 'object') return field;
    if (field) return this.problems.error('wrong-type', field.site, `"${name}" must be a name.`);
    return this.problems.error('missing-field', site, `${subject} needs the field "${name}".`);
  }

  #kind(name: string, site: Site): Kind | undefined {
    const kind = this.kinds.get(name) ?? this.kinds.get(name.toLowerCase());
    if (kind) return kind;
    if (this.names.declaresKind(name)) return undefined;
    const advice = kindAdvice(name, [...this.kinds.keys(), 'patch']);
    return this.problems.error(
      'unknown-kind',
      site,
      `no loaded plugin has the kind ${quote(name)}.${advice}`,
    );
  }

  #define(kind: Kind | undefined, fields: Fields, site: Site): void {
    const written = kind && this.#need(fields, 'id', withArticle(kind.name), site);
    const unplaced = !kind && fields.get('id');
    if (unplaced) this.names.excuse(`${site.origin.plugin}:${nameOf(textOf(unplaced))}`);
    if (!kind || !written) return;
    if (kind.plugin) this.names.checkDeclared(kind.plugin, fields.get('kind')?.site ?? site);
    const { plugin } = site.origin;
    const text = textOf(written);
    const id = `${plugin}:${nameOf(text)}`;
    const first = this.definitions.get(`${kind.name}/${id}`);
    if (text.includes(':') && pluginOf(text) !== plugin) {
      const message = `${plugin} can define only its own ids. To change ${quote(text)}, write a patch; to copy it, use "extends".`;
      this.problems.error('bad-id', written.site, message);
    } else if (!NAME.test(nameOf(text))) {
      this.problems.error(
        'bad-id',
        written.site,
        `${quote(text)} cannot be an id. Use letters, digits and hyphens.`,
      );
    } else if (first) {
      const message = `there is already ${withArticle(kind.name)} ${id}, in ${first.body.site.origin.file}. Rename one.`;
      this.problems.error('duplicate-id', written.site, message);
    } else {
      const body = { value: new Map([...fields].filter(([name]) => !HEAD_FIELDS.includes(name))), site };
      this.definitions.set(`${kind.name}/${id}`, {
        kind,
        id,
        parent: fields.get('extends'),
        body,
        written: fields,
        patches: [],
      });
      this.names.add(kind.name, id);
    }
  }

  #aim(patch: Fields, site: Site): void {
    for (const [name, field] of patch) {
      if (PATCH_FIELDS.includes(name)) continue;
      const message = `a patch has no field ${quote(name)}.${suggestion(name, PATCH_FIELDS.slice(1))}`;
      this.problems.error('unknown-field', keyOf(field.site), message);
    }
    const target = this.#need(patch, 'target', 'a patch', site);
    if (!target) return;
    const [kindName, name, extra] = textOf(target).split('/');
    if (!name || extra !== undefined) {
      const known = [...this.kinds.keys()].find(
        (kind) => this.names.matches([kind], kindName, site.origin.plugin).length > 0,
      );
      const example = known ? `${known}/${kindName}` : `room/${site.origin.plugin}:cell`;
      this.problems.error(
        'bad-patch',
        target.site,
        `a target is a kind, a slash and an id, such as "${example}".`,
      );
    } else if (!this.names.isAbsentOption(name, target.site)) {
      if (patch.size === 2)
        this.problems.warn(
          'bad-patch',
          site,
          `this patch changes nothing. Give it ${OPERATIONS.join(', ')}.`,
        );
      const kind = this.#kind(kindName, target.site);
      const id = kind && this.names.id([kind.name], name, target.site);
      this.definitions.get(`${kind?.name}/${id}`)?.patches.push(patch);
    }
  }
}
