import { type Diagnostic, isError } from '../../core/kernel/diagnostics/diagnostic.ts';
import { counted } from '../../core/kernel/diagnostics/wording.ts';
import { validate } from '../../core/node/validate.ts';
import { type SharedOptions, selectionOf } from './game.ts';
import { print, printJson, showDiagnostics } from './terminal.ts';

interface Options extends SharedOptions {
  readonly json?: boolean;
}

export default async function validateCommand(paths: string[], options: Options): Promise<number> {
  const diagnostics = await validate(selectionOf(options, ...paths));
  report(diagnostics, options);
  return diagnostics.some(isError) ? 1 : 0;
}

function report(diagnostics: readonly Diagnostic[], { json }: Options): void {
  if (json) {
    printJson({ diagnostics: diagnostics.map(({ frame: _, ...fields }) => fields) });
    return;
  }
  const errors = diagnostics.filter(isError).length;
  showDiagnostics(diagnostics, process.stdout);
  const tally = `\n${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}.`;
  print(diagnostics.length === 0 ? 'No faults found.' : tally);
}
