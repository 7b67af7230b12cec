import { spawnSync } from 'node:child_process';
import { distPath } from '../../core/node/paths.ts';

export const CLI = distPath('cli.js');

/** Runs the built command line. */
export function cryptfall(args: string[], cwd?: string, env = {}) {
  const options = {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    timeout: 55_000,
    killSignal: 'SIGKILL',
  } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}
