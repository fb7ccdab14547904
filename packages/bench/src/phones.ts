import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { serveAlone } from '@woundbook/relay';
import { connection, newSecret, type Credentials, type Opened } from '@woundbook/relay/protocol';
import { SEAT_PAGE } from '@woundbook/seat/server';
import { invite, PHONE, sitDown } from '@woundbook/seat/testing/phone';
import { io, type Socket } from 'socket.io-client';
import { campaign } from './campaigns.ts';
import { markdownTable, median } from './measure.ts';
import { inBuiltSite } from './site.ts';

const [PHONES, TABLES, SEATS, REPEATS, ROUNDS] = [8, 200, 6, 11, 20];

type Figure = readonly [work: string, measured: number, most: number, unit: string];

/** Runs in a phone. Gives the time at which its next change has been drawn. */
function watchForChange(): void {
  const painted = new Promise((resolve, reject) => {
    setTimeout(reject, 20_000, new Error('The phone never changed'));
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document.querySelector('ol')!, { subtree: true, characterData: true });
  });
  Object.assign(globalThis, { painted });
}

/** From Enter on a hit until the last phone has drawn it. All the pages share one clock. */
async function timeEntry(gm: Page, phones: readonly Page[]): Promise<number> {
  await gm.locator('.creature', { hasText: 'Fresh' }).locator('.pick').click();
  await gm.keyboard.type('1');
  for (const phone of phones) await phone.evaluate(watchForChange);
  await gm.waitForTimeout(500);
  const start = await gm.evaluate(() => {
    const now = Date.now();
    (document.activeElement as HTMLInputElement).form!.requestSubmit();
    return now;
  });
  await gm.waitForTimeout(500);
  const painted = phones.map((phone) => phone.evaluate(() => Reflect.get(globalThis, 'painted') as Promise<number>));
  return Math.max(...(await Promise.all(painted))) - start;
}

async function entryToPhones(rows: number): Promise<Figure> {
  const { entries } = campaign(12, rows, 'wv', 14);
  const party = entries.roster.map((it, at) => (at < PHONES - 2 ? { ...it, side: 'Party' } : it));
  // The idle one has never changed, so the search for its last change goes through the whole log.
  const late = ['Fresh', 'Idle'].map((name) => ({ name, side: 'Party', hitDice: '9d10', con: 14 }));
  const roster = [...party, ...late];
  const times: number[] = [];
  await inBuiltSite(async (browser, site) => {
    const relay = await serveAlone({ page: SEAT_PAGE, host: '127.0.0.1', port: 0, trackers: [site] });
    try {
      const gm = await browser.newPage({ viewport: { width: 1366, height: 800 }, serviceWorkers: 'block' });
      await gm.addInitScript((url) => localStorage.setItem('woundbook relay', url), relay.url);
      await gm.goto(`${site}tracker/`);
      const buffer = Buffer.from(JSON.stringify({ ...entries, roster }));
      await gm.locator('[type=file]').setInputFiles({ name: 'Night.json', mimeType: '', buffer });
      await gm.locator('.creature').first().waitFor();
      const link = await invite(gm);
      const phones: Page[] = [];
      for (const { name = '' } of roster.filter(({ side }) => side === 'Party')) {
        phones.push(await browser.newPage(PHONE));
        await sitDown(gm, phones.at(-1)!, link, `Player of ${name}`, name);
      }
      for (let at = 0; at < REPEATS; at++) times.push(await timeEntry(gm, phones));
    } finally {
      await relay.close();
    }
  });
  return [`From an entry to ${PHONES} painted phones, ${rows.toLocaleString('en-US')} rows`, median(times), 150, 'ms'];
}

function pageSize(): Figure {
  const files = readdirSync(SEAT_PAGE).filter((name) => name.endsWith('.gz'));
  const bytes = files.reduce((sum, name) => sum + statSync(join(SEAT_PAGE, name)).size, 0);
  return ["The phone's page, gzipped", bytes / 1000, 60, 'kB'];
}

const next = <T>(socket: Socket, event: string) => new Promise<T>((resolve) => socket.once(event, resolve));

/** The peak resident memory of the relay's own process, as Linux reports it. Every seat is sent 5 kB in each round. */
async function relayMemory(): Promise<Figure> {
  // The same command line as `npm run relay`, whose options keep the heap small.
  const cwd = join(SEAT_PAGE, '..');
  const { scripts } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8')) as { scripts: { relay: string } };
  const env = { ...process.env, RELAY_HOST: '127.0.0.1', PORT: '0' };
  const relay = spawn(process.execPath, scripts.relay.split(' ').slice(1), {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const sockets: Socket[] = [];
  try {
    const address = /http:\S+\//.exec(String(await once(relay.stdout, 'data')))![0];
    const dial = (auth: Credentials, origin: string) => {
      const [url, options] = connection(address, auth);
      return sockets[sockets.push(io(url, { ...options, extraHeaders: { origin } })) - 1]!;
    };
    const seats: Socket[] = [];
    for (let tables = 0; tables < TABLES; tables++) {
      const gm = dial({ secret: newSecret() }, 'http://localhost:4321');
      gm.on('said', (seat: string) => gm.emit('tell', seat, newSecret().repeat(156)));
      const { table } = await next<Opened>(gm, 'opened');
      const own = Array.from({ length: SEATS }, () => dial({ table, key: newSecret() }, new URL(address).origin));
      await Promise.all(own.map((seat) => next(seat, 'connect')));
      seats.push(...own);
    }
    for (let round = 0; round < ROUNDS; round++)
      await Promise.all(seats.map((seat) => next(seat.emit('say', newSecret()), 'told')));
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${relay.pid}/status`, 'utf8'))![1];
    return [`The relay's peak memory, ${TABLES} tables of ${SEATS}`, (Number(peak) * 1024) / 1e6, 256, 'MB'];
  } finally {
    for (const socket of sockets) socket.disconnect();
    relay.kill();
  }
}

export async function benchPhones(): Promise<void> {
  const figures = [pageSize(), await entryToPhones(300), await entryToPhones(10_000)];
  if (process.platform === 'linux') figures.push(await relayMemory());
  const rows = figures.map(([work, measured, most, unit]) => [
    work,
    `${Math.round(measured)} ${unit}`,
    `at most ${most} ${unit}`,
    measured <= most ? 'met' : 'MISS',
  ]);
  console.log(`\n## Players' phones\n\n${markdownTable(['Work', 'Woundbook', 'Target', 'Result'], rows)}`);
}
