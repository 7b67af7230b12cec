import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^cryptfall$/, replacement: here('core/node/index.ts') },
      { find: /^cryptfall\/sdk$/, replacement: here('sdk/index.ts') },
      { find: /^cryptfall\/testing$/, replacement: here('sdk/testing/index.ts') },
      { find: /^cryptfall\/plugins\/(.+)$/, replacement: `${here('plugins')}/$1/index.ts` },
    ],
  },
  test: {
    globalSetup: 'tests/support/build.ts',
    projects: [
      {
        extends: true,
        test: {
          name: 'inside',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/outside'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'outside',
          include: ['tests/outside/**/*.test.ts'],
          testTimeout: 240_000,
          hookTimeout: 240_000,
        },
      },
    ],
  },
});
