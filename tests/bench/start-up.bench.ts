import { distPath } from '../../core/node/paths.ts';
import { type Bench, ms, race } from './measure.ts';
import { nodeProcess } from './process.ts';

const bench: Bench = (report) => {
  const commands = [['generate'], ['--version'], ['explain', 'enemy/skeleton']];
  const jobs = commands.map((command) => nodeProcess(distPath('cli.js'), ...command));
  const [bare, ...times] = race([nodeProcess('-e', '0'), ...jobs], 15, 1);
  commands.forEach(([name], at) => {
    report({
      name: `cryptfall ${name} as a whole process, against node -e 0`,
      measured: `${ms(times[at])} against ${ms(bare)}`,
      ratio: times[at] / bare,
      target: name === 'generate' ? { atMost: 4 } : undefined,
    });
  });
};

export default bench;
