import { Workbook } from '@cj-tech-master/excelts';
import { convert, orThrow } from '@woundbook/engine';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { FILE_LIMITS } from './file-limits.ts';
import { readSource, readSourceFile } from './open-file.ts';

const entries = async (bytes: Uint8Array) =>
  orThrow(convert(await readSource(bytes))).creatures.map(({ entry }) => entry);

const CSV = 'Name,HP,Con,Melee\r\nZoë,9,12,axe –1 (1d8/×3)\r\n';
const windows = (text: string) => Buffer.from(text.replaceAll('–', '\x96'), 'latin1');

test.each([
  ['UTF-8', Buffer.from(CSV)],
  ['UTF-8 with its mark', Buffer.from(`\ufeff${CSV}`)],
  ['UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
  ["Excel's plain CSV", windows(CSV)],
])('CSV as %s', async (_, bytes) => {
  expect(await entries(bytes)).toEqual([{ name: 'Zoë', hp: 9, con: 12, attack: 'axe -1 (1d8/x3)' }]);
});

test.each(['axe –1 (1d8/x3)', 'axe -1 (1d8/×3)'])('one odd character far down a file: %s', async (attack) => {
  const text = `Name,HP,Con,Melee\n${Array.from({ length: 3000 }, (_, at) => `R${at},4,10,\n`).join('')}Orc,9,12,${attack}`;
  for (const bytes of [Buffer.from(text), windows(text)])
    expect((await entries(bytes)).at(-1)?.attack).toBe('axe -1 (1d8/x3)');
});

const character = (name: string) =>
  `<?xml version="1.0"?>\n<document><public><character name="${name}"><health hitdice="2d8" hitpoints="9"/></character></public></document>`;

test("Hero Lab's Latin-1, and its zipped portfolio", async () => {
  expect(await entries(windows(character('Zoë')))).toMatchObject([{ name: 'Zoë' }]);
  const portfolio = zipSync({
    'index.xml': strToU8('<document/>'),
    'statblocks_xml/1_Ash.xml': strToU8(character('Ash')),
    'statblocks_xml/2_Bryn.xml': strToU8(character('Bryn')),
  });
  expect(await entries(portfolio)).toMatchObject([{ name: 'Ash' }, { name: 'Bryn' }]);
});

async function workbook(sheets: Record<string, (string | number)[][]>): Promise<Uint8Array> {
  const book = new Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  return new Uint8Array(await book.xlsx.writeBuffer());
}

const RATS = [
  ['Name', 'HP', 'Con'],
  ['Rat', 4, 11],
];

test('a workbook gives the sheet that has creatures, and never chooses between two in silence', async () => {
  expect(await entries(await workbook({ Notes: [['Act one']], Rats: RATS }))).toEqual([
    { name: 'Rat', hp: 4, con: 11 },
  ]);
  await expect(readSource(await workbook({ Cellar: RATS, Attic: RATS }))).rejects.toThrow('"Cellar", "Attic"');
});

test.each([
  ['nothing', () => new Uint8Array(), 'empty'],
  ['a picture', () => Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13), 'not text'],
  ['half a zip', () => zipSync({ a: strToU8('a') }).slice(0, 40), 'damaged'],
  [
    'too much, packed small',
    () => zipSync({ 'statblocks_xml/1.xml': new Uint8Array(FILE_LIMITS.text + 1) }, { level: 1 }),
    'too large',
  ],
])('%s is declined', async (_, bytes, cause) => {
  await expect(readSource(bytes())).rejects.toThrow(cause);
});

test('a picked file is read, unless it is too large to take into memory', async () => {
  expect(await readSourceFile(new Blob(['Ogre CR 3']))).toBe('Ogre CR 3');
  const film = { size: 2e9, arrayBuffer: () => Promise.reject(new Error('It was read.')) };
  await expect(readSourceFile(film)).rejects.toThrow('larger than 50 MB');
});
