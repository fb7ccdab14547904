// `npm run relay`, with the addresses of any hosted trackers.
import { serveAlone } from '@woundbook/relay';
import { SEAT_PAGE } from './local.ts';

const OWN_COMPUTER = ['http://localhost:4321', 'https://localhost:4321'];

const hosted = process.argv.slice(2).map((address) => (address.includes('://') ? address : `https://${address}`));
const trackers = [...OWN_COMPUTER, ...hosted];
const { RELAY_HOST: host = '127.0.0.1', PORT: port = 4400 } = process.env;
try {
  const { url } = await serveAlone({ page: SEAT_PAGE, host, port: Number(port), trackers });
  console.log(`The relay is at ${url}, for trackers at ${trackers.join(', ')}.\nPress Ctrl+C to stop.`);
} catch (thrown) {
  console.error(`The relay could not start: ${(thrown as Error).message}`);
  process.exitCode = 1;
}
