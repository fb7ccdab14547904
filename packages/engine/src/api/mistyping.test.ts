import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { track, type RosterEntry, type RuleSetId, type Value } from '../index.ts';
import { LOG_COLUMNS, ROSTER_COLUMNS, type LogKey, type RosterKey } from '../sheet/index.ts';

/** Every column is filled in, and the log below makes each count. */
// prettier-ignore
const ROSTER: RosterEntry[] = [
  {
    name: 'Ashling', side: 'Heroes', size: 'Huge', type: 'humanoid', race: 'half-orc', class: 'warrior 20', level: 20,
    hitDice: '20d10+40', hp: 200, str: 16, con: '14 (+2)', int: 10, cha: 12, baseAttack: '+15/+10/+5',
    feats: 'Dodge, Toughness, Diehard', ac: 18, touch: 12, flatFooted: 16, init: 2, fort: 6, ref: 3, will: 2,
    attack: 'longsword +14/+9 (1d8+4/19-20)', dr: '5/cold iron and bludgeoning', resist: 'acid 5, electricity 3',
    immune: 'fire, bleed, paralysis, precision damage', vulnerable: 'sonic', fastHealing: '2/round', armorBonus: 6,
    armorHp: 300, armorHardness: 2, blockHp: 40, blockHardness: 3, traits: 'evasion, hardness 1', cr: '9',
    actions: 'burst (7d6 fire, Reflex DC 17 half, 2/day)', leftOut: 'grab', morale: 'yields when wounded',
    dex: 14, wis: 12, sr: 17, cmb: 18, cmd: 30, uses: 'wand (50); potion (2/day)',
  },
  { name: 'Bryn', side: 'Heroes', hitDice: 'd8', class: 'expert 9', con: 12, maxVigor: 70, maxWounds: 40, immune: 'critical hits' },
  { name: 'Ogre', side: 'Brutes', encounter: 'Bridge', hitDice: '12d8', con: 16, attack: 'greataxe +7 (2d8+7/x3)', regeneration: '5 (acid or fire)' },
  { name: 'Wight', side: 'Brutes', encounter: 'Bridge', count: 2, type: 'undead', hitDice: '14d8', con: '-', int: 10, cha: 16 },
];

const LOG: Partial<Record<LogKey, Value>>[] = [
  { target: 'Bridge', event: 'join' },
  { target: 'Ashling', amount: 12, dice: '1d8+2 bludgeoning', details: 'cold iron' },
  { target: 'Ashling', amount: '9 slashing + 4 acid + 5 precision' },
  { target: 'Ashling', amount: '7 electricity' },
  { target: 'Heroes', amount: 8, details: 'fire, area' },
  { target: 'Ashling, Bryn', amount: 10, details: 'sonic, Reflex half', roll: 'failed, saved' },
  { target: 'Ashling', amount: 6, details: 'cold, Reflex DC 12 half', roll: 10 },
  { target: 'Ashling', amount: 9, details: 'crit, unmultiplied', source: 'Ogre' },
  { target: 'Bryn', amount: 4, dice: '1d6/x3', details: 'crit, unmultiplied' },
  { target: 'Ashling', event: 'heal', amount: 8 },
  { target: 'Ashling', event: 'effect', amount: '3 rounds', details: 'paralyzed' },
  { target: 'Brutes', amount: 11, details: 'acid' },
  { target: 'Bryn', event: 'con damage', amount: 2 },
  { target: 'Bryn', amount: 3, details: 'nonlethal' },
  { target: 'Ashling', event: 'bleed', amount: 3 },
  { event: 'rounds', amount: 2 },
];

type Tables = Record<'roster' | 'log', Value[][]>;

function cellsOf<Key extends string>(
  columns: Readonly<Record<Key, { headers: readonly string[] }>>,
  entries: readonly Partial<Record<Key, Value>>[],
): Value[][] {
  const keys = Object.keys(columns) as Key[];
  return [keys.map((key) => columns[key].headers[0]!), ...entries.map((entry) => keys.map((key) => entry[key] ?? ''))];
}

const CLEAN: Tables = { roster: cellsOf<RosterKey>(ROSTER_COLUMNS, ROSTER), log: cellsOf(LOG_COLUMNS, LOG) };

/** Every number in a standing by where it stands, everyone's conditions, and the messages. */
function outcome(rules: RuleSetId, tables: Tables) {
  const result = track({ rules, ...tables });
  if (!result.ok) return { state: '', messages: [result.error.message] };
  const { creatures, remarks } = result.value;
  const state = JSON.stringify(creatures, (key, value: unknown) => {
    if (key === 'conditions' && Array.isArray(value)) return value.map(({ text }: { text: string }) => text).join();
    return key === 'remarks' || typeof value === 'string' ? undefined : value;
  });
  return { state, messages: [...remarks, ...creatures.flatMap((it) => it.remarks)].map(({ message }) => message) };
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const STRAY = ['maybe', 'big', 'old', '(see notes)', 'only', 'extra'];

/** One typo, abbreviation or stray word. Digits are left alone, since one number is as good as another. */
function mistype(text: string, kind: number, where: number, which: number): string {
  const words = [...text.matchAll(/[a-z]{3,}/gi)];
  const { 0: word = '', index = 0 } = words[which % words.length] ?? {};
  const stray = STRAY[which % STRAY.length];
  if (kind > 4 || word === '') return where % 2 === 0 ? `${text} ${stray}` : `${stray} ${text}`;
  const at = where % word.length;
  const [head, letter] = [word.slice(0, at), LETTERS[(where + which) % LETTERS.length]];
  const typed = [
    head + word.slice(at + 1),
    head + letter + word.slice(at),
    head + letter + word.slice(at + 1),
    head + word.charAt(at + 1) + word[at] + word.slice(at + 2),
    `${word.slice(0, Math.max(3, at))}.`,
  ][kind];
  return text.slice(0, index) + typed + text.slice(index + word.length);
}

const RUNS = 20;

describe.each(['wv', 'war', 'hp'] as const)('under %s', (rules) => {
  const clean = outcome(rules, CLEAN);

  test('the clean campaign has no problem', () => {
    const { ok, ...rest } = track({ rules, ...CLEAN });
    expect(ok).toBe(true);
    expect(JSON.stringify(rest)).not.toMatch(/"kind":"problem"|"table":"roster"/);
  });

  for (const table of ['roster', 'log'] as const) {
    test.each(CLEAN[table][0]!.map((header, column) => [header, column] as const))(
      `one slip in the ${table}'s %s, or in its header, gives the clean result or a message`,
      async (header, column) => {
        const rows = CLEAN[table].flatMap((row, at) => (row[column] === '' ? [] : at));
        // With a word more, an encounter's name is simply another encounter's.
        const kinds = header === 'Encounter' ? 4 : 5;
        const slips = [fc.constantFrom(...rows), fc.nat(kinds), fc.nat(999), fc.nat(999)] as const;
        const property = fc.property(...slips, (row, kind, where, which) => {
          const typed = mistype(String(CLEAN[table][row]![column]), kind, where, which);
          const cells = CLEAN[table].with(row, CLEAN[table][row]!.with(column, typed));
          const { state, messages } = outcome(rules, { ...CLEAN, [table]: cells });
          if (messages.every((message) => clean.messages.includes(message))) expect(state, typed).toBe(clean.state);
        });
        await fc.assert(property, { seed: 20_110_223, numRuns: RUNS, endOnFailure: true });
      },
    );
  }
});
