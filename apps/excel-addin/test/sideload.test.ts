import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { generateCertificates } from 'office-addin-dev-certs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { serveAddin } from '../local/dev-server.ts';
import { sideload, undoSideload, type Machine } from '../local/sideload.ts';
import { DIST } from '../testing/bundle.ts';

// The certificate is only written to this folder. Nothing here touches a trust store, the registry or Excel.
const root = mkdtempSync(join(tmpdir(), 'woundbook-'));
const files = ['ca.crt', 'localhost.crt', 'localhost.key'].map((name) => join(root, name));
await generateCertificates(files[0], files[1], files[2]);
const [ca, cert, key] = files.map((file) => readFileSync(file));
const site = join(root, 'site');
cpSync(DIST, join(site, 'addin'), { recursive: true });
afterAll(() => rmSync(root, { recursive: true }));

function fetchFrom(url: string) {
  return new Promise<{ origin: unknown; body: Promise<string> }>((resolve, reject) => {
    get(url, { ca }, (response) =>
      resolve({ origin: response.headers['access-control-allow-origin'], body: text(response) }),
    ).on('error', reject);
  });
}

function pretend(platform: NodeJS.Platform, { trusts = false, agrees = true, hasExcel = true } = {}) {
  const [done, said]: [string[], string[]] = [[], []];
  const machine: Machine = {
    platform,
    folder: join(mkdtempSync(join(root, 'machine-')), '.local'),
    macManifests: join(mkdtempSync(join(root, 'home-')), 'wef'),
    say: (words) => said.push(words),
    confirm: async () => done.push('asked') > 0 && agrees,
    trustsLocalhost: () => trusts,
    async trustLocalhost() {
      if (!trusts) done.push('trusted');
      trusts = true;
      return { cert, key };
    },
    distrustLocalhost: async () => void done.push('distrusted'),
    async openInExcel(manifest) {
      if (!hasExcel) throw new Error('No program opens .xlsx files.');
      done.push(`opened ${basename(manifest)}`);
    },
    unregister: async (manifest) => void done.push(`unregistered ${existsSync(manifest) && basename(manifest)}`),
  };
  async function start(port = 0) {
    const served = await sideload(machine, site, port);
    onTestFinished(() => served?.server.close().closeAllConnections());
    return served;
  }
  return { machine, done, said, start, manifest: () => readFileSync(join(machine.folder, 'woundbook.xml'), 'utf8') };
}

const idIn = (manifest: string) => /<Id>(.*)<\/Id>/.exec(manifest)?.[1];
const RELEASE_ID = idIn(readFileSync(join(DIST, 'manifest.xml'), 'utf8'));

test('on Windows it asks once, serves, opens Excel, and can undo it all', async () => {
  const { machine, done, start, manifest } = pretend('win32');
  await start();
  await start();
  expect(done.splice(0)).toEqual(['asked', 'trusted', 'opened woundbook.xml', 'opened woundbook.xml']);
  expect(idIn(manifest())).toBe(RELEASE_ID);
  const { origin, body } = await fetchFrom(/id="Metadata" DefaultValue="([^"]*)"/.exec(manifest())?.[1] ?? '');
  expect([origin, await body]).toEqual(['*', expect.stringContaining('WOUNDS_TRACK')]);

  await undoSideload(machine);
  expect(done).toEqual(['unregistered woundbook.xml', 'distrusted']);
  expect(existsSync(machine.folder)).toBe(false);
});

test('on a Mac the manifest is copied, again once its folder has been deleted, and can be taken away after that', async () => {
  const { machine, done, start, manifest } = pretend('darwin', { trusts: true });
  const copies = () => readdirSync(machine.macManifests).map((name) => join(machine.macManifests, name));
  await start();
  rmSync(machine.folder, { recursive: true });
  await start();
  expect(copies().map((file) => [readFileSync(file, 'utf8'), statSync(file).nlink])).toEqual([[manifest(), 1]]);

  rmSync(machine.folder, { recursive: true });
  await undoSideload(machine);
  expect([copies(), done]).toEqual([[], []]);
});

test('a no changes nothing', async () => {
  const { machine, done, said, start } = pretend('win32', { agrees: false });
  expect(await start()).toBeUndefined();
  await undoSideload(machine);
  expect([done, said.at(-1)]).toEqual([['asked'], 'There is nothing to undo.']);
});

test('a certificate that was there before is used without asking, and stays', async () => {
  const { machine, done, start } = pretend('win32', { trusts: true });
  await start();
  await undoSideload(machine);
  expect(done).toEqual(['opened woundbook.xml', 'unregistered woundbook.xml']);
});

test.each([
  ['linux', true],
  ['win32', false],
] as const)('on %s with no Excel to open, it gives the steps for the web', async (platform, hasExcel) => {
  const { done, said, start } = pretend(platform, { trusts: true, hasExcel });
  await start();
  expect(done).toEqual([]);
  expect(said.join('\n')).toMatch(/Upload My Add-in.*woundbook\.xml/s);
});

test('a port that is in use is named, and nothing is registered', async () => {
  const port = Number(new URL((await pretend('linux').start())?.url ?? '').port);
  const { done, start } = pretend('win32', { trusts: true });
  await expect(start(port)).rejects.toThrow(`Port ${port} is in use`);
  expect(done).toEqual([]);
});

test('the development add-in has an id and a namespace of its own', async () => {
  const { url, server } = await serveAddin('https://example.org/', join(root, 'dev'), 0, { cert, key });
  onTestFinished(() => server.close().closeAllConnections());
  const served = await (await fetchFrom(`${url}manifest.xml`)).body;
  expect(served).toContain(`"${url}functions.json"`);
  expect(served).toContain('<bt:String id="Namespace" DefaultValue="DEV"/>');
  expect(idIn(served)).not.toBe(RELEASE_ID);
});
