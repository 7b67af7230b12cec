import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { Refusal } from '../../../core/kernel/refusal.ts';
import { bundledPacks, readPacks } from '../../../core/node/packs.ts';
import { PACKAGE_ROOT } from '../../../core/node/paths.ts';
import { causeOf, writeAtomically } from '../../../core/node/write.ts';
import { print, printTable } from '../terminal.ts';
import { writeEditorSchemas } from './editor.ts';
import { projectFiles, seesPackage } from './project.ts';

/** What the templates call themselves. */
const TEMPLATE = { id: 'my-mod', name: 'My Mod' };

export default async function newCommand(dir: string, { template }: { template: string }): Promise<void> {
  const id = idFor(dir);
  const name = id.replace(/(^|-)(.)/g, (_, dash, first) => `${dash && ' '}${first.toUpperCase()}`);
  const source = join(PACKAGE_ROOT, 'sdk/templates', template);
  const scalar = (text: string): string => stringify(text).trim();
  const personal = (text: string): string =>
    text
      .replaceAll(`${TEMPLATE.id}:`, `${id}:`)
      .replace(`id: ${TEMPLATE.id}\n`, `id: ${scalar(id)}\n`)
      .replace(`name: ${TEMPLATE.name}\n`, `name: ${scalar(name)}\n`);
  const own = readdirSync(source).map((file) => [file, personal(readFileSync(join(source, file), 'utf8'))]);
  makeRoom(dir);
  const files: Record<string, string> = { ...Object.fromEntries(own), ...projectFiles(dir, id) };
  const taken = Object.keys(files).find((file) => existsSync(join(dir, file)));
  if (taken)
    throw new Refusal(`${join(dir, taken)} exists already, so nothing was written. Name a new folder.`);
  for (const [file, text] of Object.entries(files)) writeAtomically(join(dir, file), text);
  writeEditorSchemas(dir, await readPacks({ mods: [resolve(dir)] }));

  print(`Made the mod ${id} in ${dir}: ${own.map(([file]) => file).join(', ')}\n`);
  const cryptfall = seesPackage(dir) ? 'npx cryptfall' : 'cryptfall';
  const path = /^[\w./\\:-]+$/.test(dir) ? dir : JSON.stringify(dir);
  printTable([
    [`${cryptfall} dev ${path}`, 'try it in the workshop, which reloads as you save'],
    [`${cryptfall} play --mod ${path}`, 'play the game with it'],
    [`${cryptfall} test ${path}`, 'check it, and have a bot play it'],
    [`${cryptfall} pack ${path}`, 'make a zip to share'],
  ]);
}

function idFor(dir: string): string {
  const words = basename(resolve(dir))
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const id = words?.join('-');
  if (!id || !/^[a-z]/.test(id))
    throw new Refusal(`a mod's id comes from its folder's name, so begin ${dir} with a letter from a to z.`);
  if (bundledPacks().packs.some(({ manifest }) => manifest.id === id))
    throw new Refusal(`a bundled plugin has the id "${id}" already. Give the folder another name.`);
  return id;
}

function makeRoom(dir: string): void {
  try {
    mkdirSync(dir, { recursive: true });
  } catch (error) {
    throw new Refusal(`cannot make the folder ${dir}: ${causeOf(error)}.`);
  }
}
