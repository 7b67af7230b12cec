import { bundledPacks } from 'cryptfall';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problems } from '../../../../core/kernel/diagnostics/problems.ts';
import { parsePlainYaml } from '../../../../core/kernel/packs/plain-yaml.ts';
import { parseAnyYaml } from '../../../../core/kernel/packs/yaml.ts';

const texts = bundledPacks().packs.flatMap(({ content }) => content.map(({ text }) => text));
const PIECES = [
  ...' \n\t#:-,"\'[]{}|>&*!?%@`~.0\\\u00a0\u2028\x85',
  '  ',
  ': ',
  '- ',
  '\n  ',
  '\n---\n',
  '...',
  '1.10',
  '0x1F',
  '1e3',
  '-0',
  '+1',
  '.5',
  '1_000',
  'True',
  'null',
  '.inf',
  '__proto__',
  '|-',
  '|2',
];

/** Whether the quick reader took the text. If it did, the full one must find the same data and no fault. */
function agree(text: string): boolean {
  const quick = parsePlainYaml(text);
  if (!quick) return false;
  const problems = new Problems();
  const documents = parseAnyYaml({ file: '', text }, problems);
  expect(
    problems.all.map(({ message }) => message),
    text,
  ).toEqual([]);
  expect(documents, text).toEqual(quick.map((data, index) => ({ index, data })));
  return true;
}

test('reads most bundled files, as the full reader does', () => {
  expect(texts.filter(agree).length).toBeGreaterThan(texts.length * 0.7);
});

test('a stray quote on an earlier line does not turn a colour into a comment', () => {
  expect(agree('id: "spark\n  colors: ["#1f6f86", "#4fc0c8"]\n')).toBe(false);
  expect(agree('id: spark\ncolors: ["#1f6f86", "#4fc0c8"]\n')).toBe(true);
});

test('takes no damaged text that the full reader would read otherwise or refuse', () => {
  const documents = texts.flatMap((text) => text.split('---\n')).filter((text) => text.length < 400);
  const edit = fc.tuple(fc.nat(1000), fc.nat(2), fc.constantFrom(...PIECES));
  const damaged = fc
    .tuple(fc.constantFrom(...documents), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([text, edits]) =>
      edits.reduce(
        (all, [at, cut, piece]) =>
          all
            .split('')
            .toSpliced(at % all.length, cut, piece)
            .join(''),
        text,
      ),
    );
  fc.assert(
    fc.property(damaged, (text) => void agree(text)),
    { seed: 1, numRuns: process.env.SWEEP ? 200_000 : 3000 },
  );
});
