import { readZip } from '../../core/engine/loading/read.ts';
import { isError, PackRefusal } from '../../core/kernel/diagnostics/diagnostic.ts';
import { Refusal } from '../../core/kernel/refusal.ts';
import { writeAtomically } from '../../core/node/write.ts';
import { zipPack } from '../../core/node/zip-pack.ts';
import type { SharedOptions } from './game.ts';
import { readOwnMod } from './own-mod.ts';
import { note, print } from './terminal.ts';

export default async function packCommand(
  dir: string,
  options: SharedOptions & { out?: string },
): Promise<void> {
  const { pack, set } = await readOwnMod(dir, options);
  const { id, version } = pack.manifest;
  const { out = `${id}-${version}.zip` } = options;
  if (!/\.zip$/i.test(out)) throw new Refusal(`--out names the zip to write, so ${out} must end in .zip.`);
  const zip = zipPack(pack);
  const again = await readZip(out, zip, set.schemas);
  if (again.diagnostics.some(isError)) throw new PackRefusal(again.diagnostics);
  if (again.pack?.hash !== pack.hash) throw new Error(`the zip of ${id} does not hold what its folder does`);
  writeAtomically(out, zip);
  note(`Packed ${id} ${version}: ${Math.ceil(zip.length / 1024)} KiB, hash ${pack.hash}`);
  print(out);
}
