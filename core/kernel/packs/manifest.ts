import coerce from 'semver/functions/coerce.js';
import valid from 'semver/functions/valid.js';
import validRange from 'semver/ranges/valid.js';
import { keyOf, type Problems, type Site, within } from '../diagnostics/problems.ts';
import { quote } from '../diagnostics/wording.ts';
import { Settler } from '../entries/settle.ts';
import { plain, trace } from '../entries/traced.ts';
import { verify } from '../entries/verify.ts';
import { tidyPath } from './files.ts';
import { API, isRecord, type Manifest, originOf, type SchemaFile, type TextFile } from './pack.ts';
import { parseYaml } from './yaml.ts';

const PLUGIN_ID = /^[a-z][a-z0-9_-]{0,63}$/;
const RELATIONS = ['requires', 'optional', 'conflicts'] as const;

/** Undefined if too little is left to tell which plugin this is. Other faulty fields take their defaults. */
export function readManifest(source: TextFile, schema: SchemaFile, problems: Problems): Manifest | undefined {
  const site: Site = { origin: originOf('', source), path: [] };
  const before = problems.errorCount;
  const [document, second] = parseYaml(source, problems);
  if (!document && problems.errorCount > before) return undefined;
  if (second) {
    const message =
      'a manifest is one document. Move this one to a content file, and list that under "content".';
    problems.error('yaml-syntax', { origin: originOf('', source, second.index), path: [] }, message);
  }
  const settler = new Settler(problems);
  settler.learn(schema, '');
  const tree = settler.settle(
    trace(document?.data ?? {}, site, document?.spellings),
    schema.schema,
    'a manifest',
  );
  const faulty = verify(tree, [schema], 'a manifest', problems);
  const fields = plain(tree);
  if (!isRecord(fields)) return undefined;
  for (const name of faulty) fields[name] = schema.schema.properties?.[name]?.default;
  const written = fields as unknown as Manifest;
  if (written.id === undefined || !checkId(written.id, within(site, 'id'), problems)) return undefined;
  if (written.api !== undefined && written.api !== API) {
    const remedy = written.api > API ? 'Update Cryptfall.' : `Write "api: ${API}".`;
    const message = `${written.id} is written for API ${written.api}, and this game has API ${API}. ${remedy}`;
    problems.error('wrong-api', within(site, 'api'), message);
  }
  const [requires, optional, conflicts] = RELATIONS.map((relation) =>
    readRanges(written[relation], written.id, within(site, relation), problems),
  );
  return {
    ...written,
    name: written.name ?? written.id,
    version: readVersion(written.version ?? '0.0.0', within(site, 'version'), problems),
    ...(written.main !== undefined && { main: tidyPath(written.main) ?? written.main }),
    requires,
    optional,
    conflicts,
    provides: mapValues(written.provides, (names) =>
      Array.isArray(names) ? Object.fromEntries(names.map((name) => [name, null])) : names,
    ),
  };
}

const mapValues = <T, U>(record: Readonly<Record<string, T>>, change: (value: T) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function checkId(id: string, site: Site, problems: Problems): boolean {
  if (PLUGIN_ID.test(id) && !(id in Object.prototype)) return true;
  const tidied = id
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^[^a-z]+|-$/g, '');
  const example = PLUGIN_ID.test(tidied) && tidied !== id ? tidied : 'my-mod';
  const message = `${quote(id)} cannot be a plugin's id. Use lower-case letters, digits and hyphens, such as "${example}".`;
  problems.error('bad-id', site, message);
  return false;
}

function readVersion(text: string, site: Site, problems: Problems): string {
  const version = valid(text) ?? (/^v?\d+(\.\d+){0,2}$/i.test(text) && coerce(text)?.version);
  if (!version)
    problems.error('bad-version', site, `${quote(text)} is not a version. Write one such as 1.0.0.`);
  return version || '0.0.0';
}

function readRanges(
  ranges: Manifest['requires'],
  self: string,
  site: Site,
  problems: Problems,
): Manifest['requires'] {
  const entries = Object.entries(ranges).filter(([id]) => {
    if (id !== self) return checkId(id, keyOf(within(site, id)), problems);
    return problems.error(
      'bad-id',
      keyOf(within(site, id)),
      `${id} cannot name itself here. Remove this line.`,
    );
  });
  return Object.fromEntries(
    entries.map(([id, range]) => {
      if (validRange(range) !== null) return [id, range];
      const message = `${quote(range)} is not a version range. Write one such as ">=1.0.0", "^1.2" or "*".`;
      problems.error('bad-version', within(site, id), message);
      return [id, '*'];
    }),
  );
}
