import { expect, test } from 'vitest';
import { headlineOf, untilAlike, wearOf, type Fought } from './wording.ts';

const fight = (encounter: string, verdict: string, plain: number, risk: number) =>
  ({ encounter, verdicts: [verdict], plain: { risk: plain }, figures: { risk, wins: 1 - risk } }) as unknown as Fought;
const FIGHTS = [fight('Ford', 'safer', 0.6, 0.1), fight('Crypt', 'deadlier', 0.1, 0.2), fight('Gate', 'similar', 0, 0)];

test('the headline names a deadlier fight before a safer one', () => {
  expect(headlineOf('Wounds and Vigor', FIGHTS, 4)).toBe(
    'Under Wounds and Vigor, 2 of 4 fights change: “Crypt” goes from 10% to 20% risk of a death or defeat, and 1 fight cannot be judged.',
  );
});

test('it names a slog before a safer fight too', () => {
  const slog = { ...fight('Den', 'slog', 0, 0), plain: { rounds: 2 }, figures: { rounds: 6 } } as Fought;
  expect(headlineOf('these rules', [FIGHTS[0]!, slog], 2)).toContain('“Den” takes 6.0 rounds instead of 2.0.');
});

test('a day says where the party is worn down', () => {
  const encounters = [
    { encounter: 'Ford', wins: 0.9 },
    { encounter: 'Crypt', wins: 0.45 },
  ];
  expect(wearOf({ encounters } as never, FIGHTS)).toMatch(
    /wins “Crypt” 80% of the time when rested, but 50% with .* beaten by the end of “Crypt”/,
  );
});

test('a changed attack does not print its poison twice', () => {
  const poison = 'plus poison 1d2 Str, Fort DC 14)';
  expect(untilAlike(`bite +5 (1d6+1 ${poison}`, `bite +6 (1d6+2 ${poison}`)).toBe('bite +5 (1d6+1 …');
  expect(untilAlike('bite +5 (1d6)', 'bite +6 (1d6)')).toBe('bite +5 (1d6)');
});
