import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** Headless Chromium from $CHROMIUM or the PATH. Its absence is a failure, never a skip. */
export function launchChromium(extraArgs: readonly string[] = []): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath)
    throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM to its path.');
  return chromium.launch({
    executablePath,
    args: ['--disable-quic', '--enable-unsafe-swiftshader', ...extraArgs],
  });
}
