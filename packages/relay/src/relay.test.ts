import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir, type NetworkInterfaceInfo } from 'node:os';
import { join } from 'node:path';
import { io, type Socket } from 'socket.io-client';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { connection, newSecret, REFUSALS, RELAY_LIMITS, type Credentials, type Opened } from './protocol.ts';
import { addLocalRelay, privateAddresses, serveAlone } from './servers.ts';

const TRACKER = 'https://tracker.test';
const page = mkdtempSync(join(tmpdir(), 'woundbook-relay-'));
writeFileSync(join(page, 'index.html'), "The players' page");
afterAll(() => rmSync(page, { recursive: true }));

const next = <T = string>(socket: Socket, event: string) =>
  new Promise<T[]>((resolve) => socket.once(event, (...values: T[]) => resolve(values)));

function dial(address: string, auth: Credentials, origin = new URL(address).origin, headers = {}): Socket {
  const [url, options] = connection(address, auth);
  const socket = io(url, { ...options, reconnection: false, extraHeaders: { origin, ...headers } });
  onTestFinished(() => void socket.disconnect());
  return socket;
}

const refusalOf = async (socket: Socket) => (await next<Error>(socket, 'connect_error'))[0]!.message;

async function host(address: string, origin = TRACKER, secret = newSecret()) {
  const gm = dial(address, { secret }, origin);
  return { gm, secret, ...(await next<Opened>(gm, 'opened'))[0]! };
}

async function sit(address: string, gm: Socket, table: string, key = newSecret()) {
  const seat = dial(address, { table, key });
  seat.emit('say', 'hello');
  return { seat, key, id: (await next(gm, 'said'))[0]! };
}

async function alone(port = 0) {
  const relay = await serveAlone({ page, host: '127.0.0.1', port, trackers: [`${TRACKER}/woundbook/`] });
  onTestFinished(() => relay.close());
  return relay;
}

describe('the relay alone', () => {
  test('each seat hears only what is told to it, by its own GM', async () => {
    const { url } = await alone();
    const [{ gm, table }, stranger] = [await host(url), await host(url)];
    const [one, other] = [await sit(url, gm, table), await sit(url, gm, table)];
    const heard = Promise.all([next(one.seat, 'told'), next(other.seat, 'told')]);
    stranger.gm.emit('tell', one.id, 'from another table').emit('end');
    await next(stranger.gm, 'disconnect');
    gm.emit('tell', one.id, 'for one').emit('tell', other.id, 'for the other');
    expect(await heard).toEqual([['for one'], ['for the other']]);
  });

  test("the players' link gives no power over the table", async () => {
    const { url } = await alone();
    const { gm, table, secret } = await host(url);
    expect(table).not.toContain(secret.slice(0, 8));
    expect(await refusalOf(dial(url, { secret: table }, TRACKER))).toBe(REFUSALS.credentials);
    const { seat, id } = await sit(url, gm, table);
    seat.emit('end');
    expect(await next(gm, 'left')).toEqual([id]);
    expect(gm.connected).toBe(true);
  });

  test("other origins are refused, and a proxy's own host is no obstacle", async () => {
    const { url } = await alone();
    const { table } = await host(url);
    const seat = { table, key: newSecret() };
    for (const [auth, origin] of [
      [{ secret: newSecret() }, 'https://other.test'],
      [{ secret: newSecret() }, new URL(url).origin],
      [seat, 'https://other.test'],
      [seat, ''],
    ] as const)
      expect(await refusalOf(dial(url, auth, origin))).toBe(REFUSALS.origin);
    await next(dial(url, seat, 'https://relay.test', { 'x-forwarded-host': 'relay.test' }), 'connect');
  });

  test.each([['x'.repeat(RELAY_LIMITS.fromSeat + 1)], [{ an: 'object' }], [7]])(
    'a message that is too long or no text ends the connection, and goes no further',
    async (message) => {
      const { url } = await alone();
      const { gm, table } = await host(url);
      const { seat } = await sit(url, gm, table);
      const passed: unknown[] = [];
      gm.on('said', (_, text) => passed.push(text));
      seat.emit('say', message);
      await next(gm, 'left');
      expect(passed).toEqual([]);
    },
  );

  test('a seat that sends too fast is heard only up to the rate', async () => {
    const { url } = await alone();
    const { gm, table } = await host(url);
    const { seat } = await sit(url, gm, table);
    let heard = 1;
    gm.on('said', () => heard++);
    for (let sent = 0; sent < 2 * RELAY_LIMITS.seatRate; sent++) seat.emit('say', 'again');
    await expect.poll(() => heard).toBeGreaterThanOrEqual(RELAY_LIMITS.seatRate);
    seat.disconnect();
    await next(gm, 'left');
    expect(heard).toBe(RELAY_LIMITS.seatRate);
  });

  test('a full table turns a newcomer away, and lets one of its own back', async () => {
    const { url } = await alone();
    const { gm, table } = await host(url);
    const first = await sit(url, gm, table);
    for (let seats = 1; seats < RELAY_LIMITS.seats; seats++) await sit(url, gm, table);
    expect(await refusalOf(dial(url, { table, key: newSecret() }))).toBe(REFUSALS.seats);
    const replaced = next(first.seat, 'replaced');
    expect((await sit(url, gm, table, first.key)).id).toBe(first.id);
    await replaced;
  });

  test('a full relay turns a new table away', { timeout: 60_000 }, async () => {
    const { url } = await alone();
    for (let tables = 0; tables < RELAY_LIMITS.tables; tables++) await host(url);
    expect(await refusalOf(dial(url, { secret: newSecret() }, TRACKER))).toBe(REFUSALS.tables);
  });

  test('another relay gives a secret the same table, and a key the same seat', async () => {
    const [before, after] = [await alone(), await alone()];
    const { gm, table, secret } = await host(before.url);
    const { key, id } = await sit(before.url, gm, table);
    expect(await refusalOf(dial(after.url, { table, key }))).toBe(REFUSALS.absent);
    const again = await host(after.url, TRACKER, secret);
    expect((await sit(after.url, again.gm, table, key)).id).toBe(id);
  });
});

describe('the relay that is built in', () => {
  async function builtIn(lingerMs?: number) {
    const server = createServer((_, response) => response.end("The GM's site"));
    addLocalRelay(server, { page, hosts: () => ['127.0.0.2'], lingerMs });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const { port } = server.address() as AddressInfo;
    const [origin, door] = [`http://127.0.0.1:${port}`, `http://127.0.0.2:${port}/`];
    const served = (path = '') =>
      fetch(door + path).then(
        (response) => (response.ok ? response.text() : response.statusText),
        () => 'closed',
      );
    return { origin, door, served };
  }

  test("it opens the players' page and seats alone, from the invitation to the end", async () => {
    const { origin, door, served } = await builtIn();
    expect(await refusalOf(dial(origin, { secret: newSecret() }, 'https://other.test'))).toBe(REFUSALS.origin);
    expect(await served()).toBe('closed');

    const { gm, table, secret, addresses } = await host(origin, origin);
    expect(addresses).toEqual([door]);
    expect([await served(), await served('tracker/')]).toEqual(["The players' page", 'Not Found']);
    expect(await refusalOf(dial(door, { secret }, origin))).toBe(REFUSALS.origin);
    const { seat } = await sit(door, gm, table);

    gm.emit('end');
    await next(seat, 'ended');
    await expect.poll(() => served()).toBe('closed');
    await host(origin, origin);
    expect(await served()).toBe("The players' page");
  });

  test('it closes a while after the tracker does', async () => {
    const { origin, served } = await builtIn(50);
    (await host(origin, origin)).gm.disconnect();
    await expect.poll(() => served()).toBe('closed');
  });

  test('only private addresses are offered, the likeliest first', () => {
    const listed = ['127.0.0.1', '172.17.0.1', '203.0.113.9', '172.32.0.1', '10.0.0.4', 'fe80::1', '192.168.1.20'];
    const interfaces = { all: listed.map((address) => ({ address }) as NetworkInterfaceInfo) };
    expect(privateAddresses(interfaces)).toEqual(['192.168.1.20', '10.0.0.4', '172.17.0.1']);
  });
});
