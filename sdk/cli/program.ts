import { Command, CommanderError } from 'commander';
import { PackRefusal } from '../../core/kernel/diagnostics/diagnostic.ts';
import { Fault } from '../../core/kernel/guard.ts';
import { Refusal } from '../../core/kernel/refusal.ts';
import { version } from '../../package.json';
import { COMMANDS, withSharedOptions } from './commands.ts';
import { explained } from './loaded.ts';
import { note, showDiagnostics } from './terminal.ts';

const EXIT = { success: 0, faults: 1, usage: 2 } as const;

/** Runs a command line, and gives its exit code. Only a fault of Cryptfall's own is thrown, with its stack. */
export async function run(args: readonly string[]): Promise<number> {
  let exitCode: number = EXIT.success;
  const program = new Command('cryptfall')
    .version(version)
    .exitOverride()
    .showHelpAfterError('(add --help for usage)');
  for (const { usage, summary, options, load } of COMMANDS) {
    const command = program.command(usage).description(summary);
    withSharedOptions(options?.(command) ?? command).action(async (...given) => {
      const result = await (await load()).default(...(given.slice(0, -1) as never[]));
      if (typeof result === 'number') exitCode = result;
    });
  }
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(exitCode);
  });
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (thrown) {
    if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? EXIT.success : EXIT.usage;
    if (thrown instanceof PackRefusal) showDiagnostics(thrown.diagnostics, process.stderr);
    else if (thrown instanceof Refusal || thrown instanceof Fault) note(`error: ${await explained(thrown)}`);
    else throw thrown;
    return EXIT.faults;
  }
}
