/** What a plugin's `main` exports. */
export type Exports = Readonly<Record<string, unknown>>;

/** Runs a plugin's bundled code once. `require` answers for the SDK and for the plugins that it requires. */
export type Evaluator = (plugin: string, code: string, require: (name: string) => unknown) => Exports;

/** Names that plugin code sees in place of the host's, such as the portable `Math`. */
export type Globals = Readonly<Record<string, unknown>>;

/** What `moduleSource` evaluates to. */
type ModuleFactory = (
  globals: Globals,
) => (module: { exports: object }, exports: object, require: (name: string) => unknown) => void;

/** What stack traces call a plugin's bundle. */
export const scriptName = (plugin: string): string => `cryptfall-plugin:${plugin}`;

/**
 * Wraps a bundle so that `names` are constants of an enclosing function: in a compartment, looking one
 * up as a global is many times slower. The wrapper stays on the first line, which a bundle leaves empty,
 * so positions in stack traces fit the source map.
 */
export function moduleSource(plugin: string, code: string, names: readonly string[]): string {
  const open = `(function(globals){'use strict';const{${names.join()}}=globals;return function(module,exports,require){`;
  return `${open}${code}\n}})\n//# sourceURL=${scriptName(plugin)}`;
}

/** Runs a wrapped bundle, and returns its exports as plain properties that no importer can replace. */
export function runModule(
  factory: ModuleFactory,
  globals: Globals,
  require: (name: string) => unknown,
): Exports {
  const module = { exports: {} };
  factory(globals)(module, module.exports, require);
  return Object.freeze({ ...module.exports, __esModule: true });
}

/** Runs code with the powers of the host. Only for the plugins that ship with the game. */
export function nativeEvaluator(globals: Globals): Evaluator {
  return (plugin, code, require) => {
    // biome-ignore lint/security/noGlobalEval: unlike `new Function`, it keeps the bundle's line numbers
    const factory: ModuleFactory = globalThis.eval(moduleSource(plugin, code, Object.keys(globals)));
    return runModule(factory, globals, require);
  };
}
