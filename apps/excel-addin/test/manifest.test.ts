import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OfficeAddinManifest } from 'office-addin-manifest';
import { expect, test } from 'vitest';
import { manifestVersion, readSite, release } from '../build/identity.ts';
import { manifest } from '../build/manifest.ts';
import packageJson from '../package.json' with { type: 'json' };
import { DIST } from '../testing/bundle.ts';

const xml = readFileSync(join(DIST, 'manifest.xml'), 'utf8');
const all = (pattern: RegExp, source = xml) => [...source.matchAll(pattern)].map((match) => match[1] ?? '');
const resource = (id = '') => all(new RegExp(` id="${id}" DefaultValue="([^"]*)"`, 'g'))[0] ?? '';
const fileOf = (url: string) => join(DIST, url.replace(/.*\/addin\//, ''));
const sideOf = (url: string) => readFileSync(fileOf(url)).readUInt32BE(16);

test("Microsoft's reader takes it for an Excel task pane with the package's version", async () => {
  expect(await OfficeAddinManifest.readManifestFile(join(DIST, 'manifest.xml'))).toMatchObject({
    id: expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
    officeAppType: 'TaskPaneApp',
    hosts: ['Workbook'],
    permissions: 'ReadWriteDocument',
    version: manifestVersion(packageJson.version),
  });
  expect(['0.3.1', '2.0.0-next.4'].map((version) => manifestVersion(version))).toEqual(['1.0.3.1', '1.2.0.0']);
});

test('every resid has a resource, and every resource is used', () => {
  expect(new Set(all(/resid="([^"]*)"/g))).toEqual(new Set(all(/<bt:\w+ id="([^"]*)"/g)));
});

test('every address is HTTPS, and every file that it names is built', () => {
  const addresses = all(/DefaultValue="(\w+:[^"]*)"/g);
  expect(addresses.filter((url) => !url.startsWith('https://'))).toEqual([]);
  const files = addresses.filter((url) => url.includes('/addin/'));
  expect(files.length).toBeGreaterThan(5);
  expect(files.filter((url) => !existsSync(fileOf(url)))).toEqual([]);
});

test('the functions have a script, a page and metadata, and no namespace', () => {
  const parts = all(/<(?:Script|Page|Metadata)><SourceLocation resid="(\w+)"/g).map(resource);
  expect(parts.map((url) => url.split('/').at(-1))).toEqual(['functions.js', 'taskpane.html', 'functions.json']);
  expect(xml).not.toContain('Namespace');
});

test('it asks for the sets that the code uses: error cells as arguments, and who made a change', () => {
  expect(all(/<Set Name=("\w+" MinVersion="[\d.]+")/g)).toEqual(
    expect.arrayContaining(['"CustomFunctionsRuntime" MinVersion="1.3"', '"ExcelApi" MinVersion="1.14"']),
  );
});

test('the functions and the pane share one long-lived runtime', () => {
  expect(xml).toContain('<Set Name="SharedRuntime" MinVersion="1.1"/>');
  const users = [
    /<Runtime resid="(\w+)" lifetime="long"/g,
    /<Page><SourceLocation resid="(\w+)"/g,
    /<FunctionFile resid="(\w+)"/g,
    /ShowTaskpane">\s*<SourceLocation resid="(\w+)"/g,
  ];
  expect(users.flatMap((pattern) => all(pattern))).toEqual(['Page', 'Page', 'Page', 'Page']);
});

test('each icon is as large as the manifest says', () => {
  const icons = all(/<Icon>(.*?)<\/Icon>/gs);
  expect(icons).toHaveLength(2);
  for (const icon of icons) {
    expect(all(/size="(\d+)"/g, icon)).toEqual(['16', '32', '80']);
    expect(
      all(/resid="(\w+)"/g, icon)
        .map(resource)
        .map(sideOf),
    ).toEqual([16, 32, 80]);
  }
  expect(all(/IconUrl DefaultValue="([^"]*)"/g).map(sideOf)).toEqual([32, 64]);
});

test('a site under a sub-path keeps it, and one without HTTPS is refused', () => {
  expect(manifest(release(readSite('https://example.org/r&d')))).toContain(
    '"https://example.org/r&amp;d/addin/functions.js"',
  );
  for (const address of ['http://example.org/', 'example.org'])
    expect(() => readSite(address)).toThrow('expected an HTTPS address');
});
