import { strToU8, zipSync } from 'fflate';
import { cryptfall } from './cli.ts';

/** The files of a mod. `code` is the body of its plugin function, which gets `hooks`, `content` and `settings`. */
export function modFiles(
  id: string,
  { manifest = '', code = '', content = '' } = {},
): Record<string, string> {
  const lines = [
    `id: ${id}`,
    'version: 1.0.0',
    'api: 1',
    code && 'main: index.js',
    content && 'content: [all.yaml]',
  ];
  return {
    'plugin.yaml': [...lines, manifest].join('\n'),
    ...(code && { 'index.js': `module.exports = { default({ hooks, content, settings }) { ${code} } };` }),
    ...(content && { 'all.yaml': content }),
  };
}

export const zipOf = (files: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

/** The files of a mod in the folder `id`. `body` starts on line 3 of index.ts, and has `hooks`, `has` and `settings`. */
export function codeMod(id: string, body: string, { manifest = '', head = '' } = {}) {
  return {
    [`${id}/plugin.yaml`]: `id: ${id}\nversion: 1.0.0\napi: 1\nmain: index.ts\n${manifest}`,
    [`${id}/index.ts`]: `import { definePlugin } from 'cryptfall/sdk'; ${head}\nexport default definePlugin(({ hooks, has, settings }) => {\n${body}\n});\n`,
  };
}

/** Runs the command line with the watchdog's limits lowered. */
export function impatiently(args: string[], cwd: string, limits: { seconds?: number; mib?: number }) {
  return cryptfall(args, cwd, {
    CRYPTFALL_TIME_LIMIT: String(limits.seconds ?? ''),
    CRYPTFALL_MEMORY_LIMIT: String(limits.mib ?? ''),
  });
}
