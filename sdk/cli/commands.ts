import { type Command, Option } from 'commander';
import { assignment, repeated, seedRange, wholeNumber } from './arguments.ts';

/**
 * One command. Its file is imported only when it runs, and its default export is called with the command's
 * arguments and then its options, `--mod` and `--without` among them. It may return an exit code.
 */
interface CommandSpec {
  /** Its name and arguments, as commander reads them. */
  readonly usage: string;
  readonly summary: string;
  readonly options?: (command: Command) => Command;
  readonly load: () => Promise<{ default: (...args: never[]) => unknown }>;
}

export const TEMPLATES = ['rooms', 'generator', 'enemy', 'boss', 'hud', 'exporter'];

export const COMMANDS: readonly CommandSpec[] = [
  {
    usage: 'play',
    summary: 'serve the game to this machine, and open it in a browser',
    options: (command) =>
      command
        .option('--seed <seed>', 'a whole number or any text (default: a random one)')
        .option('--generator <id>', "the algorithm (default: each floor's own)")
        .option('--port <n>', 'the next free one is used if it is busy', wholeNumber(0, 65535), 4646)
        .option('--no-open', 'only print the address'),
    load: () => import('./play.ts'),
  },
  {
    usage: 'dev <folder>',
    summary: 'open the workshop: play a mod as you edit it, paint rooms, and try generators',
    options: (command) =>
      command
        .option('--port <n>', 'the next free one is used if it is busy', wholeNumber(0, 65535), 4700)
        .option('--no-open', 'only print the address'),
    load: () => import('./dev.ts'),
  },
  {
    usage: 'site',
    summary: 'write the game, with the given mods, as static files',
    options: (command) => command.requiredOption('--out <folder>', 'where to write'),
    load: () => import('./site.ts'),
  },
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
    options: (command) =>
      command
        .option('--json', 'print {diagnostics} as JSON')
        .option('--watch', 'check again after every edit'),
    load: () => import('./validate.ts'),
  },
  {
    usage: 'explain <kind/id>',
    summary: "show an entry's final value, and who gave each field its value",
    options: (command) => command.option('--json', 'print {value, history} as JSON'),
    load: () => import('./explain.ts'),
  },
  {
    usage: 'list [kind]',
    summary: 'show the plugins in load order, or the entries of a kind or a registering hook',
    load: () => import('./list.ts'),
  },
  {
    usage: 'playtest',
    summary: 'have a bot play whole runs, and report how they went',
    options: (command) =>
      command
        .addOption(
          new Option('--seeds <a..b>', 'a range of whole numbers, or one seed')
            .argParser(seedRange)
            .default(seedRange('1..20'), '1..20'),
        )
        .option('--floors <n>', 'how many floors win a run', wholeNumber(1, 1000), 1)
        .option('--generator <id>', "the algorithm (default: each floor's own)")
        .option('--set <key=value>', "one of the generator's options; repeatable", assignment)
        .addOption(
          new Option('--skill <skill>', "delayed has a person's reaction time")
            .choices(['skilled', 'delayed'])
            .default('skilled'),
        )
        .option('--out <dir>', 'where the replays of stuck and crashed runs go', 'playtests')
        .option('--profile', "show each plugin's time a tick")
        .option('--json', 'print {runs} as JSON'),
    load: () => import('./playtest/index.ts'),
  },
  {
    usage: 'replay <file>',
    summary: 'play a recording back, and check that it ends as it was recorded',
    load: () => import('./replay.ts'),
  },
  {
    usage: 'bisect <file>',
    summary: 'from a replay that crashes or sticks, find the smallest set of mods that still does',
    load: () => import('./bisect/index.ts'),
  },
  {
    usage: 'new <dir>',
    summary: 'start a mod from a template',
    options: (command) =>
      command.addOption(
        new Option('--template <name>', 'what the mod starts as').choices(TEMPLATES).default('rooms'),
      ),
    load: () => import('./new/index.ts'),
  },
  {
    usage: 'test <dir>',
    summary: "validate a mod, check its types, have a bot play its content, and run the mod's own tests",
    options: (command) =>
      command.addOption(
        new Option('--seeds <a..b>', "for the bot's runs")
          .argParser(seedRange)
          .default(seedRange('1..4'), '1..4'),
      ),
    load: () => import('./test/index.ts'),
  },
  {
    usage: 'pack <dir>',
    summary: 'write a mod as a zip that players can load',
    options: (command) => command.option('--out <file>', 'where to write (default: ID-VERSION.zip)'),
    load: () => import('./pack.ts'),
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
