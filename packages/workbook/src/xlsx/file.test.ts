import { readFileSync } from 'node:fs';
import { Workbook } from '@cj-tech-master/excelts';
import { openCampaign, track } from '@woundbook/engine';
import * as fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Declined, newBook, nightOf, SAMPLES, valueOf, type WholeCampaign } from '../index.ts';
import { readCampaignFile, writeCampaignFile } from './index.ts';
import { readSheets } from './open.ts';

const write = (campaign: WholeCampaign) => writeCampaignFile(campaign, { site: 'https://localhost/' });
const fixture = (name: string) => readFileSync(new URL(`../../fixtures/${name}.xlsx`, import.meta.url));

const book = newBook('wv', {
  roster: [
    ['Player', 'Name', 'Hit Dice', 'Con'],
    ['first seat', 'Ash', '3d10', 14],
    [true, 'Orc', '1d10', 12],
  ],
  log: [
    ['Target', 'Amount', 'Scene'],
    ['Ash', 5, 'the bridge'],
    ['', '', ''],
    ['Orc', 2, 0],
  ],
});
const campaign: WholeCampaign = {
  book,
  nights: [nightOf(book, 1), nightOf(book, 2)],
  library: [{ id: 'a', entry: { name: 'Imp', con: 10, fort: 0, attack: '+8/+3 (1d4)' }, text: 'Imp\nhp 16 (3d10)' }],
};
const file = await write(campaign);
const whole = await readCampaignFile(file);

/** The file as another program would save it after an edit. */
async function edited(
  edit: (sheet: (name: string) => NonNullable<ReturnType<Workbook['getWorksheet']>>, workbook: Workbook) => unknown,
) {
  const workbook = await new Workbook().xlsx.load(file);
  edit((name) => workbook.getWorksheet(name)!, workbook);
  return new Uint8Array(await workbook.xlsx.writeBuffer());
}

function patched(bytes: Uint8Array, part: string, before: string | RegExp, after: string) {
  const parts = unzipSync(bytes);
  const text = strFromU8(parts[part]!);
  expect(text).toMatch(before);
  return zipSync({ ...parts, [part]: strToU8(text.replace(before, after)) });
}

test("a file carries the GM's own columns, closed nights and the library", async () => {
  expect(whole).toEqual({ ...campaign, otherSheets: [], shown: expect.objectContaining({ rows: 4 }) });
});

test.each(['wv', 'war'] as const)('the %s sample, and an empty campaign, come back as they went', async (rules) => {
  for (const book of [newBook(rules, SAMPLES[rules]), newBook(rules)])
    expect((await readCampaignFile(await write({ book, nights: [], library: [] }))).book).toEqual(book);
});

test('any text stays that text', async () => {
  const awkward = ['=1+1', '+14/+9', '1/2', '007', "'quoted", 'TRUE', ' a ', 'a\nb', '_x0041_', '<&">', '#N/A', '\0\v'];
  const texts = [
    ...awkward,
    ...(await fc.sample(fc.string({ unit: 'grapheme', minLength: 1 }), { seed: 1, numRuns: 200 })),
  ];
  const log = [['Target', 'Two\nlines & "more"'], ...texts.map((text) => [text, text])];
  const saved = await write({ book: { ...book, log }, nights: [], library: [] });
  expect((await readCampaignFile(saved)).book.log).toEqual(log);
});

test('a long log reads the same in another program, with its formats and its table', async () => {
  const rows = Array.from({ length: 12_000 }, (_, at) => ['Ash', at % 7, at % 2 === 0 || `scene ${at} & <more>\r\n`]);
  const long = { ...book, log: [book.log[0]!, ...rows] };
  const saved = await write({ book: long, nights: [nightOf(book, 1)], library: [] });
  expect((await readCampaignFile(saved)).book).toEqual(long);

  const log = (await new Workbook().xlsx.load(saved)).getWorksheet('Log')!;
  const last = ['A', 'B', 'C', 'E'].map((column) => log.getCell(`${column}12001`).value);
  expect(last).toEqual(['Ash', 1, 'scene 11999 & <more>\r\n', expect.stringMatching(/Ash|dead/i)]);
  expect([log.getCell('A12001').numFmt, log.getTables()[0]?.table.tableRef]).toEqual(['@', 'A1:C12002']);
}, 30_000);

test('with any one bit flipped, a file is refused or opens as it was saved', async () => {
  const flips = await fc.sample(fc.noBias(fc.nat(8 * file.length - 1)), { seed: 22, numRuns: 300 });
  // No checksum covers the list of parts, so each letter of the library's names there is flipped too.
  const list = strFromU8(file, true);
  for (const name of ['xl/tables/table3.xml', 'xl/worksheets/_rels/sheet7.xml.rels', 'xl/worksheets/sheet7.xml'])
    for (let at = 0; at < name.length; at++) flips.push(8 * (list.lastIndexOf(name) + at));
  let refused = 0;
  for (const bit of flips) {
    const flipped = file.with(bit >> 3, file[bit >> 3]! ^ (1 << (bit % 8)));
    const opened: unknown = await readCampaignFile(flipped).catch((thrown: unknown) => thrown);
    if (opened instanceof Declined) refused++;
    else expect(opened).toEqual(whole);
  }
  expect(refused).toBeGreaterThan(flips.length / 2);
}, 30_000);

test('cells are read however a program spells them', async () => {
  const rows = `<x:row><x:c t="inlineStr"><x:is><x:r><x:t>A</x:t></x:r> <x:r><x:t>sh</x:t></x:r><x:rPh><x:t>a</x:t></x:rPh></x:is></x:c>
    <x:c t="b"><x:f>1=1</x:f><x:v>1</x:v></x:c></x:row>
    <x:row r="3"><x:c t="d"><x:v>2026-03-04T10:00:00</x:v></x:c><x:c r="C3"><x:v>1E2</x:v></x:c></x:row>`;
  const sheet = `<x:worksheet xmlns:x="main"><x:sheetData>${rows}</x:sheetData></x:worksheet>`;
  const [start] = await readSheets(patched(file, 'xl/worksheets/sheet1.xml', /<worksheet.*/s, sheet));
  expect(start?.rows).toEqual([
    ['Ash', true, ''],
    ['', '', ''],
    [new Date('2026-03-04T10:00:00Z'), '', 100],
  ]);
});

test('a campaign whose formulas fail is still saved', async () => {
  const broken = { ...book, rulings: [...book.rulings, ['no such switch', 'on']] };
  expect((await readCampaignFile(await write({ ...campaign, book: broken }))).book).toEqual(broken);
});

test('it says what it does not carry', async () => {
  const bytes = await edited((sheet, workbook) => {
    workbook.addWorksheet('Loot').getCell('B2').value = 'a ring';
    workbook.addWorksheet('Empty');
    sheet('Roster').getCell('H9').value = 'a note';
  });
  expect((await readCampaignFile(bytes)).otherSheets).toEqual(['Roster (the cells outside its table)', 'Loot']);
});

test('renamed sheets, rows under a table, rich text, formulas and dates are read', async () => {
  const bytes = await edited((sheet) => {
    const log = sheet('Log');
    log.getCell('A2').value = { richText: [{ text: 'A', font: { bold: true } }, { text: 'sh' }] };
    log.getCell('B2').value = { formula: '3+4', result: 7 };
    log.getCell('C2').value = new Date('2026-03-04');
    Object.assign(log.getCell('B4'), { value: new Date('2026-01-02'), numFmt: 'd-mmm' });
    log.getCell('A6').value = 'Orc';
    log.getCell('B6').value = { error: '#DIV/0!' };
    log.name = "Tom's log";
  });
  expect((await readCampaignFile(bytes)).book.log.slice(1)).toEqual([
    ['Ash', 7, '2026-03-04'],
    ['', '', ''],
    ['Orc', 46_024, 0],
    ['', '', ''],
    ['Orc', '#DIV/0!', ''],
  ]);
});

test("a table's totals row is no creature", async () => {
  const totalled = await edited((sheet) => (sheet('Roster').getCell('B4').value = 'Total'));
  const bytes = patched(totalled, 'xl/tables/table2.xml', /ref="A1:D4"[^>]*/, 'ref="A1:D4" totalsRowCount="1"');
  expect(await readCampaignFile(bytes)).toMatchObject({ book: { roster: book.roster }, otherSheets: [] });
});

test("a name of the GM's for a million rows costs nothing", async () => {
  const name = '<definedName name="Everything">Log!$A$1:$ZZ$1048576</definedName></definedNames>';
  expect((await readCampaignFile(patched(file, 'xl/workbook.xml', '</definedNames>', name))).book).toEqual(book);
});

test('any workbook gives its sheets as cells', async () => {
  expect((await readSheets(file)).find(({ name }) => name === 'Roster')?.rows).toEqual(book.roster);
});

describe('a file is refused, with the cause, if it', () => {
  const blank = async () => new Uint8Array(await new Workbook().addWorksheet('Mine').workbook.xlsx.writeBuffer());
  test.each<[string, () => Uint8Array | Promise<Uint8Array>, RegExp]>([
    ['is empty', () => new Uint8Array(), /is empty/],
    ['is text', () => strToU8('Name,Con\nAsh,14'), /not an \.xlsx/],
    ['is another kind of zip', () => zipSync({ 'content.xml': strToU8('<a/>') }), /not an \.xlsx/],
    ['has a password', () => new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1]), /password/],
    ["is someone else's workbook", blank, /holds no Woundbook campaign/],
    ['is cut short', () => file.slice(0, file.length / 2), /damaged/],
    ['has a sheet that is cut short', () => patched(file, 'xl/worksheets/sheet3.xml', /<row r="4".*/s, ''), /damaged/],
    ['has lost its log', () => edited((sheet, all) => all.removeWorksheet(sheet('Log').id)), /named WoundbookLog/],
    [
      'has lost all its names',
      async () =>
        patched(
          await edited((_, all) =>
            all.worksheets.forEach((it) => it.getTables().forEach(({ name }) => it.removeTable(name))),
          ),
          'xl/workbook.xml',
          /<definedNames>.*<\/definedNames>/,
          '',
        ),
      /lost its tables/,
    ],
    ['is newer', () => edited((sheet) => (sheet('Rulings').getCell('B4').value = 99)), /format 99 by a newer/],
    [
      'has no rule set',
      () => edited((sheet) => (sheet('Rulings').getCell('B3').value = 'x')),
      /expected wv, war or hp/,
    ],
    [
      'was never calculated',
      () => edited((sheet) => (sheet('Log').getCell('B2').value = { formula: '3+4' })),
      /Log!B2/,
    ],
    ['has a cell far out', () => edited((sheet) => (sheet('Log').getCell('ZZ90000').value = 1)), /Log is too large/],
    [
      'unpacks to too much',
      () => zipSync({ 'xl/workbook.xml': new Uint8Array(61e6) }, { level: 1 }),
      /more than 60 MB/,
    ],
  ])('%s', async (_, make, cause) => {
    const refusal: unknown = await readCampaignFile(await make()).catch((thrown: unknown) => thrown);
    expect(refusal).toBeInstanceOf(Declined);
    expect((refusal as Error).message).toMatch(cause);
  });
});

test.each([
  ['wv', { vigor: 10, wounds: 18 }],
  ['war', { hp: 13, wounds: 22 }],
])('a %s campaign saved in format 1 opens whole', async (rules, pools) => {
  const { book, otherSheets } = await readCampaignFile(fixture(`format-1-${rules}`));
  expect(valueOf(track(book)).creatures[0]).toMatchObject({ name: 'Ash', ...pools, problems: [] });
  expect(otherSheets).toEqual([]);
});

test("a format 1 file is upgraded as the pane would: the GM's columns, the stored fight and the old ruling", async () => {
  const turns = { round: 1, initiative: Object.entries({ Ash: 12, Dara: 17 }), current: 'Ash' };
  const value = JSON.stringify(JSON.stringify(turns)).replaceAll('"', '&quot;');
  const setting = `<we:properties><we:property name="WoundbookTurns" value="${value}"/></we:properties>`;
  const midFight = patched(fixture('format-1-wv'), 'xl/webextensions/webextension1.xml', '<we:properties/>', setting);
  const { book } = await readCampaignFile(
    patched(
      patched(midFight, 'xl/sharedStrings.xml', '>Race<', '>Reflex<'),
      'xl/tables/table2.xml',
      '"Race"',
      '"Reflex"',
    ),
  );

  expect(book.roster[0]).toEqual(expect.arrayContaining(["GM's Reflex", 'Ref', 'Encounter']));
  expect(book.rulings).toContainEqual(['regeneration-and-death', 'dies']);
  const { fight, remarks } = valueOf(openCampaign(book)).standing();
  expect([fight?.order[0]?.names, fight?.current, remarks]).toEqual([['Dara'], ['Ash'], []]);
  expect((await readCampaignFile(await write({ book, nights: [], library: [] }))).book).toEqual(book);
});

test.each(['wv', 'war'])('a %s campaign saved in format 2 opens whole', async (rules) => {
  const { book, nights, library, otherSheets } = await readCampaignFile(fixture(`format-2-${rules}`));
  const { fight, problems } = valueOf(openCampaign(book)).standing();
  expect([fight?.current, problems, otherSheets]).toEqual([['Peat Lurker'], [], []]);
  expect([...book.roster[1]!, ...book.log[1]!]).toEqual(expect.arrayContaining(['by the door', 'the causeway']));
  expect(nights.map(({ log, status, roster }) => [log.length, status.length, roster.length])).toEqual([[13, 10, 9]]);
  expect(library).toEqual([
    { id: 'imp', entry: { name: 'Fen Imp', hitDice: '2d10', con: 10, fort: 0 }, text: 'Fen Imp\nhp 11 (2d10)' },
  ]);
});

test('creatures with awkward names are saved and opened as they were', async () => {
  const targets = ['Wolf', 'Dire 1', 'Wolf, Dire 1', '007', '=Ash', '"Q", jr', 'Bo\nthe Second', 'TRUE'];
  const start = newBook('wv');
  const open = valueOf(openCampaign(start));
  const added = valueOf(open.addCharacters(targets.map((name) => ({ name, maxVigor: 30, con: 10 }))));
  const party = valueOf(openCampaign(added.campaign));
  for (const alike of [targets, ...targets.map((name) => [name])])
    valueOf(party.append(valueOf(party.write({ targets: alike, amount: 3 }))));
  const book = valueOf(party.rename('Wolf', 'Wolf, Grey')).campaign as WholeCampaign['book'];
  const opened = await readCampaignFile(await write({ book, nights: [], library: [] }));
  expect(valueOf(track(opened.book)).creatures.map(({ name, vigor }) => [name, vigor])).toEqual(
    targets.with(0, 'Wolf, Grey').map((name) => [name, 24]),
  );
});
