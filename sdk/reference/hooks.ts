import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { own, type Pack } from '../../core/kernel/packs/pack.ts';
import { declaredIn, type Member } from './interfaces.ts';
import { code, page, table } from './markdown.ts';

const ENGINE = ['core/engine/plugin.ts', 'core/engine/run/events.ts'];

const SECTIONS = {
  Registries: [
    'Registering hooks',
    "`hooks.NAME.tap((registry) => registry.add('name', value))`. Each is called once, after every plugin is set up. List each name under `provides` in the manifest.",
    'Value',
  ],
  GameEvents: ['Events outside a run', '`hooks.NAME.tap((event) => {})`.', 'Event'],
  RunEvents: [
    'Events of a run',
    '`hooks.NAME.tap((event, run) => {})`. `run` is a [Run](api.md#run).',
    'Event',
  ],
  RunWaterfalls: [
    'Waterfalls',
    '`hooks.NAME.tap((event, run) => amount)`. Each tap sees the `amount` that the last one returned. Return `undefined` to leave it.',
    'Event',
  ],
};

const sourcesOf = ({ root }: Pack): string[] =>
  readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map((file) => join(root, file));

export function hooksPage(packs: readonly Pack[]): string {
  const owners = [
    { id: 'engine', hooks: {}, declared: ENGINE.flatMap(declaredIn) },
    ...packs
      .filter(({ manifest }) => Object.keys(manifest.hooks).length > 0)
      .map((pack) => ({ ...pack.manifest, declared: sourcesOf(pack).flatMap(declaredIn) })),
  ];
  const sections = Object.entries(SECTIONS).flatMap(([name, [title, usage, heading]]) => {
    const rows = owners.flatMap(({ id, hooks, declared }) => {
      const shapeOf = ({ type }: Member): string => {
        const members = declared.find((each) => each.name === type)?.members;
        return members ? `{ ${members.map(({ signature }) => signature).join('; ')} }` : type;
      };
      const members = declared.filter((each) => each.name === name).flatMap((each) => each.members);
      return members.map((hook) => [
        code(hook.name),
        id,
        hook.type === 'NoDetails' ? '' : code(shapeOf(hook)),
        `${own<{ description: string }>(hooks, hook.name)?.description ?? ''} ${hook.comment}`,
      ]);
    });
    return [`## ${title}`, usage, table(['Hook', 'Of', heading, 'Meaning'], rows)];
  });
  return page(
    'Hooks',
    "Taps run in load order, and are never async. To tap a plugin's hook, name that plugin under `requires`, or under `optional` and ask `has(id)` first. [Recipes](../recipes.md) shows each hook in use.",
    ...sections,
  );
}
