import { spawnSync } from 'node:child_process';

/** A job that runs a whole Node process, which must succeed and print no warning. */
export const nodeProcess =
  (...args: string[]) =>
  (): void => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    if (status !== 0 || / warning /.test(stdout))
      throw new Error(`node ${args[0]}: ${stdout}${stderr}`.slice(0, 2000));
  };
