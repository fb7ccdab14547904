import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { campaign, entry, SEEDED } from '../../test/arbitraries.ts';
import { ok } from '../../test/play.ts';
import {
  carryForward,
  explain,
  listRules,
  track,
  type CampaignInput,
  type LogEntry,
  type RosterEntry,
} from '../index.ts';

const RULE_IDS = new Set<string>(listRules().map(({ id }) => id));

/** Everyone's numbers and conditions, without remarks that quote row numbers. */
function state(played: CampaignInput) {
  return ok(track(played)).creatures.map((status) => ({ ...status, reminders: [], problems: [], remarks: [] }));
}

/** The log without its bad rows. */
function mended<T extends CampaignInput & { log: LogEntry[] }>(played: T): T {
  const bad = new Set(ok(explain(played)).lines.flatMap(({ row, error }) => (error ? [row - 1] : [])));
  return { ...played, log: played.log.filter((_, at) => !bad.has(at)) };
}

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe.each(['wv', 'war', 'hp'] as const)('any campaign under %s', (rules) => {
  const forAll = (check: (played: CampaignInput & { roster: RosterEntry[]; log: LogEntry[] }) => void) =>
    fc.assert(
      fc.property(campaign(rules), (played) => {
        check(played);
      }),
      SEEDED,
    );

  // Plain hit points have no wounds, and go below 0.
  test.skipIf(rules === 'hp')('keeps every pool whole and in bounds', () =>
    forAll((played) => {
      for (const { vigor, maxVigor, hp, maxHp, wounds = NaN, maxWounds = NaN, conditions, ...rest } of state(played)) {
        const counts = [
          vigor ?? hp,
          rest.temp,
          rest.tempWounds ?? 0,
          rest.bleed ?? 0,
          rest.armorHp ?? 0,
          rest.blockHp ?? 0,
        ];
        expect(counts.filter((count = NaN) => !Number.isInteger(count) || count < 0)).toEqual([]);
        expect(vigor ?? hp).toBeLessThanOrEqual(maxVigor ?? maxHp ?? NaN);
        expect(Number.isInteger(wounds) && wounds <= maxWounds).toBe(true);
        expect(wounds > 0 || maxWounds === 0 || /^(away,)?dead$/.test(conditions.map(({ name }) => name).join())).toBe(
          true,
        );
      }
    }),
  );

  test('leaves its input alone, and is plain JSON in and out', () =>
    forAll((played) => {
      const result = ok(explain(deepFreeze(played)));
      expect(ok(explain(JSON.parse(JSON.stringify(played))))).toEqual(JSON.parse(JSON.stringify(result)));
    }));

  test('cites a rule for every change', () =>
    forAll((played) => {
      const { lines, creatures } = ok(explain(played));
      for (const [at, fresh] of state({ ...played, log: [] }).entries()) {
        const pools: Record<string, unknown> = { ...fresh };
        for (const { rule, changes } of lines.flatMap(
          ({ targets }) => targets.find(({ name }) => name === fresh.name)?.steps ?? [],
        )) {
          expect(RULE_IDS).toContain(rule);
          for (const { pool, from, to } of changes) {
            // A change made without a step would leave a gap between one step's end and the next one's start.
            if (pool !== 'nonlethalClock') expect(pools[pool] ?? from).toBe(from);
            pools[pool] = to;
          }
        }
        for (const pool of ['vigor', 'hp', 'temp', 'wounds', 'tempWounds', 'armorHp', 'blockHp'] as const)
          expect(pools[pool]).toBe(creatures[at]?.[pool]);
      }
    }));

  test('is not changed by a bad row', () => forAll((played) => expect(state(played)).toEqual(state(mended(played)))));

  test('reads its log the same whoever else is in the roster', () =>
    forAll((played) => {
      const troll = { name: 'Troll', hp: 9, level: 1, con: 9, dr: '5/vorpal', regeneration: '5 (acid, fire or magic)' };
      const log = played.log.filter(({ target }) => target !== 'all' && target !== 'Party');
      expect(state({ ...played, log, roster: [...played.roster, troll] }).slice(0, -1)).toEqual(
        state({ ...played, log }),
      );
    }));

  test('gives the same numbers explained or not', () =>
    forAll((played) => expect(ok(explain(played)).creatures).toEqual(ok(track(played)).creatures)));

  test('comes out the same whether time passes at once or round by round', () =>
    fc.assert(
      fc.property(campaign(rules), fc.integer({ min: 1, max: 35 }), (played, rounds) => {
        const after = (log: LogEntry[]) => state({ ...played, log: [...played.log, ...log] });
        expect(after([{ event: 'rounds', amount: rounds }])).toEqual(
          after(Array.from({ length: rounds }, () => ({ event: 'rounds', amount: 1 }))),
        );
      }),
      SEEDED,
    ));

  test('goes on after a night is closed exactly as it would have', () =>
    fc.assert(
      fc.property(campaign(rules), fc.array(entry(rules), { maxLength: 15, size: 'max' }), (raw, later) => {
        // A first join would reach back into the night that was closed.
        const played = mended({ ...raw, log: [{ target: 'Ash, Bo', event: 'join' }, ...raw.log] });
        const carried = ok(carryForward(played, { skipRolls: true }));
        expect(ok(track({ ...played, log: carried })).fight).toEqual(ok(track(played)).fight);
        expect(state({ ...played, log: carried })).toEqual(state(played));
        expect(state({ ...played, log: [...carried, ...later] })).toEqual(
          state({ ...played, log: [...played.log, ...later] }),
        );
      }),
      SEEDED,
    ));
});

test('no text in any cell of a log can crash it', () => {
  const pieces = fc.constantFrom(
    'crit',
    'x',
    '3',
    ' ',
    ',',
    '+',
    'fire',
    'cold',
    'iron',
    '-',
    '(',
    'd6',
    'plus',
    'caster level',
    '.',
    'Ash',
    ':',
    '×',
    '\n',
    '0',
    'lost',
  );
  const text = fc.oneof(
    fc.array(pieces, { maxLength: 8 }).map((it) => it.join('')),
    fc.string({ unit: 'grapheme' }),
  );
  const row = fc.record(
    {
      target: fc.oneof(fc.constant('Ash'), text),
      event: fc.constantFrom('', 'rest', 'heal', 'carry'),
      amount: fc.oneof(fc.constant(5), text),
      dice: text,
      details: text,
      roll: text,
      source: text,
    },
    { requiredKeys: ['target', 'amount'] },
  );
  return fc.assert(
    fc.property(fc.constantFrom('wv', 'war'), row, (rules, logged: LogEntry<string>) => {
      const [ash] = ok(
        explain({ rules, roster: [{ name: 'Ash', hitDice: '5d10', con: 14 }], log: [logged] }),
      ).creatures;
      expect(Number.isInteger(ash?.wounds)).toBe(true);
    }),
    { ...SEEDED, numRuns: 15 * SEEDED.numRuns },
  );
});
