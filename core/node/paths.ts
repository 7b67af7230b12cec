import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The package's folder, whether this code runs from the sources or from dist/. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('cryptfall/package.json'));

export const distPath = (...parts: string[]): string => join(PACKAGE_ROOT, 'dist', ...parts);
