import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, extname, isAbsolute, join, relative, sep } from 'node:path';
import type { Loader, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';

/** What the manifest says of a plugin's code. */
export interface PluginCode {
  readonly folder: string;
  readonly id: string;
  readonly main: string;
  readonly libraries?: readonly string[];
  /** The ids of the plugins that it may import. */
  readonly requires?: readonly string[];
}

/** A file being bundled, and the npm package that it belongs to, if it is not the plugin's own. */
interface Source {
  readonly file: string;
  readonly library?: Library;
}

interface Library {
  readonly name: string;
  readonly folder: string;
}

/** Files are bundled under names of our own, so that no path on this disk reaches the output. */
export const NAMESPACE = 'plugin';

const PLUGINS = 'cryptfall/plugins/';
const PLAIN = Symbol('resolve as esbuild would');
const LOADERS: Readonly<Record<string, Loader>> = {
  '.ts': 'ts',
  '.mts': 'ts',
  '.js': 'js',
  '.mjs': 'js',
  '.cjs': 'js',
  '.json': 'json',
};

const refuse = (text: string): OnResolveResult => ({ errors: [{ text }] });

const packageOf = (specifier: string): string => /^(?:@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? '';

function libraryAt(file: string): Library | undefined {
  const found = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)(?=[\\/])/.exec(file);
  return found ? { name: found[1].replace(sep, '/'), folder: found[0] } : undefined;
}

function pathInside(folder: string, file: string): string | undefined {
  const steps = relative(folder, file).split(sep);
  return steps[0] === '..' || isAbsolute(relative(folder, file)) ? undefined : steps.join('/');
}

/** Lets a plugin import the SDK, the plugins that it requires, its own files and its libraries. */
export function confinedImports(plugin: PluginCode): Plugin {
  return {
    name: 'confined-imports',
    setup(build) {
      // A copy of a bundled plugin finds its libraries where the original does.
      build.initialOptions.nodePaths = createRequire(import.meta.url).resolve.paths('esbuild') ?? [];
      build.onResolve({ filter: /./ }, (asked) =>
        asked.pluginData === PLAIN ? undefined : (byName(plugin, asked) ?? byFile(plugin, asked, build)),
      );
      build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ pluginData }) => {
        const { file }: Source = pluginData;
        return {
          // The source map holds this text, and must not depend on how an editor saved it.
          contents: new TextDecoder().decode(readFileSync(file)).replaceAll('\r\n', '\n'),
          loader: LOADERS[extname(file)],
          resolveDir: dirname(file),
          pluginData,
        };
      });
      // Only a computed path, which esbuild expands without asking, gets here.
      build.onLoad({ filter: /./, namespace: 'file' }, () => refuse('an import must name one file'));
    },
  };
}

const isPath = (specifier: string): boolean => specifier.startsWith('.') || isAbsolute(specifier);

/** Settles the imports that need no look at the disk. */
function byName(plugin: PluginCode, { path, pluginData }: OnResolveArgs): OnResolveResult | undefined {
  if (path === 'cryptfall/sdk') return { external: true };
  if (path.startsWith(PLUGINS)) {
    const id = path.slice(PLUGINS.length);
    if (plugin.requires?.includes(id)) return { external: true };
    return refuse(`${plugin.id} imports "${path}"; add ${id} under "requires" in plugin.yaml`);
  }
  if (isPath(path) || plugin.libraries?.includes(packageOf(path))) return undefined;
  if (isBuiltin(path) || packageOf(path) === 'cryptfall') {
    return refuse(`${plugin.id} imports "${path}", but a mod runs in a sandbox, with cryptfall/sdk alone`);
  }
  if (pluginData?.library) return undefined;
  return refuse(`${plugin.id} imports "${path}"; add ${packageOf(path)} under "libraries" in plugin.yaml`);
}

async function byFile(
  plugin: PluginCode,
  asked: OnResolveArgs,
  build: PluginBuild,
): Promise<OnResolveResult> {
  const { path, kind } = asked;
  const importer: Source | undefined = asked.pluginData;
  const resolveDir = importer ? dirname(importer.file) : plugin.folder;
  const {
    path: file,
    errors,
    sideEffects,
  } = await build.resolve(path, { kind, resolveDir, pluginData: PLAIN });
  if (errors.length > 0) {
    const remedy = isPath(path) ? '' : `; run "npm install ${packageOf(path)}" in its folder`;
    return refuse(`${plugin.id} imports "${path}", which does not exist${remedy}`);
  }
  const library = isPath(path) ? importer?.library : libraryAt(file);
  const named = isPath(path) || library?.name === packageOf(path);
  const inside = named ? pathInside(library?.folder ?? plugin.folder, file) : undefined;
  if (inside === undefined) return refuse(`${plugin.id} imports "${path}", which is outside its folder`);
  if (!LOADERS[extname(file)]) {
    return refuse(`${plugin.id} imports "${path}", which is not TypeScript, JavaScript or JSON`);
  }
  const source: Source = { file, library };
  if (!library) return { namespace: NAMESPACE, path: inside, pluginData: source };
  const { version } = JSON.parse(readFileSync(join(library.folder, 'package.json'), 'utf8'));
  const name = `node_modules/${library.name}@${version}/${inside}`;
  return { namespace: NAMESPACE, path: name, pluginData: source, sideEffects };
}
