import { execFileSync } from 'node:child_process';

/** `load()` and the CLI read dist/. Vitest calls this once for each project, in one process; one build serves all. */
export default function build() {
  if (process.env.CRYPTFALL_BUILT) return;
  execFileSync(process.execPath, ['--import', 'tsx', 'core/node/build/main.ts'], { stdio: 'inherit' });
  process.env.CRYPTFALL_BUILT = 'yes';
}
