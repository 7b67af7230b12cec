import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { load } from 'cryptfall';
import { buildNodes } from 'cryptfall/plugins/doom';
import { SEG_WORDS } from '../../plugins/doom/lumps/nodes.ts';
import { packLumps } from '../../plugins/doom/lumps/wad-file.ts';
import { FREEDOOM, inFolder, withZdbspNodes } from '../support/doom/engines.ts';
import { readMaps } from '../support/doom/read-wad.ts';
import { type Bench, ms, race } from './measure.ts';

const LARGEST = { generator: 'hostel', options: { wings: 8, roomsPerWing: 12, halls: 4 } };
const SEEDS = 20;

const segsIn = (wad: Uint8Array) => readMaps(wad).reduce((sum, { segs }) => sum + segs.length, 0);

function run(cwd: string, program: string, ...args: string[]) {
  const { status, error } = spawnSync(program, args, { cwd, stdio: 'ignore' });
  if (status !== 0) throw error ?? new Error(`${program} failed`);
}

/** Starting a program from a large process takes time that is not zdbsp's, so `true` is timed too and taken off. */
function raceZdbsp(wads: Uint8Array[], ours: (round: number) => unknown, rounds: number) {
  return inFolder(Object.fromEntries(wads.map((wad, index) => [`${index}.wad`, wad])), (cwd) => {
    const zdbsp = (round) => run(cwd, 'zdbsp', '-R', '-o', '/dev/null', `${round % wads.length}.wad`);
    const [time, theirs, start] = race([ours, zdbsp, () => run(cwd, 'true')], rounds, 1);
    return { measured: `${ms(time)} against ${ms(theirs - start)}`, ratio: time / (theirs - start) };
  });
}

const compareSegs = (ours: number, theirs: number) => ({
  measured: `${ours} against ${theirs}`,
  ratio: ours / theirs,
  target: { atMost: 1 },
});

const bench: Bench = async (report) => {
  const game = await load();
  const hostel = (round) => game.export(game.generate({ ...LARGEST, seed: round % SEEDS }), 'wad');
  for (let round = 0; round < 200; round++) hostel(round);
  const wads = Array.from({ length: SEEDS }, (_, seed) => hostel(seed));
  report({
    name: 'the largest hostel, seed to bytes, against zdbsp -R on the same file',
    ...raceZdbsp(wads, hostel, 5 * SEEDS),
    target: { atMost: 0.5 },
  });
  const counts = wads.map((wad) => [segsIn(wad), segsIn(withZdbspNodes(wad))]);
  const [ours, theirs] = counts.toSorted((a, b) => b[0] / b[1] - a[0] / a[1])[0];
  report({ name: `its segs, in the worst of ${SEEDS} seeds`, ...compareSegs(ours, theirs) });

  const maps = readMaps(readFileSync(FREEDOOM));
  // The maps alone, so that zdbsp spends no time on copying the game's art.
  const lumps = ['THINGS', 'LINEDEFS', 'SIDEDEFS', 'VERTEXES', 'SECTORS'];
  const wad = packLumps(
    maps.flatMap(({ name, lump }) => [[name], ...lumps.map((each) => [each, lump(each)])]),
  );
  const build = () => maps.reduce((sum, map) => sum + buildNodes(map).segs.length / SEG_WORDS, 0);
  report({
    name: `nodes for Freedoom 2's ${maps.length} maps, against zdbsp -R`,
    ...raceZdbsp([wad], build, 7),
    target: { atMost: 1 },
  });
  report({ name: 'their segs', ...compareSegs(build(), segsIn(withZdbspNodes(wad))) });
};

export default bench;
