import { finish } from '@woundbook/engine';
import { percent } from '@woundbook/ui/numbers';
import { describe, expect, test } from 'vitest';
import { evaluateRecords } from '../../../tests/evaluate.ts';
import type { Form } from '../form/address.ts';
import { answerOdds } from './answer.ts';
import { RULE_SET_IDS } from '../../rules/names.ts';
import type { Compared } from './compared.ts';
import { ODDS } from './fields.ts';

const ask = (changes: Form) => finish(answerOdds({ ...ODDS.example, ...changes }));

test('a blow of 60 that lands 60% of the time kills within two rounds 84% of the time', () => {
  const { answer } = ask({ attacker: '1', 'attacker.1.attack': 'maul +9 (60)', rounds: '2' });

  expect(answer?.headline).toMatch(/^Dead after 2 rounds: Vigor 84.0%, .*, Plain 84.0%$/);
});

function withEstimates(changes: Form) {
  const estimates: Compared[] = [];
  const whole = finish(answerOdds({ ...ODDS.example, ...changes }, (offer) => estimates.push(offer().answer!.value)));
  return { estimates, whole };
}

const tilesOf = ({ views }: Compared) => ('title' in views ? views : views.dead).tiles;

describe.each(['odds', 'duel', 'encounter'])('the first estimates of %s', (mode) => {
  const { estimates, whole } = withEstimates({ mode });
  const exact = whole.answer!.value;

  test('are labelled, and give way one rule set at a time to the answer that comes without them', () => {
    const labelled = (value: Compared) =>
      tilesOf(value).filter(({ figure, note = '' }) => String(figure).startsWith('~') && /\bestimate\b/.test(note))
        .length;

    expect([...estimates, exact].map(labelled)).toEqual([3, 2, 1, 0]);
    expect(estimates[0]?.notes.join(' ')).toMatch(/from \d{2,3} (?:simulated )?fights/i);
    expect(estimates[0]?.formulas).toEqual(exact.formulas);
    expect(whole).toEqual(ask({ mode }));
  });

  test('are within ten points of it', () => {
    const points = (value: Compared) =>
      tilesOf(value).map(({ figure }) => Number(String(figure).replace(/[~<>%]/g, '')));
    const errors = points(estimates[0]!).map((it, at) => Math.abs(it - points(exact)[at]!));

    expect(Math.max(...errors)).toBeLessThan(10);
  });
});

describe.each(RULE_SET_IDS.map((rules, at) => ({ rules, at })))('the formula for $rules', ({ rules, at }) => {
  test.each<[string, Form, (rows: Record<string, unknown>[]) => unknown]>([
    ['odds', { 'extra-dice': 'added', 'attacker.2.attack': 'knife +9 (1d4 plus 3d6)' }, (rows) => rows.at(-1)?.Dead],
    ['duel', {}, ([first]) => first?.Wins],
    ['duel', { ready: 'yes' }, ([first]) => first?.Wins],
    ['encounter', { fights: '300', seed: '007' }, ([first]) => first?.Wins],
    ['encounter', { fights: '300', seed: '', targeting: 'weakest', ready: 'yes' }, ([first]) => first?.Wins],
  ])('gives the figure shown for %s with %j', (mode, changes, figure) => {
    const { views, formulas } = ask({ mode, ...changes }).answer!.value;
    const { tiles } = 'title' in views ? views : views.dead;

    expect(percent(Number(figure(evaluateRecords(formulas[rules].text))))).toBe(tiles[at]?.figure);
  });
});

test('progress runs once from 0 to 1 across the three rule sets', () => {
  const shares = [...answerOdds({ ...ODDS.example, mode: 'encounter', fights: '10000' })];

  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0]! < 1 / 3, shares.at(-1)! > 2 / 3, shares.at(-1)! <= 1]).toEqual([true, true, true]);
});

test.each<[Form, string]>([
  [{ 'attacker.2.attack': 'spear' }, 'attacker.2.attack'],
  [{ rounds: '101' }, 'rounds'],
  [{ 'creature.ac': '' }, 'creature.ac'],
  [{ 'attacker.1.attack': 'ray +5 touch (4d6 fire)' }, 'creature.touch'],
  [{ 'creature.name': '' }, 'creature.name'],
  [{ mode: 'duel', 'foe.name': 'maren' }, 'foe.name'],
  [{ mode: 'encounter', 'roster.3.hp': 'many' }, 'roster.3.hp'],
  [{ mode: 'encounter', 'roster.3.side': 'Party', 'roster.4.side': 'party' }, 'fight'],
  [{ mode: 'encounter', 'roster.4.count': '150', fights: '1000000' }, 'fights'],
])('%j is a problem with %s alone', (changes, key) => {
  expect(Object.keys(ask(changes).problems)).toEqual([key]);
});
