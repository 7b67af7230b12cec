import { zipSync } from 'fflate';
import type { NamedFile } from '../../engine/session/host.ts';

/** A file that has companions comes as one zip. */
export function download(files: readonly NamedFile[]): void {
  const [first] = files;
  const many = files.length > 1;
  const bytes = many
    ? zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])))
    : first.bytes;
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), {
    href,
    download: many ? `${first.name}.zip` : first.name,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const downloadText = (name: string, text: string): void =>
  download([{ name, bytes: new TextEncoder().encode(text) }]);
