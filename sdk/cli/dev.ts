import { serveWorkshop } from '../workshop/server/workshop.ts';
import { announce, type ServingOptions } from './announce.ts';
import { type SharedOptions, selectionOf } from './game.ts';
import { note, showDiagnostics } from './terminal.ts';

export default async function dev(folder: string, options: SharedOptions & ServingOptions): Promise<void> {
  let shown = '[]';
  const server = await serveWorkshop(folder, {
    ...selectionOf(options),
    port: options.port,
    onChecked(diagnostics) {
      if (JSON.stringify(diagnostics) === shown) return;
      shown = JSON.stringify(diagnostics);
      if (diagnostics.length === 0) note('No faults now.');
      showDiagnostics(diagnostics, process.stderr);
    },
  });
  await announce('The workshop', server, options);
}
