import { createServer } from 'node:http';
import getPort, { portNumbers } from 'get-port';
import sirv from 'sirv';
import { siteAddress } from '../src/address.ts';

const host = 'localhost';
const base = siteAddress().pathname;
const first = Number(process.env.SITE_PORT ?? 4321);
const port = await getPort({ host, port: portNumbers(first, first + 100) });
const files = sirv(process.env.SITE_DIR ?? 'dist', { dev: true, etag: true });

createServer((request, response) => {
  const notFound = () => {
    request.url = '/404.html';
    response.statusCode = 404;
    files(request, response);
  };
  if (!request.url?.startsWith(base)) return void response.writeHead(302, { location: base }).end();
  request.url = request.url.slice(base.length - 1);
  files(request, response, notFound);
}).listen(port, host, () => {
  const address = `http://${host}:${port}${base}`;
  console.log(`\nWoundbook:  ${address}\nPlayground: ${address}playground/\n\nPress Ctrl+C to stop.`);
});
