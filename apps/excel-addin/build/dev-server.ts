import { once } from 'node:events';
import { createServer, type Server, type ServerOptions } from 'node:https';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { buildAddin } from './addin.ts';
import { development } from './identity.ts';

export interface DevServer {
  readonly url: string;
  readonly server: Server;
  rebuild(): Promise<void>;
}

/** Builds the development add-in into `folder`, and serves it over HTTPS to this machine alone. */
export async function serveAddin(site: string, folder: string, port: number, tls: ServerOptions): Promise<DevServer> {
  const files = sirv(folder, {
    dev: true,
    // Excel on the web fetches functions.json from its own origin.
    setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
  });
  const server = createServer(tls, files);
  await once(server.listen(port, 'localhost'), 'listening');
  const url = `https://localhost:${(server.address() as AddressInfo).port}/`;
  const rebuild = () => buildAddin(development(site, url), folder);
  await rebuild();
  return { url, server, rebuild };
}
