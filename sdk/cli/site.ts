import { writeSite } from '../../core/node/site.ts';
import { checkedCatalogue } from './catalogue.ts';
import type { SharedOptions } from './game.ts';
import { note } from './terminal.ts';

export default async function site(options: SharedOptions & { readonly out: string }): Promise<void> {
  writeSite(options.out, await checkedCatalogue(options));
  note(`Wrote the game to ${options.out}. Any static web host can serve it, from any folder.`);
}
