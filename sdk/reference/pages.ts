import { bundledPacks } from '../../core/node/packs.ts';
import { apiPage } from './api.ts';
import { commandsPage } from './commands.ts';
import { hooksPage } from './hooks.ts';
import { kindsPage } from './kinds.ts';

/** The pages of the manual that are made from the source, by path. */
export const referencePages = (): Record<string, string> => ({
  'docs/reference/api.md': apiPage(),
  'docs/reference/commands.md': commandsPage(),
  'docs/reference/hooks.md': hooksPage(bundledPacks().packs),
  'docs/reference/kinds.md': kindsPage(bundledPacks()),
});
