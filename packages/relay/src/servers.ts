import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import sirv from 'sirv';
import { Relay } from './relay.ts';

/** Long enough for the GM's tracker to reload. */
const LINGER_MS = 60_000;

/** The likeliest to be the room's Wi-Fi come first. */
const PRIVATE_NETWORKS = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

function pageServer(page: string): Server {
  return createServer(sirv(page, { gzip: true, etag: true, maxAge: 0 }));
}

/** This computer's addresses on private networks. One that the internet could reach is never opened. */
export function privateAddresses(interfaces = networkInterfaces()): string[] {
  const all = Object.values(interfaces).flatMap((list = []) => list.map(({ address }) => address));
  return PRIVATE_NETWORKS.flatMap((network) => all.filter((address) => network.test(address)));
}

export interface LocalOptions {
  /** The folder of the players' page. */
  readonly page: string;
  /** Where to listen once the GM invites. Unless given, it is `PLAYERS_HOST`, or else every private address. */
  readonly hosts?: () => readonly string[];
  readonly lingerMs?: number;
}

const defaultHosts = () => (process.env.PLAYERS_HOST ? [process.env.PLAYERS_HOST] : privateAddresses());

/**
 * Builds the relay into a server on localhost, for the tracker that it serves. While a table is open, the same port
 * on the local network has the players' page and the seats' side of the relay, and nothing else.
 */
export function addLocalRelay(
  server: Server,
  { page, hosts = defaultHosts, lingerMs = LINGER_MS }: LocalOptions,
): void {
  const port = () => (server.address() as AddressInfo).port;
  const doors = new Map<string, () => Promise<void>>();
  let closing: NodeJS.Timeout | undefined;
  let work: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(job: () => Promise<T>) => (work = work.then(job, job));

  async function openDoor(host: string): Promise<string[]> {
    const origin = `http://${host}:${port()}`;
    if (doors.has(host)) return [`${origin}/`];
    try {
      const door = pageServer(page);
      await once(door.listen(port(), host), 'listening');
      const io = relay.attach(door, { seat: (from) => from === origin });
      doors.set(host, async () => {
        const closed = io.close();
        door.closeAllConnections();
        await closed;
      });
      return [`${origin}/`];
    } catch (thrown) {
      console.error(`The players' page could not be opened at ${origin}/: ${(thrown as Error).message}`);
      return [];
    }
  }

  function closeDoors(): void {
    void inTurn(async () => {
      await Promise.all([...doors.values()].map((close) => close()));
      doors.clear();
    });
  }

  const relay = new Relay({
    opened() {
      clearTimeout(closing);
      return inTurn(async () => (await Promise.all([...new Set(hosts())].map(openDoor))).flat());
    },
    emptied(ended) {
      clearTimeout(closing);
      // Even after an end there is a moment's wait, in which the phones are told.
      closing = setTimeout(closeDoors, ended ? 100 : lingerMs).unref();
    },
  });
  const own = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\]):(\d+)$/;
  relay.attach(server, { gm: (origin) => Number(own.exec(origin)?.[1]) === port() });
  server.on('close', closeDoors);
}

export interface AloneOptions {
  readonly page: string;
  readonly host: string;
  readonly port: number;
  /** The addresses of the trackers that may open tables. */
  readonly trackers: readonly string[];
}

/** A proxy may put its own `Host` in the place of the one that the phone asked for. */
function isOwnPage(origin: string, headers: IncomingHttpHeaders): boolean {
  const hosts = [headers.host, ...String(headers['x-forwarded-host'] ?? '').split(',')];
  return hosts.some((host) => host && URL.parse(origin)?.host === host.trim());
}

/** The relay and the players' page by themselves, for an HTTPS proxy to stand in front of. */
export async function serveAlone({ page, host, port, trackers }: AloneOptions) {
  const origins = new Set(trackers.map((address) => new URL(address).origin));
  const server = pageServer(page);
  const io = new Relay().attach(server, { gm: (origin) => origins.has(origin), seat: isOwnPage });
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const closed = io.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
