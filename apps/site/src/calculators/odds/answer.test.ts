import { finish } from '@woundbook/engine';
import { describe, expect, test } from 'vitest';
import { evaluateRecords } from '../../../tests/evaluate.ts';
import type { Form } from '../form/address.ts';
import { percent } from '../frame/wording.ts';
import { answerOdds } from './answer.ts';
import { RULE_IDS } from './compared.ts';
import { ODDS } from './fields.ts';

const ask = (changes: Form) => finish(answerOdds({ ...ODDS.example, ...changes }));

test('a blow of 60 that lands 60% of the time kills within two rounds 84% of the time', () => {
  const { answer } = ask({ attacker: '1', 'attacker.1.attack': 'maul +9 (60)', rounds: '2' });

  expect(answer?.headline).toMatch(/^Dead after 2 rounds: Vigor 84.0%, .*, Plain 84.0%$/);
});

test.each(['odds', 'duel', 'encounter'])('a draft of %s says that it is an estimate, and keeps the formula', (mode) => {
  const draft = finish(answerOdds({ ...ODDS.example, mode }, true)).answer;

  expect(draft?.value.notes.join(' ')).toMatch(/from \d{2,3} (?:simulated )?fights/i);
  expect(draft?.formula).toEqual(ask({ mode }).answer?.formula);
});

describe.each(RULE_IDS.map((rules, at) => ({ rules, at })))('the formula for $rules', ({ rules, at }) => {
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
  [{ 'attacker.1.attack': 'ray +5 touch (4d6 fire)', 'creature.touch': '' }, 'creature.touch'],
  [{ mode: 'duel', 'foe.name': 'maren' }, 'foe.name'],
  [{ mode: 'encounter', 'roster.3.hp': 'many' }, 'roster.3.hp'],
  [{ mode: 'encounter', 'roster.3.side': 'Party', 'roster.4.side': 'party' }, 'fight'],
  [{ mode: 'encounter', 'roster.4.count': '150', fights: '1000000' }, 'fights'],
])('%j is a problem with %s alone', (changes, key) => {
  expect(Object.keys(ask(changes).problems)).toEqual([key]);
});
