import { strToU8, zipSync } from 'fflate';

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
