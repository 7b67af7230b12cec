import type { Change, Explanation } from '../../core/kernel/entries/explain.ts';
import { explainEntry } from '../../core/node/explain.ts';
import { type SharedOptions, selectionOf } from './game.ts';
import { print, printJson, printTable, showDiagnostics } from './terminal.ts';

const LONGEST_VALUE = 48;

export default async function explainCommand(
  target: string,
  options: SharedOptions & { json?: boolean },
): Promise<void> {
  const { value, history, warnings } = await explainEntry(target, selectionOf(options));
  showDiagnostics(warnings, process.stderr);
  if (options.json) printJson({ value, history });
  else show(target.split('/')[0], { value, history });
}

function show(kind: string, { value, history }: Explanation): void {
  print(`${kind}/${(value as { id: string }).id}\n`);
  printTable(
    Object.entries(history).flatMap(([field, changes]) =>
      changes
        .toReversed()
        .map((change, age) => [
          age === 0 ? field : '',
          `${age === 0 ? '' : 'was '}${brief(change)}`,
          ...blame(change),
        ]),
    ),
  );
}

const blame = ({ operation, plugin, file, line }: Change): string[] => [operation, plugin, `${file}:${line}`];

function brief({ value }: Change): string {
  if (value === null) return '(none)';
  if (typeof value === 'string' && value.includes('\n'))
    return `(${value.trimEnd().split('\n').length} lines)`;
  const text = JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE - 3)}...` : text;
}
