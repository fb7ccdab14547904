import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Range } from '../input/cell.ts';
import { orThrow } from '../input/refusal.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import { POOL_HEADERS } from '../rules/pool-values.ts';
import { keysOf } from '../input/table.ts';
import { track } from './campaign.ts';
import type { CampaignInput } from './input.ts';
import { keepAsItWas } from './keep-as-it-was.ts';

/** 20 vigor or hit points, and 20 wounds. */
const roster = [{ name: 'Ash, the Bold', hitDice: '4d8', hp: 20, con: 10, armorHp: 30, armorHardness: 2 }];
const target = 'Ash, the Bold';

function shown(campaign: CampaignInput): Range {
  const pools = keysOf(POOL_HEADERS);
  const rows = orThrow(track(campaign)).creatures.map((it) => [
    it.name,
    ...pools.map((key) => it[key] ?? ''),
    it.conditions.map(({ text }) => text).join(', '),
  ]);
  return [['Name', ...pools.map((key) => POOL_HEADERS[key]), 'Conditions'], ...rows];
}

test('one who is now dead is brought back', () => {
  const was = [
    ['Name', 'Vigor', 'Temp', 'Wounds', 'Conditions'],
    [target, 5, 3, 18, 'bless (2 rounds)'],
  ];
  expect(orThrow(keepAsItWas({ roster, log: [{ target, amount: 40 }] }, was))).toEqual([
    {
      name: target,
      differences: [
        { what: 'Vigor', was: 5, now: 0, kept: true },
        { what: 'Temp', was: 3, now: 0, kept: true },
        { what: 'Wounds', was: 18, now: 0, kept: true },
        { what: 'dead', was: false, now: true, kept: true },
      ],
      row: 1,
      cells: {},
      entries: [
        { target, event: 'carry', details: 'vigor lost 15, wounds lost 2' },
        { target, event: 'temp', amount: 3 },
      ],
    },
  ]);
});

test.each([
  ['wv', 'Vigor', { maxVigor: 24 }],
  ['wv', 'Wounds', { maxWounds: 24 }],
  ['war', 'HP', { hp: 24 }],
  ['hp', 'HP', { hp: 24 }],
] as const)('under %s, a maximum of %s is put back in the roster', (rules, pool, cells) => {
  const was = [
    ['Name', pool, `Max ${pool}`],
    [target, 21, 24],
  ];
  expect(orThrow(keepAsItWas({ rules, roster }, was))).toMatchObject([
    {
      differences: [
        { what: pool, was: 21, now: 20, kept: true },
        { what: `Max ${pool}`, was: 24, now: 20, kept: true },
      ],
      cells,
      entries: [{ event: 'carry', details: `${pool.toLowerCase()} lost 3` }],
    },
  ]);
});

const entry = fc.oneof(
  fc.record({
    amount: fc.integer({ min: 1, max: 25 }),
    dice: fc.constant('2d6'),
    details: fc.constantFrom('', 'crit x3', 'nonlethal'),
  }),
  fc.record({ event: fc.constantFrom('heal', 'temp', 'bleed', 'rounds'), amount: fc.integer({ min: 1, max: 12 }) }),
  fc.record({ event: fc.constant('act'), roll: fc.constant(1) }),
);
const night = fc.array(entry, { maxLength: 6 }).map((log) => log.map((it): LogEntry => ({ target, ...it })));

test.each(['wv', 'war'] as const)('under %s, the rows take any night to where any other left off', (rules) => {
  const property = fc.property(night, night, (then, now) => {
    const was = shown({ rules, roster, log: then });
    expect(orThrow(keepAsItWas({ rules, roster, log: then }, was))).toEqual([]);
    const { entries = [], differences = [] } = orThrow(keepAsItWas({ rules, roster, log: now }, was))[0] ?? {};
    const lost = differences.flatMap(({ what, kept }) => (kept ? [] : what));
    // The dead can be given no temporary points.
    expect(lost.filter((what) => what !== (was[1]?.at(-1) === 'dead' ? 'Temp' : 'bleeding'))).toEqual([]);
    const withoutTimes = ([, row = []]: Range) => JSON.stringify(row).replaceAll(/ \(.*?\)/g, '');
    if (lost.length === 0)
      expect(withoutTimes(shown({ rules, roster, log: [...now, ...entries] }))).toBe(withoutTimes(was));
  });
  return fc.assert(property, { seed: 22, numRuns: 500 });
});
