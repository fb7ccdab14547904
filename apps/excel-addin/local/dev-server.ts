import { mkdir } from 'node:fs/promises';
import type { ServerOptions } from 'node:https';
import { buildAddin } from '../build/addin.ts';
import { development } from '../build/identity.ts';
import { serveSecurely, type Served } from './serve.ts';

export interface DevServer extends Served {
  rebuild(): Promise<void>;
}

/** Builds the development add-in into `folder`, and serves it. */
export async function serveAddin(site: string, folder: string, port: number, tls: ServerOptions): Promise<DevServer> {
  await mkdir(folder, { recursive: true });
  const served = await serveSecurely(folder, port, tls);
  const rebuild = () => buildAddin(development(site, served.url), folder);
  await rebuild();
  return { ...served, rebuild };
}
