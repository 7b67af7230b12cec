import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import sirv from 'sirv';
import { LIMITS } from '../../../core/kernel/packs/limits.ts';
import { distPath } from '../../../core/node/paths.ts';
import type { News, Parcel } from '../wire.ts';

/** What the addresses under `api/` lead to. */
interface Services {
  parcelAfter(mark: string): Parcel;
  /** Tells all that is known now, and then whatever comes. Returns a function that stops it. */
  subscribe(tell: (news: News) => void): () => void;
  saveRoom(edit: unknown): void;
}

function answer(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

function streamNews(response: ServerResponse, services: Services): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
  response.write('retry: 500\n\n');
  const stop = services.subscribe((news) => response.write(`data: ${JSON.stringify(news)}\n\n`));
  response.on('close', stop);
}

async function takeRoom(
  request: IncomingMessage,
  response: ServerResponse,
  services: Services,
): Promise<void> {
  const { 'content-type': type, 'content-length': length } = request.headers;
  if (type !== 'application/json') return answer(response, 415, { problem: 'a room is sent as JSON.' });
  if (!(Number(length) <= LIMITS.textBytes))
    return answer(response, 413, { problem: 'this room is too large.' });
  try {
    services.saveRoom(await json(request));
    answer(response, 200, {});
  } catch (error) {
    answer(response, 409, { problem: (error as Error).message });
  }
}

/** The workshop's own files, and its three services. No address leads to a file of the mod. */
export function routes(services: Services): RequestListener {
  const files = sirv(distPath('workshop'), { dev: true, etag: true });
  return (request, response) => {
    // These two give the page a clock that is fine enough to time a tick.
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    const [path, query] = (request.url ?? '').split('?');
    const route = `${request.method} ${path}`;
    if (route === 'GET /api/packs')
      answer(response, 200, services.parcelAfter(new URLSearchParams(query).get('after') ?? ''));
    else if (route === 'GET /api/events') streamNews(response, services);
    else if (route === 'POST /api/room') takeRoom(request, response, services);
    else files(request, response);
  };
}
