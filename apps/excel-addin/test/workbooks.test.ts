import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workbook } from '@cj-tech-master/excelts';
import { listSwitches } from '@woundbook/engine';
import { AWAY, campaignSheets, FORMAT, newBook, TINTS } from '@woundbook/workbook';
import { cellsIn, recalculate, thaw } from '@woundbook/testing/recalculate';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { WORKBOOK_FILES } from '../build/addin.ts';
import { DIST } from '../testing/bundle.ts';
import { campaignBook, Spreadsheet } from '../testing/pane.ts';
import { evening } from './evening.ts';

const problemsIn = (book: Spreadsheet) => Object.values(book.status()).flatMap((row) => row.Problems || []);

test('an evening under Wounds and Vigor, then with a critical made worse', async () => {
  const fought = await campaignBook('wv', evening('wv', { rested: false }));
  expect(fought.status()).toMatchObject({
    // 30 vigor - 24 leaves 6; the critical takes 3 wounds; 13 takes the 6 and 7 wounds; 10 vigor is healed.
    Ash: { Vigor: 10, 'Max Vigor': 30, Wounds: 18, Conditions: '' },
    Dara: { Vigor: 13, Wounds: 20 },
    // 15 - DR 5, then 30 that is magic: 40 against 27 vigor.
    Brute: { Vigor: 0, Wounds: 19, 'Max Wounds': 32 },
    // 9 + 14 against 11 vigor is 12 wounds, and the critical 2 more.
    'Hound 1': { Vigor: 0, Wounds: 6, Conditions: 'wounded, staggered' },
    'Hound 2': { Vigor: 2, Wounds: 20 },
  });

  const book = await campaignBook('wv', evening('wv', { rested: true }));
  // Seven nights restore all vigor and 7 wounds.
  expect(book.status()).toMatchObject({ Ash: { Vigor: 30, Wounds: 25 }, Dara: { Vigor: 20 }, Brute: { Wounds: 19 } });
  expect(problemsIn(book)).toEqual([]);

  book.type('Log', 'C4', [[36]]);
  // 6 + 3 wounds from the critical and all 13 of the next hit, then 7 back.
  expect(book.status().Ash).toMatchObject({ Vigor: 30, Wounds: 13, Conditions: 'wounded, staggered' });
  expect(book.read('Log', 'I4')[0]).toMatch(/^Critical ×3 for 36: 30 vigor and 6 wounds, then 3 more wounds/);
});

test('the same evening under Wounds and Armor Reconsidered, then with the critical made a plain hit', async () => {
  const fought = await campaignBook('war', evening('war', { rested: false }));
  expect(fought.status()).toMatchObject({
    // 40 - 24 - 13 + 10. Two dice ×3 are 6 wounds, and 6 rounds of daze, of which 4 have passed. Armor takes 13 - 10.
    Ash: { HP: 13, Wounds: 22, Bleed: 1, 'Armor HP': 27, Conditions: 'fatigued, dazed (2 rounds), bleeding' },
    Brute: { HP: 5, Wounds: 32, Conditions: 'exhausted' },
    // One die ×2.
    'Hound 1': { HP: 0, Wounds: 18, Conditions: expect.stringMatching(/^bleeding, unconscious/) },
  });

  const book = await campaignBook('war', evening('war', { rested: true }));
  // Each night's Hit Die shows 1, plus 2 for Ash's Con. The treated week heals a wound, and its nights the last 6.
  expect(book.status()).toMatchObject({ Ash: { HP: 40, Wounds: 23, Bleed: 0, Conditions: '' }, Dara: { HP: 20 } });
  expect(problemsIn(book)).toEqual([]);

  book.type('Log', 'C4', [[12, '', '']]);
  // 40 - 12 - 13 + 10 + 21 is past the maximum. The armor takes 2 more.
  expect(book.status().Ash).toMatchObject({ HP: 40, Wounds: 28, 'Armor HP': 25 });
});

describe.each([
  { rules: 'wv', pool: 'Vigor', before: { Vigor: 14, Wounds: 21 }, after: { Vigor: 20, Wounds: 25 }, most: 32 },
  { rules: 'war', pool: 'HP', before: { HP: 20, Wounds: 22 }, after: { HP: 30, Wounds: 22 }, most: 42 },
  { rules: 'hp', pool: 'HP', before: { HP: 20, Nonlethal: 0 }, after: { HP: 30 }, most: 42 },
] as const)('the shipped $rules workbook', ({ rules, pool, before, after, most }) => {
  const file = readFileSync(join(DIST, WORKBOOK_FILES[rules]));

  test('recalculates through the built functions, before and after an edit', async () => {
    const book = await Spreadsheet.open(file);
    expect(book.status().Ash).toMatchObject(before);
    expect(problemsIn(book)).toEqual([]);

    book.type('Log', 'C7', [[26]]);
    book.type('Log', 'A14', [['Nobody', '', 3]]);
    expect(book.status().Ash).toMatchObject(after);
    expect(book.read('Status', 'A1:A2')).toEqual([`${pool} left`, (pool === 'HP' ? 30 : 20) / most]);
    expect(problemsIn(book)).toEqual([expect.stringMatching(/^Row 14: Target is "Nobody"/)]);
    expect(book.read('Log', 'I14')[0]).toMatch(/^Not applied/);
  });

  test('caches what its formulas give, and starts with a true snapshot', async () => {
    const cached = await new Workbook().xlsx.load(file);
    const book = await Spreadsheet.open(file);
    for (const [sheet, address] of [
      ['Status', 'A1:O12'],
      ['Log', 'I1:I16'],
    ] as const) {
      const stored = cellsIn(cached.getWorksheet(sheet)!, address).map((cell) => cell.result ?? cell.value ?? '');
      expect(stored).toEqual(book.read(sheet, address));
    }
    expect(book.records('Snapshot', 'A3')).toEqual(Object.values(book.status()));
  });

  test('points to the snapshot where its functions are unknown', async () => {
    const workbook = await new Workbook().xlsx.load(file);
    const headers = () => cellsIn(workbook.getWorksheet('Status')!, 'A1:B1').map((cell) => cell.result);
    expect(headers()).toEqual([`${pool} left`, rules === 'hp' ? 'Nonlethal' : 'Wounds left']);

    thaw(workbook);
    recalculate(workbook);
    expect(headers()).toEqual(['No add-in here.', 'Read the Snapshot tab.']);
  });

  test('records its format, its rule set and the value of every switch', async () => {
    const book = await Spreadsheet.open(file);
    expect(book.read('Rulings', 'B3:B4')).toEqual([rules, FORMAT]);
    const recorded = Object.fromEntries(book.records('Rulings', 'A6').map((row) => [row.Switch, row.Value]));
    expect(recorded).toEqual(Object.fromEntries(listSwitches().map(({ name, values }) => [name, values[0]])));
  });

  test('names no way of installing, has a window, and marks its formulas as spills', () => {
    const parts = unzipSync(file);
    const part = (name: string) => strFromU8(parts[name]!);
    expect(Object.keys(parts).filter((name) => name.includes('webextension'))).toEqual([]);
    expect(part('xl/workbook.xml')).toContain('<bookViews><workbookView');
    expect(part('xl/worksheets/sheet3.xml')).toContain('sqref="A2:A1048576"');
    expect(part('xl/worksheets/sheet2.xml')).toMatch(
      /cm="1"[^>]*><f t="array" ref="C1:[A-Z]10">_xldudf_WOUNDS_TRACK\(/,
    );
    expect(part('xl/metadata.xml')).toContain('fDynamic="1"');
    expect(part('xl/tables/table1.xml')).not.toContain('autoFilter');
  });

  test('greys those who are away, and tints by whole conditions only', async () => {
    const book = await Spreadsheet.open(file);
    book.type('Log', 'A14', [['Dara', 'effect', 3, '', 'dead calm runaway']]);
    const { highlights = [] } = campaignSheets(newBook(rules), '').status;
    const fillOf = (name: string) => {
      const row = Object.keys(book.status()).indexOf(name) + 2;
      return highlights.find(({ formula }) => {
        book.type('Status', 'Z1', [[`=${formula.replaceAll(/(?<=\$[A-Z])2/g, String(row))}`]]);
        return book.read('Status', 'Z1')[0] === true;
      })?.fill;
    };
    expect(['Dara', 'Marsh Light', 'Reed Hound 1'].map(fillOf)).toEqual([
      undefined,
      AWAY.fill,
      rules === 'hp' ? TINTS.down.fill : rules === 'wv' ? TINTS.hurt.fill : TINTS.tired.fill,
    ]);
  });

  test('keeps each drop-down within the 255 characters that Excel allows', () => {
    const lists = Object.values(campaignSheets(newBook(rules), '')).flatMap((plan) => plan.lists ?? []);
    expect(Math.max(...lists.map(({ choices }) => String(choices).length))).toBeLessThanOrEqual(255);
  });
});
