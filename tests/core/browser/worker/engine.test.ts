import { bundledPacks, readPacks } from 'cryptfall';
import { expect, test } from 'vitest';
import type { EngineEvent, ModChoices } from '../../../../core/browser/protocol.ts';
import { Beacon } from '../../../../core/browser/worker/beacon.ts';
import { Engine } from '../../../../core/browser/worker/engine.ts';
import { UNTOUCHED } from '../../../../core/engine/session/devices.ts';
import { NEW_PROFILE } from '../../../../core/engine/session/profile.ts';
import { DEFAULT_SETTINGS } from '../../../../core/engine/session/settings.ts';
import { catalogueOf } from '../../../../core/node/site.ts';
import { modFiles, zipOf } from '../../../support/mods.ts';

const catalogue = catalogueOf(await readPacks({}), [], { seed: '7' });

async function open(mods: Record<string, Parameters<typeof modFiles>[1]>, choices: Partial<ModChoices> = {}) {
  const events: EngineEvent[] = [];
  const engine = new Engine((event) => events.push(event), new Beacon(() => {}));
  const zips = Object.entries(mods).map(([id, mod]) => ({
    id,
    name: 'mod.zip',
    bytes: zipOf(modFiles(id, mod)),
  }));
  const loadout = { catalogue, zips, choices: { enabled: {}, settings: {}, ...choices } };
  const loaded = await engine.load(
    loadout,
    { profile: NEW_PROFILE, settings: DEFAULT_SETTINGS, saves: [] },
    false,
  );
  const cards = Object.fromEntries(loaded.mods.map((card) => [card.id, card]));
  const play = () => {
    engine.frame({ ...UNTOUCHED, pressed: ['Enter'] }, 1);
    return engine.frame(UNTOUCHED, 30);
  };
  return { engine, events, cards, play };
}

test.each(bundledPacks().packs.map(({ manifest }) => [manifest.id, !manifest.enabled] as const))(
  'with %s switched to %s, the game opens, and either plays or says why not',
  async (id, on) => {
    const { cards, events, play } = await open({}, { enabled: { [id]: on } });
    expect(cards[id].order !== undefined).toBe(on);
    expect(play().running || events.some(({ type }) => type === 'notice')).toBe(true);
    expect(events.filter(({ type }) => type === 'fault')).toEqual([]);
  },
);

test.each([
  ['needs a missing mod', { manifest: 'requires: { absent: "*" }' }, /absent/],
  ['conflicts', { manifest: 'conflicts: { hud: "*" }' }, /hud/],
  ['has a wrong document', { content: 'kind: enemy\nid: it\nhelth: 3' }, /helth/],
  ['throws as it starts', { code: 'throw new Error("oops");' }, /oops/],
  ['asks for an id that nobody has', { code: 'content.get("enemy", "yeti");' }, /yeti/],
  ['has a manifest that cannot be read', { manifest: 'name: [' }, /./],
])('a mod that %s is left out with its reason, and the rest play', async (_, bad, reason) => {
  const { cards, play } = await open({ bad, good: { code: 'hooks.tick.tap(() => {});' } });
  expect(Object.values(cards).filter(({ on, order }) => on && order === undefined)).toEqual([cards.bad]);
  expect(cards.bad.diagnostics.map(({ message }) => message).join()).toMatch(reason);
  expect(play().running).toBe(true);
});

test("the player's value of a setting reaches the mod, and one that no longer fits does not", async () => {
  const rich = {
    manifest: 'settings: { purse: { type: integer, maximum: 99, default: 1 } }',
    code: 'hooks.runStarted.tap((_, run) => { run.addGold(settings.purse); });',
  };
  const goldWith = async (purse: number) => {
    const { engine, play } = await open({ rich }, { settings: { rich: { purse } } });
    play();
    return engine.inspect().run?.state.gold;
  };
  expect(await goldWith(42)).toBe(42);
  expect(await goldWith(1000)).not.toBe(1000);
});

test('a hook that throws in a run is reported once, and the run goes on', async () => {
  const { engine, events, play } = await open({
    bad: { code: 'hooks.tick.tap(() => { throw new Error("oops"); });' },
  });
  play();
  engine.frame(UNTOUCHED, 60);
  expect(events.filter(({ type }) => type === 'fault')).toMatchObject([
    { message: 'bad failed in tick: oops' },
  ]);
  expect(engine.inspect().run?.state.tick).toBeGreaterThan(60);
});
