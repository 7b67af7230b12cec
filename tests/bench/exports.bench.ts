import { builtGame, peakMemory } from './levels.ts';
import { type Bench, ms, race } from './measure.ts';

const FORMATS = ['ascii', 'json', 'svg', 'png', 'tiled', 'vtt'];

const request = (width: number, height: number) => ({ generator: 'seed-growth', options: { width, height } });

const bench: Bench = async (report) => {
  const [small, large] = [request(80, 50), request(1024, 1024)];
  const peaks = FORMATS.map((format) =>
    peakMemory(`game.export(game.generate(${JSON.stringify(large)}), '${format}')`),
  );
  const game = await builtGame();
  FORMATS.forEach((format, index) => {
    const [quick, slow] = [
      { level: game.generate(small), rounds: 15, warmUp: 5 },
      { level: game.generate(large), rounds: 1, warmUp: 0 },
    ].map(({ level, rounds, warmUp }) => {
      let size = 0;
      const write = (): void => {
        size = game.export(level, format).length;
      };
      const [time] = race([write], rounds, warmUp);
      return `${ms(time)} (${Math.ceil(size / 1024)} kB)`;
    });
    report({
      name: format,
      measured: `80x50 in ${quick}; 1024x1024 in ${slow}, with a process of ${Math.round(peaks[index])} MB`,
    });
  });
};

export default bench;
