import { type Diagnostic, isError } from '../../core/kernel/diagnostics/diagnostic.ts';
import { counted } from '../../core/kernel/diagnostics/wording.ts';
import { PackLoader } from '../../core/node/packs.ts';
import { Validator } from '../../core/node/validate.ts';
import { type SharedOptions, selectionOf } from './game.ts';
import { note, print, printJson, showDiagnostics } from './terminal.ts';

interface Options extends SharedOptions {
  readonly json?: boolean;
  readonly watch?: boolean;
}

export default async function validateCommand(paths: string[], options: Options): Promise<number> {
  const validator = new Validator(await PackLoader.open(selectionOf(options, ...paths)));
  if (options.watch) return keepChecking(validator, options);
  const diagnostics = await validator.check();
  report(diagnostics, options);
  return diagnostics.some(isError) ? 1 : 0;
}

/** The watchers keep the process alive until it is interrupted. */
async function keepChecking(validator: Validator, options: Options): Promise<number> {
  const { watchSources } = await import('../../core/node/watch.ts');
  const check = async (): Promise<void> => {
    const start = performance.now();
    const diagnostics = await validator.check();
    if (!options.json) console.clear();
    report(diagnostics, options);
    note(`Checked in ${Math.ceil(performance.now() - start)} ms. Watching for edits; Ctrl+C stops.`);
  };
  await watchSources(validator.loader.sources, check);
  return 0;
}

/** Under --watch, each report in JSON is one line. */
function report(diagnostics: readonly Diagnostic[], { json, watch }: Options): void {
  if (json) {
    printJson({ diagnostics: diagnostics.map(({ frame: _, ...fields }) => fields) }, watch ? 0 : 2);
    return;
  }
  const errors = diagnostics.filter(isError).length;
  showDiagnostics(diagnostics, process.stdout);
  const tally = `\n${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}.`;
  print(diagnostics.length === 0 ? 'No faults found.' : tally);
}
