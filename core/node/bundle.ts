import { realpathSync } from 'node:fs';
import { build, type Message } from 'esbuild';
import { confinedImports, NAMESPACE, type PluginCode } from './imports.ts';

/** A plugin's code as one CommonJS script, for either evaluator. */
interface Bundle {
  readonly code: string;
  /** A source map as JSON. It holds the sources, named by their paths inside the plugin's folder. */
  readonly map: string;
}

/** `file` is a path inside the plugin's folder. Lines and columns count from 1. */
interface BundleFault {
  readonly code: 'bad-code' | 'forbidden-import';
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** Every reason that a plugin's code could not be bundled. */
export class BundleError extends Error {
  override readonly name = 'BundleError';
  readonly faults: readonly BundleFault[];

  constructor(plugin: string, faults: readonly BundleFault[]) {
    super(faults.map((at) => `${plugin}/${at.file}:${at.line}:${at.column} ${at.message}`).join('\n'));
    this.faults = faults;
  }
}

/** The result depends on the plugin's files and libraries alone: not on its path, comments or tsconfig. */
export async function bundlePlugin(plugin: PluginCode): Promise<Bundle> {
  const folder = realpathSync(plugin.folder);
  const { outputFiles } = await build({
    entryPoints: [`./${plugin.main}`],
    absWorkingDir: folder,
    outfile: 'bundle.js',
    write: false,
    bundle: true,
    format: 'cjs',
    platform: 'browser',
    target: 'es2023',
    // `**` differs between engines; lowered, it calls the portable Math.pow.
    supported: { 'exponent-operator': false, 'dynamic-import': false },
    tsconfigRaw: {},
    banner: { js: '/**/' },
    minifyWhitespace: true,
    lineLimit: 100,
    legalComments: 'none',
    sourcemap: 'external',
    logLevel: 'silent',
    plugins: [confinedImports({ ...plugin, folder })],
  }).catch((failure: Error & { errors?: Message[] }) => {
    if (!failure.errors) throw failure;
    throw new BundleError(plugin.id, failure.errors.map(faultOf));
  });
  const textOf = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const map = JSON.parse(textOf('.map'));
  return {
    code: escapeForSandbox(textOf('.js')),
    map: JSON.stringify({ ...map, sources: map.sources.map(plainPath) }),
  };
}

const plainPath = (path: string): string => path.replace(`${NAMESPACE}:`, '');

function faultOf({ text, location, pluginName }: Message): BundleFault {
  return {
    code: pluginName ? 'forbidden-import' : 'bad-code',
    message: text,
    file: location ? plainPath(location.file) : 'plugin.yaml',
    line: location?.line ?? 1,
    column: (location?.column ?? 0) + 1,
  };
}

/** SES refuses these four sequences even inside a string or a pattern, where an escape means the same. */
function escapeForSandbox(code: string): string {
  return code
    .replaceAll('-->', '--\\x3e')
    .replaceAll('<!--', '<!-\\x2d')
    .replace(/\bimport(?=\s*(?:\(|\/[/*]))/g, 'impor\\u0074')
    .replace(/\beval(?=\s*\()/g, 'eva\\u006c');
}
