import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { portableMath } from '../../../core/engine/maths/elementary.ts';
import { nativeEvaluator } from '../../../core/kernel/evaluate.ts';
import { sandboxEvaluator } from '../../../core/kernel/sandbox.ts';
import { bundlePlugin } from '../../../core/node/bundle.ts';
import * as sdk from '../../../sdk/index.ts';
import { scratch } from '../../support/scratch.ts';

const bundle = (source, more = {}, root = scratch({ 'mod/index.ts': source, 'secret.json': '1' })) =>
  bundlePlugin({ folder: join(root, 'mod'), id: 'frost', main: 'index.ts', ...more });

describe.each([
  ['natively', nativeEvaluator],
  ['in the sandbox', sandboxEvaluator],
])('a bundle run %s', (_, evaluator) => {
  const run = async (source, more = {}) =>
    evaluator({ Math: portableMath }, [sdk])('frost', (await bundle(source, more)).code, () => sdk).default;

  test('imports the SDK', async () => {
    expect(await run(`import { TAU } from 'cryptfall/sdk'; export default TAU as number`)).toBe(sdk.TAU);
  });

  test('has the portable power operator', async () => {
    expect((await run('export default (x) => x ** 7.3'))(9.1)).toBe(portableMath.pow(9.1, 7.3));
  });

  test('keeps text that SES would refuse', async () => {
    const text = '<!-- import(a) eval(b) --> import//';
    const source = `let n = 2; while (n-->0); export default ['${text}', /(?<!--)a/.test('--a'), { import() { return n } }.import()]`;
    expect(await run(source)).toEqual([text, false, -1]);
  });

  test('uses its libraries', async () => {
    const source = `import { encode } from 'fast-png';
      export default encode({ width: 1, height: 1, data: new Uint8Array(4) })[1]`;
    expect(await run(source, { libraries: ['fast-png'] })).toBe(0x50);
  });
});

test('the code depends on neither the folder nor the comments', async () => {
  const source = (note) => `import { zlibSync } from 'fflate'; export default { /* ${note} */ zlibSync }`;
  const [one, other] = await Promise.all(
    ['a', 'b\n\n'].map((n) => bundle(source(n), { libraries: ['fflate'] })),
  );
  expect(one.code).toBe(other.code);
  expect(JSON.parse(one.map).sources).toContain('index.ts');
});

test.each([
  [`import 'node:fs'`, 'frost imports "node:fs", but a mod runs in a sandbox'],
  [`import '../secret.json'`, 'which is outside its folder'],
  [`import 'fflate/../yaml/package.json'`, 'frost imports'],
  [`import 'yaml'`, 'add yaml under "libraries"'],
  [`import 'cryptfall/plugins/shop'`, 'add shop under "requires"'],
  [`import './gone.ts'`, 'does not exist'],
  [`export default (x) => require('../' + x + '.json')`, 'an import must name one file'],
  ['let = = 1', 'Unexpected'],
])('%s is refused at its line', async (source, message) => {
  const { faults } = await bundle(`\n${source}`, { libraries: ['fflate'] }).catch((error) => error);
  expect(faults[0]).toMatchObject({ file: 'index.ts', line: 2, message: expect.stringContaining(message) });
});

test('a link does not lead out of the folder', async () => {
  const root = scratch({ 'mod/index.ts': `import './link.json'`, 'secret.json': '1' });
  symlinkSync(join(root, 'secret.json'), join(root, 'mod/link.json'));
  await expect(bundle('', {}, root)).rejects.toThrow('outside its folder');
});
