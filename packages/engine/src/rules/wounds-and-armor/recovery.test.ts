import { expect, test } from 'vitest';
import { ok, outcome, war, type Row } from '../../../test/play.ts';
import { rollDie, seededRandom } from '../../dice/index.ts';
import { planRecovery } from '../../index.ts';
import { meanNights } from './mean-nights.ts';

const hurt = (con: number, wounds: number): Row[] => [
  { event: 'con damage', amount: con },
  { event: 'wound', amount: wounds },
  { event: 'first aid' },
];

test('[war.recovery/con] 6 Con mends before the first check, so 18 wounds at Con 14 take 1,350 days or 194', () => {
  const [untreated, treated] = ok(planRecovery(war.campaign({ con: 14 }, hurt(6, 18))))[0]!.plans;
  expect(untreated?.daysWounded).toBeCloseTo(1350);
  expect(treated?.daysWounded).toBeCloseTo(193.85, 1);
  const week = { event: 'recover', details: 'treated', roll: 8 };
  expect(war({ con: 14 }, [...hurt(6, 18), week])).toMatchObject({ wounds: 11, maxHp: 40 });
});

test('magic restores the Con too: 12 points at 3 a day and 1 a night take 3 days', () => {
  const plans = ok(planRecovery(war.campaign({ con: 14 }, hurt(12, 3))))[0]!.plans;
  expect(plans[2]).toMatchObject({ daysWounded: 1, daysToWhole: 3 });
});

/** The mean number of rows that it takes to mend `pool`, each with a seeded roll. */
function meanRows(start: Row[], row: object, sides: number, whole: (it: ReturnType<typeof outcome>) => boolean) {
  const random = seededRandom(`recovery ${sides}`);
  const TRIES = 400;
  let rows = 0;
  for (let tries = 0; tries < TRIES; tries++)
    for (const log = [...start]; !whole(outcome(war.campaign({ con: 24, hp: 90 }, log))); rows++)
      log.push({ ...row, roll: rollDie(sides, random) });
  return rows / TRIES;
}

test('the plan agrees with treated weeks in the log, while Con is still mending', () => {
  const weeks = meanRows(hurt(20, 2), { event: 'recover', details: 'treated' }, 20, (it) => it.wounds === 48);
  const plan = ok(planRecovery(war.campaign({ con: 24, hp: 90 }, hurt(20, 2))))[0]!.plans[1]!;
  expect(Math.abs(plan.daysWounded! / 7 - weeks)).toBeLessThan(0.15);
});

test('the plan agrees with nights of rest in the log', () => {
  const start = [{ event: 'con damage', amount: 4 }, 75];
  const nights = meanRows(start, { event: 'rest' }, 10, (it) => it.hp === 90);
  const plan = ok(planRecovery(war.campaign({ con: 24, hp: 90 }, start)))[0]!.plans[0]!;
  expect(Math.abs(plan.daysToWhole! - nights)).toBeLessThan(0.12);
});

test('mean nights, on paper', () => {
  // With d2, 2 points take one night on a 2 and two on a 1.
  expect(meanNights(2, 2, () => 1, 0)).toBe(1.5);
  // With d4 - 2, only a 4 gains more than the floor of 1.
  expect(meanNights(2, 4, () => -1, 0)).toBe(1.75);
  expect(meanNights(1_000_000, 4, () => 1, 0) / 400_000).toBeCloseTo(1, 4);
});
