// `npm run types`: writes dist/types/, the declarations that a mod is checked against.
import { appendFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { chdir } from 'node:process';
import ts from 'typescript';
import { distPath, PACKAGE_ROOT } from '../paths.ts';

chdir(PACKAGE_ROOT);
const outDir = distPath('types');
const plugins = readdirSync('plugins')
  .map((name) => `plugins/${name}/index.ts`)
  .filter((file) => existsSync(file));
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, PACKAGE_ROOT);
const program = ts.createProgram(['core/node/index.ts', 'sdk/index.ts', 'sdk/testing/index.ts', ...plugins], {
  ...options,
  pathsBasePath: PACKAGE_ROOT,
  rootDir: PACKAGE_ROOT,
  outDir,
  noEmit: false,
  noCheck: true,
  incremental: false,
  tsBuildInfoFile: undefined,
  declaration: true,
  emitDeclarationOnly: true,
});
rmSync(outDir, { recursive: true, force: true });
const { diagnostics } = program.emit();
if (diagnostics.length > 0) {
  console.error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  process.exitCode = 1;
}
// With these, an editor completes the hooks and kinds of the bundled plugins as well as the engine's.
appendFileSync(`${outDir}/sdk/index.d.ts`, plugins.map((file) => `import '../${file}';\n`).join(''));
