import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Refusal } from '../kernel/refusal.ts';

export interface LocalServer {
  readonly url: string;
  readonly port: number;
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';
/** The ports after a busy one come first: a browser keeps saves by address, so it should be the same next time. */
const NEIGHBOURS = 20;
const LAST_PORT = 65535;

/** Another site's page can reach loopback too, by a form or by a name of its own that it points here. */
function isOwn({ headers: { host, origin } }: IncomingMessage, port: number): boolean {
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  return hosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
}

async function listen(server: Server, port: number): Promise<void> {
  for (let next = port; ; next++) {
    try {
      await once(
        server.listen(next > Math.min(port + NEIGHBOURS, LAST_PORT) ? 0 : next, LOOPBACK),
        'listening',
      );
      return;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EACCES') throw new Refusal(`port ${next} needs special rights. Choose one above 1023.`);
      if (code !== 'EADDRINUSE') throw error;
    }
  }
}

/** Serves this machine's own browser, and nobody else. Port 0 is any free one. */
export async function serveLocally(answer: RequestListener, wantedPort: number): Promise<LocalServer> {
  const server = createServer();
  await listen(server, wantedPort);
  const { port } = server.address() as AddressInfo;
  const url = `http://${LOOPBACK}:${port}/`;
  server.on('request', (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
    response.setHeader('X-Frame-Options', 'SAMEORIGIN');
    if (isOwn(request, port)) answer(request, response);
    else response.writeHead(403, { 'Content-Type': 'text/plain' }).end(`Open ${url} instead.\n`);
  });
  return {
    url,
    port,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
