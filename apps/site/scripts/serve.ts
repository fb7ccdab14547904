import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { welcomePlayers } from '@woundbook/seat/server';
import getPort, { portNumbers } from 'get-port';
import sirv from 'sirv';
import { siteAddress } from '../src/address.ts';

const host = 'localhost';
const base = siteAddress().pathname;
const first = Number(process.env.SITE_PORT ?? 4321);
const port = await getPort({ host, port: portNumbers(first, first + 100) });
const folder = process.env.SITE_DIR ?? 'dist';
const files = sirv(folder, { dev: true, etag: true });
const missingPage = readFileSync(join(folder, '404.html'));

const server = createServer((request, response) => {
  const notFound = () => void response.writeHead(404, { 'content-type': 'text/html' }).end(missingPage);
  if (!request.url?.startsWith(base)) return void response.writeHead(302, { location: base }).end();
  request.url = request.url.slice(base.length - 1);
  files(request, response, notFound);
});
welcomePlayers(server);
server.listen(port, host, () => {
  const address = `http://${host}:${port}${base}`;
  console.log(
    `\nTracker:    ${address}tracker/\nRules:      ${address}\nPlayground: ${address}playground/\n\nPress Ctrl+C to stop.`,
  );
});
