/** The import rules of docs/architecture.md. */
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });
const PLUGIN = '^(?:plugins|sdk/templates|sdk/examples)/';

module.exports = {
  forbidden: [
    forbid(
      'core-names-no-plugin',
      'The base game is a set of mods.',
      { path: '^(core|sdk)/', pathNot: PLUGIN },
      { path: '^(plugins|content)/' },
    ),
    forbid(
      'plugins-use-the-sdk',
      'A plugin imports cryptfall/sdk, its own files, its libraries and the plugins that it requires.',
      { path: `(${PLUGIN}[^/]+/)`, pathNot: '\\.test\\.ts$' },
      { pathNot: ['^$1', '^sdk/index\\.ts$', '^plugins/[^/]+/index\\.ts$', 'node_modules/'] },
    ),
    forbid(
      'plugins-are-headless',
      'Plugins emit draw commands.',
      { path: PLUGIN },
      { path: 'node_modules/(pixi\\.js|preact)/' },
    ),
    forbid(
      'kernel-stands-alone',
      'The kernel knows nothing of the game.',
      { path: '^core/kernel/' },
      { path: '^(core/(engine|browser|node)|sdk)/' },
    ),
    forbid(
      'engine-has-no-host',
      'The engine runs in Node and in a worker.',
      { path: '^core/engine/' },
      { path: '^(core/(browser|node)|sdk)/|node_modules/pixi\\.js/' },
    ),
    forbid(
      'node-stays-in-node',
      'This code also runs in the browser.',
      { path: '^core/(kernel|engine|browser)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'no-cycles',
      'Data flows one way.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'all-resolved',
      'An import that does not resolve would escape every other rule.',
      {},
      { couldNotResolve: true },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
