import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { distPath, PACKAGE_ROOT } from '../../../core/node/paths.ts';

/** What `test` keeps in a mod's folder, and may replace at any time. */
export const WORK_FOLDER = '.cryptfall';

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Whether an import of `cryptfall` from that folder finds this very package. */
export function seesPackage(dir: string): boolean {
  const places = createRequire(resolve(dir, 'plugin.yaml')).resolve.paths('cryptfall') ?? [];
  const found = places.map((place) => join(place, 'cryptfall')).find((path) => existsSync(path));
  return found !== undefined && realpathSync(found) === realpathSync(PACKAGE_ROOT);
}

/** For a mod that lies outside the folder where Cryptfall is installed. */
function pathsFrom(dir: string): Record<string, string[]> {
  const to = (path: string): string[] => [
    `./${relative(dir, path).replaceAll(sep, '/')}`.replace('./../', '../'),
  ];
  const vitest = dirname(createRequire(import.meta.url).resolve('vitest/package.json'));
  return {
    cryptfall: to(distPath('types/core/node/index.d.ts')),
    'cryptfall/sdk': to(distPath('types/sdk/index.d.ts')),
    'cryptfall/testing': to(distPath('types/sdk/testing/index.d.ts')),
    'cryptfall/plugins/*': to(distPath('types/plugins/*/index.d.ts')),
    vitest: to(join(vitest, 'dist/index.d.ts')),
  };
}

/** The files that make a mod's folder a project for npm, TypeScript, git and an editor. */
export function projectFiles(dir: string, id: string): Record<string, string> {
  const scripts = {
    dev: 'cryptfall dev .',
    play: 'cryptfall play --mod .',
    test: 'cryptfall test .',
    zip: 'cryptfall pack .',
  };
  const compilerOptions = {
    target: 'es2023',
    lib: ['es2023', 'webworker'],
    module: 'preserve',
    moduleResolution: 'bundler',
    types: [],
    strict: true,
    allowImportingTsExtensions: true,
    verbatimModuleSyntax: true,
    skipLibCheck: true,
    noEmit: true,
    paths: seesPackage(dir) ? undefined : pathsFrom(realpathSync(dir)),
  };
  const schemas = {
    [`./${WORK_FOLDER}/plugin.json`]: 'plugin.yaml',
    [`./${WORK_FOLDER}/content.json`]: ['*.yaml', '!plugin.yaml', '!*.schema.yaml'],
  };
  return {
    'package.json': json({ name: id, private: true, type: 'module', scripts }),
    'tsconfig.json': json({ compilerOptions }),
    '.gitignore': `node_modules\n${WORK_FOLDER}\nplaytests\n*.zip\n`,
    '.vscode/settings.json': json({ 'yaml.schemas': schemas }),
    '.vscode/extensions.json': json({ recommendations: ['redhat.vscode-yaml'] }),
  };
}
