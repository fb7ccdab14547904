import { readdirSync, readFileSync } from 'node:fs';
import { listSwitches, rosterColumns, track } from '@woundbook/engine';
import { expect, test } from 'vitest';
import {
  bookOfNight,
  correctionsTo,
  laterSwitch,
  newBook,
  nightOf,
  rosterEntries,
  statusTable,
  upgrade,
  valueOf,
  type WholeCampaign,
} from './index.ts';
import { readCampaignFile, writeCampaignFile } from './xlsx/index.ts';
import { readSheets } from './xlsx/open.ts';

// Never regenerate the fixtures. They stand for every campaign that has been saved in their format.
const FIXTURES = new URL('../fixtures/', import.meta.url);
const fixture = (name: string) => readFileSync(new URL(name, FIXTURES));

const correctionsIn = ({ book, shown }: Pick<WholeCampaign, 'book' | 'shown'>) =>
  correctionsTo(book, shown, statusTable(valueOf(track(book)).creatures));

test.each(readdirSync(FIXTURES))('%s gains every column, and every switch as it was played', async (name) => {
  const { book, shown } = await readCampaignFile(fixture(name));
  expect(Object.values(valueOf(rosterColumns(book.roster[0]!)))).not.toContain(-1);
  const sheets = await readSheets(fixture(name));
  const saved = (title: string) => sheets.find((it) => it.name === title)!.rows;
  for (const { name } of listSwitches()) {
    // A switch that the file lacks has to be declared as a later one, with its older value.
    const played = saved('Rulings').find(([it]) => it === name)?.[1] ?? laterSwitch(name)?.older;
    expect(book.rulings).toContainEqual([name, played]);
  }
  // The release that is asked gives what the file's own Snapshot holds.
  const firstPool = (rows: readonly (readonly unknown[])[]) => rows.map((row) => row.slice(0, 3));
  expect(firstPool(shown!.table)).toEqual(firstPool(saved('Snapshot').slice(2)));
});

test("the GM's own Dex, Wis, SR, Uses, CMB and CMD stay theirs", async () => {
  const { book } = await readCampaignFile(fixture('format-2-recovering.xlsx'));
  expect(book.roster[1]?.slice(5, 11)).toEqual([
    'left-handed',
    'asks first',
    'ask me',
    '2 potions',
    'trips',
    'hard to trip',
  ]);
  expect(rosterEntries(book.roster)[0]).toEqual({ name: 'Ash', side: 'Party', hitDice: '5d10+10', hp: 40, con: 14 });
});

test('a correction outlives saving and opening, until the GM has chosen', async () => {
  const opened = await readCampaignFile(fixture('format-2-recovering.xlsx'));
  const again = await readCampaignFile(await writeCampaignFile(opened, { site: '' }));
  // A treated week once gave no hit points. Its 7 nights of 7.5 now fill Ash up.
  for (const campaign of [opened, again])
    expect(correctionsIn(campaign)).toMatchObject([
      { name: 'Ash', differences: expect.arrayContaining([{ what: 'HP', was: 10, now: 40, kept: true }]) },
    ]);
});

test('in format 1, three hits that DR once stopped now kill, unless its Snapshot shows that the GM has seen that', async () => {
  const book = newBook('wv', {
    roster: [
      ['Name', 'Max Vigor', 'Con', 'DR', 'Attack'],
      ['Orc', 5, 10, '10/magic', ''],
      ['Ash', 5, 10, '', '+1 longsword +5 (1d8+1)'],
    ],
    log: [['Target', 'Amount', 'Source'], ...Array.from({ length: 3 }, () => ['Orc', 10, 'Ash'])],
  });
  const upgraded = await upgrade(book, 1);
  expect(correctionsIn(upgraded)).toMatchObject([{ name: 'Orc', entries: [{ target: 'Orc', event: 'carry' }] }]);
  const snapshot = statusTable(valueOf(track(book)).creatures);
  expect(correctionsIn(await upgrade(book, 1, { snapshot }))).toEqual([]);
});

test("a night closed in format 2 replays under that format's switches, and without the GM's own columns", () => {
  const closedWith = (switches: string[][]) => {
    const roster = [
      ['Name', 'Max Vigor', 'Con', 'DR', 'SR'],
      ['Ash', 30, 10, '5/silver', 12],
    ];
    const log = [
      ['Target', 'Amount', 'Details'],
      ['Ash', 12, '+3 weapon'],
    ];
    const rulings = [['Switch', 'Value'], ['regeneration-and-death', 'dies'], ...switches];
    return bookOfNight(nightOf({ rules: 'wv', roster, log, rulings }, 1), 'hp');
  };
  const [older, newer] = [closedWith([]), closedWith([['enhancement-vs-dr', 'on']])];
  expect([older, newer].map(({ roster }) => roster[0]!.at(-1))).toEqual(["GM's SR", 'SR']);
  expect([older, newer].map((book) => valueOf(track(book)).creatures[0]!.vigor)).toEqual([30 - (12 - 5), 30 - 12]);
});
