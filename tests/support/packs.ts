import { diagnosticText, load, validate } from 'cryptfall';
import { scratch } from './scratch.ts';

export type Files = Record<string, string | Uint8Array>;

export const manifest = (id: string, rest = '') => `id: ${id}\nversion: 1.0.0\napi: 1\n${rest}`;

/** A pack in the folder `id` that builds on the base game and has one content file. */
export const pack = (content: string | Uint8Array, id = 'frost', rest = ''): Files => ({
  [`${id}/plugin.yaml`]: manifest(id, `requires: { crypt: "*" }\ncontent: [content.yaml]\n${rest}`),
  [`${id}/content.yaml`]: content,
});

export const CELL_ROWS = ['WWWWWDWWWWWW', 'W.0......1.W', 'D..........D', 'W....0.....W', 'WWWWWDWWWWWW'];

export const room = (rows = CELL_ROWS, type = 'combat') =>
  `kind: room\nid: cell\ntype: ${type}\ntiles: |\n${rows.map((row) => `  ${row}\n`).join('')}`;

export const brute = (fields: string) => `kind: enemy\nid: brute\nextends: undead:skeleton\n${fields}\n`;

export const patch = (changes: string, target = 'enemy/undead:skeleton') =>
  `kind: patch\ntarget: ${target}\n${changes}\n`;

/** Writes the files. Each folder or zip at the top is a mod. */
export function install(files: Files) {
  const folder = scratch(files);
  const names = new Set(Object.keys(files).map((path) => path.split('/')[0]));
  return { folder, mods: [...names].map((name) => `${folder}/${name}`) };
}

export const loadWith = (files: Files, options = {}) => load({ mods: install(files).mods, ...options });

/** What `validate` prints, with paths from the folder that holds the mods. */
export async function faultsIn(files: Files, { frames = false } = {}) {
  const { folder, mods } = install(files);
  const diagnostics = await validate({ mods });
  return diagnostics.map((found) =>
    diagnosticText(frames ? found : { ...found, frame: '' }).replaceAll(`${folder}/`, ''),
  );
}
