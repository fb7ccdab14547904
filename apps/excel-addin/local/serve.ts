import { once } from 'node:events';
import { createServer, type Server, type ServerOptions } from 'node:https';
import type { AddressInfo } from 'node:net';
import { welcomePlayers } from '@woundbook/seat/server';
import sirv from 'sirv';

export interface Served {
  /** Ends in a slash. */
  readonly url: string;
  readonly server: Server;
}

/** Serves a folder over HTTPS, to this machine alone. The pane can invite players, as the tracker can. */
export async function serveSecurely(folder: string, port: number, tls: ServerOptions): Promise<Served> {
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Excel on the web fetches this from its own origin.
      if (path.endsWith('/functions.json')) response.setHeader('Access-Control-Allow-Origin', '*');
    },
  });
  const server = createServer(tls, files);
  welcomePlayers(server);
  await once(server.listen(port, 'localhost'), 'listening').catch((thrown: NodeJS.ErrnoException) => {
    if (thrown.code !== 'EADDRINUSE') throw thrown;
    throw new Error(`Port ${port} is in use, perhaps by npm start. Stop that, then try again.`);
  });
  return { url: `https://localhost:${(server.address() as AddressInfo).port}/`, server };
}
