// `npm run build`: writes dist/. The steps run side by side.
import { chdir } from 'node:process';
import { Refusal } from '../../kernel/refusal.ts';
import { PACKAGE_ROOT } from '../paths.ts';
import { buildBrowser } from './browser.ts';
import { buildPrograms } from './programs.ts';
import { buildSnapshot, writeEditorSchemas } from './snapshot.ts';

const STEPS: readonly (() => Promise<unknown>)[] = [
  async () => writeEditorSchemas(await buildSnapshot()),
  buildPrograms,
  buildBrowser,
];

chdir(PACKAGE_ROOT);
for (const outcome of await Promise.allSettled(STEPS.map((step) => step()))) {
  if (outcome.status === 'fulfilled') continue;
  console.error(outcome.reason instanceof Refusal ? outcome.reason.message : outcome.reason);
  process.exitCode = 1;
}
