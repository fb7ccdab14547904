import { convert, track } from '@woundbook/engine';
import { csvFormatRows, csvParseRows, dsvFormat } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { evaluateRecords } from '../../../tests/evaluate.ts';
import type { Form } from '../form/address.ts';
import { answerCreature } from './answer.ts';
import { writeCsv } from './csv.ts';
import { CREATURE } from './fields.ts';

const ask = (changes: Form) => answerCreature({ ...CREATURE.example, ...changes });
const open = (csv: string, rules = 'wv') => ask({ mode: 'file', 'file.source': JSON.stringify(csv), rules });
const poolsOf = ({ answer }: ReturnType<typeof ask>) =>
  answer?.value.listed.map(({ entry, maxVigor, maxWounds }) => [entry.name, maxVigor ?? '', maxWounds]);

const LONG_FEATS = `${'Skill Focus ("lore"), '.repeat(14)}Toughness`;

test.each<[string, Form, unknown[][]]>([
  ['a fighter', {}, [['Ysolde', 32, 28]]],
  ['extra hit points dropped', { 'creature.hitDice': '5d10+15', 'extra-hit-points': 'drop' }, [['Ysolde', 27, 28]]],
  ['a Huge creature', { rules: 'war', 'creature.size': 'huge' }, [['Ysolde', '', 56]]],
  ['feats longer than a text constant', { 'creature.feats': LONG_FEATS }, [['Ysolde', 32, 33]]],
  [
    'two stat blocks',
    { mode: 'paste' },
    [
      ['Crag Ogre', 27, 32],
      ['Barrow Sentinel', 18, 30],
    ],
  ],
  [
    'a CSV',
    { mode: 'file', 'file.source': JSON.stringify('Name,HD,HP,Con\nRaider,2d10+2,13,12\nMarsh Drake,9d12+45,103,21') },
    [
      ['Raider', 11, 24],
      ['Marsh Drake', 58, 42],
    ],
  ],
])('%s, on the page and by its formula', (_, changes, pools) => {
  const outcome = ask(changes);
  const rows = evaluateRecords(outcome.answer?.formula.text);

  expect(poolsOf(outcome)).toEqual(pools);
  expect(rows.map((row) => [row.Name, row['Max Vigor'] ?? '', row['Max Wounds']])).toEqual(pools);
});

describe('opening a CSV', () => {
  test.each([
    ['mixed line ends', 'Name,HD,Con,Feats\r\nRaider,2d10,12,\r\nOgre,6d8,16,\nWolf,2d8,15,\r'],
    [
      'semicolons under a title with commas',
      'Foes, beasts, and more\n\nName;HD;Con;Feats\nRaider;2d10;12;a, b, c, d\nOgre;6d8;16;a, b, c, d\nWolf;2d8;15;',
    ],
    ['a separator after every row', 'Name,HD,Con\nRaider,2d10,12,\nOgre,6d8,16,\nWolf,2d8,15,\n'],
    ['cells guarded by apostrophes', "Name,HD,Con,Init\nRaider,2d10,'+12,'-1\nOgre,6d8,16,\nWolf,2d8,15,"],
    ['a creature to a column', 'Name,Raider,Ogre,Wolf\nHD,2d10,6d8,2d8\nCon,12,16,15'],
  ])('reads %s', (_, csv) => {
    expect(poolsOf(open(csv))).toEqual([
      ['Raider', 11, 24],
      ['Ogre', 27, 32],
      ['Wolf', 9, 30],
    ]);
  });

  test.each([
    ['Name,HD,HP,Con\nWyrm,80d12,1,480,34', 'has 5 cells under a header of 4'],
    ['Name,HD,HP,Con,DR\nImp,2d8,9,10,\nWyrm,80d12,1,48,34,', 'has 6 cells under a header of 5'],
    ['Name,HD,Con\n"Raider,2d10,12\nOgre,6d8,16', 'has a quotation mark out of place'],
    ['Name,HD,Con\n', 'There is no creature here yet'],
  ])('refuses %j', (csv, message) => {
    expect(open(csv).problems.file).toContain(message);
  });

  test('lists first whoever failed, then whoever lost a cell', () => {
    const { value } = open('Name,HD,Con,Init\nRaider,2d10,12,1\nOgre,6d8,16,quick\nWolf,2d8,lots,2').answer!;

    expect(value).toMatchObject({ count: 3, failed: 1, partial: 1 });
    expect(value.listed.map(({ entry }) => entry.name)).toEqual(['Wolf', 'Ogre', 'Raider']);
  });
});

describe('the download', () => {
  const SOURCE = [
    ['Name', 'Type', 'Level', 'HP', 'Con', 'Base Attack', 'Init', 'Attack', 'DR'],
    ['=1+1', 'undead', '4', '26', '-', '+14/+9', '-1', '+1 longsword +14/+9 (1d8+3/19-20)', '10/-'],
    ['@SUM(1)', 'animal', '1/2', '2', '10', '0', '-4', '-1 club -2 (1d4-1)', ''],
    ['Rat;=2+2', 'animal', '1', '5', '12', '0', '+2', 'bite +4 (1d3)', ''],
  ];

  test.each(['wv', 'war'] as const)('is a roster with the same creatures under %s', (rules) => {
    const { csv } = open(csvFormatRows(SOURCE), rules).answer!.value;
    const converted = convert(SOURCE, { rules });
    const before = converted.ok ? track({ rules, roster: converted.value.table }) : converted;

    expect(before).toMatchObject({ value: { creatures: [{ init: -1, weapons: [{ bonuses: [14, 9] }] }, {}, {}] } });
    const after = track({ rules, roster: csvParseRows(csv) });
    expect(JSON.stringify(after).replaceAll(';\u00a0', ';')).toBe(JSON.stringify(before));
    expect(poolsOf(open(csv, rules))?.map((it) => it.slice(1))).toEqual(
      poolsOf(open(csvFormatRows(SOURCE), rules))?.map((it) => it.slice(1)),
    );
  });

  test.each([',', ';', '\t'])('has no cell that a spreadsheet would run, split at %j', (delimiter) => {
    const csv = writeCsv([
      ['=A1', '+1+1', '-1+1', '@A1', ' =A1', '\t=A1', 'a\n=A1', 'a;=A1', 'a;"=A1"', '＝A1', '1/2'],
    ]);
    const cells = dsvFormat(delimiter).parseRows(csv.slice(1)).flat();

    expect(cells.length).toBeGreaterThan(1);
    expect(cells.filter((cell) => /^[ \t"]*[=+\-@＝]|^1\/2$/.test(cell))).toEqual([]);
  });

  test('leaves a negative number a number', () => {
    expect(writeCsv([['Init', -1]])).toBe('\ufeffInit,-1\r\n');
  });
});
