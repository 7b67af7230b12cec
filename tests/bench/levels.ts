// What the benches of the generators and the exporters share.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { distPath } from '../../core/node/paths.ts';
import { type Figure, ms, race } from './measure.ts';

const LIBRARY = pathToFileURL(distPath('index.js')).href;

/** The game as it is built, which is what people run. */
export async function builtGame() {
  const { load }: typeof import('cryptfall') = await import(LIBRARY);
  return load();
}

/**
 * The peak memory, in MB, of a new process that loads the game and runs `script` with it. Call it before
 * any other work, because a child process starts out counting its parent's memory.
 */
export function peakMemory(script: string): number {
  const program = `const game = await (await import(${JSON.stringify(LIBRARY)})).load();
    ${script};
    console.log(process.resourceUsage().maxRSS);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', program]).toString()) / 1024;
}

/** How a generator with `width` and `height` scales from 256x256 to 1024x1024. Call it first. */
export async function scaling(generator: string): Promise<Figure[]> {
  const request = (side: number, seed: number) => ({
    generator,
    seed,
    options: { width: side, height: side },
  });
  const megabytes = peakMemory(`game.generate(${JSON.stringify(request(1024, 1))})`);
  const game = await builtGame();
  // The smaller levels go in batches, or each would be charged for collecting a large one's garbage.
  const batch = (round: number): void => {
    for (let nth = 0; nth < 16; nth++) game.generate(request(256, 16 * round + nth));
  };
  const [large, sixteen] = race([(seed) => game.generate(request(1024, seed)), batch], 11, 2);
  const medium = sixteen / 16;
  return [
    {
      name: '1024x1024 against 256x256',
      measured: `${ms(large)} against ${ms(medium)}`,
      ratio: large / medium,
      target: { atMost: 25 },
    },
    {
      name: '1024x1024, peak memory of the process',
      measured: `${Math.round(megabytes)} MB`,
      ratio: megabytes,
      target: { atMost: 200 },
    },
  ];
}
