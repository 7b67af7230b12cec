import { declaredIn } from './interfaces.ts';
import { code, page, table } from './markdown.ts';

/** By file in core/engine: the types that a mod's code is handed. */
const TYPES: Readonly<Record<string, readonly string[]>> = {
  'plugin.ts': ['PluginContext'],
  '../kernel/content.ts': ['Content'],
  'run/ai.ts': ['Ai', 'AiContext', 'Self', 'Actor'],
  'run/api.ts': ['Run', 'RunView', 'SpawnOptions', 'Blow'],
  'run/state.ts': ['PropOptions', 'Choice', 'ChoiceOption', 'Look'],
  'maths/random.ts': ['Random'],
  'scene/widget.ts': ['Widget', 'WidgetContext', 'Easel', 'Screen', 'ScreenContext'],
  'scene/draw.ts': ['Draw', 'Paint', 'TextStyle', 'SpriteStyle'],
  'level/generator.ts': ['GeneratorContext'],
  'level/exporter.ts': ['Exporter', 'ExportContext'],
};
const HELPERS = ['maths/geometry.ts', 'maths/shapes.ts', 'run/time.ts'];

export function apiPage(): string {
  const types = Object.entries(TYPES).flatMap(([file, names]) => {
    const declared = declaredIn(`core/engine/${file}`);
    return names.flatMap((name) => {
      const type = declared.find((each) => each.name === name);
      if (!type) throw new Error(`${file} no longer declares ${name}`);
      const bases = type.bases.map((base) => ` It has all that ${code(base)} has.`).join('');
      const rows = type.members.map(({ signature, comment }) => [code(signature), comment]);
      return [`## ${name}`, (type.comment + bases).trim(), table(['Member', 'Meaning'], rows)];
    });
  });
  const helpers = HELPERS.flatMap((file) => declaredIn(`core/engine/${file}`))
    .filter(({ members }) => members.length === 0)
    .map(({ signature, comment }) => [code(signature), comment]);
  return page(
    'The SDK',
    "What `cryptfall/sdk` hands to a mod's code. Angles are radians, clockwise from east, and a `Point` is `{ x, y }`. [Generators](../generators.md) covers levels and their building blocks.",
    ...types,
    '## Geometry and time',
    table(['Export', 'Meaning'], helpers),
  );
}
