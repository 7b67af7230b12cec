import type { Command } from 'commander';
import { assignment, repeated, wholeNumber } from './arguments.ts';

/**
 * One command. Its file is imported only when it runs, and its default export is called with the command's
 * arguments and then its options, `--mod` and `--without` among them. It may return an exit code.
 */
export interface CommandSpec {
  /** Its name and arguments, as commander reads them. */
  readonly usage: string;
  readonly summary: string;
  readonly options?: (command: Command) => Command;
  readonly load: () => Promise<{ default: (...args: never[]) => unknown }>;
}

export const COMMANDS: readonly CommandSpec[] = [
  {
    usage: 'generate',
    summary: 'make a level, and print it or write it to a file',
    options: (command) =>
      command
        .option('--generator <id>', "the algorithm (default: the floor's own)")
        .option('--seed <seed>', 'a whole number or any text', '1')
        .option('--floor <n>', 'how deep the floor is', wholeNumber(1), 1)
        .option('--floors <n>', 'how many floors, for a format that holds several', wholeNumber(1, 1000), 1)
        .option('--set <key=value>', "one of the generator's options; repeatable", assignment)
        .option('--format <format>', 'an exporter (default: by the extension of --out, or ascii)')
        .option('--out <file>', 'where to write (default: standard output)'),
    load: () => import('./generate.ts'),
  },
  {
    usage: 'validate <path...>',
    summary: 'check packs, without running their code',
    options: (command) => command.option('--json', 'print {diagnostics} as JSON'),
    load: () => import('./validate.ts'),
  },
  {
    usage: 'list [kind]',
    summary: 'show the plugins in load order, or the entries of a kind or a registering hook',
    load: () => import('./list.ts'),
  },
];

export const withSharedOptions = (command: Command): Command =>
  command
    .option(
      '--mod <path>',
      'add a folder, a zip, or a bundled pack that is off by default; repeatable',
      repeated,
    )
    .option('--without <id>', 'leave a plugin out; repeatable', repeated);
