import { Command } from 'commander';
import { COMMANDS, withSharedOptions } from '../cli/commands.ts';
import { code, page, table } from './markdown.ts';

const optionsOf = (command: Command): string =>
  table(
    ['Option', 'Meaning'],
    command.options.map((option) => [
      code(option.flags),
      `${option.mandatory ? 'required: ' : ''}${command.createHelp().optionDescription(option)}`,
    ]),
  );

export const commandsPage = (): string =>
  page(
    'Commands',
    'Results go to standard output, and progress to standard error. The exit code is 0 on success, 1 when the input has faults, and 2 on wrong usage. Every command takes these:',
    optionsOf(withSharedOptions(new Command())),
    ...COMMANDS.flatMap(({ usage, summary, options }) => [
      `## ${usage.split(' ')[0]}`,
      `\`cryptfall ${usage}\`: ${summary}.`,
      options ? optionsOf(options(new Command())) : '',
    ]),
  );
