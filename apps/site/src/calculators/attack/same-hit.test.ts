import { describe, expect, test } from 'vitest';
import { RULE_SET_IDS } from '../../rules/names.ts';
import type { Form } from '../form/address.ts';
import { withRows } from '../form/Rows.tsx';
import { answerAttack } from './answer.ts';
import { ATTACK, HITS } from './fields.ts';
import { reworded, seriesRows } from './same-hit.ts';

function added(form: Form): Form[] {
  const value = answerAttack(form).answer?.value;
  return seriesRows(form, value?.mode === 'attack' ? value.entries : []);
}

function series(form: Form, rows: readonly Form[], rules: string) {
  const switched = rows.map((row) => reworded(row, form.rules ?? '', rules));
  return answerAttack({ ...form, ...withRows(form, HITS, switched), rules, mode: 'series' });
}

const HIT = { ...ATTACK.example, 'roll.attack': '12', 'roll.damage': '13' };

describe.each<[string, Form]>([
  ['a hit', HIT],
  ['a critical', ATTACK.example],
  ['an unconfirmed threat', { ...ATTACK.example, 'roll.confirm': '1' }],
  ['a hit on the flat-footed', { ...HIT, 'roll.damage': '', 'flat-footed': 'yes' }],
  ['a blocked hit', { ...HIT, block: 'yes', 'creature.blockHp': '15', 'creature.blockHardness': '5' }],
  ['a coup de grace', { ...ATTACK.example, 'coup-de-grace': 'yes' }],
])('%s in a series', (_, attack) => {
  const pairs = RULE_SET_IDS.flatMap((from) => RULE_SET_IDS.map((to) => [from, to] as const));
  test.each(pairs)('added under %s does under %s what the attack does there', (from, to) => {
    const form = { ...attack, rules: from };
    const { problems, answer } = series(form, added(form), to);
    expect(problems).toEqual({});
    expect(answer?.value.status).toEqual(answerAttack({ ...form, rules: to }).answer?.value.status);
  });
});

test('an amount that the reader has changed is kept, while the details follow the rules', () => {
  const form = { ...HIT, rules: 'war' };
  const rows = added(form).map((row) => ({ ...row, amount: '20' }));
  expect(series(form, rows, 'wv').answer?.value.status).toMatchObject({ vigor: 30 - 20 });
});

test('multiplied damage for a threat is rolled afresh where a threat is only a hit', () => {
  const form = { ...ATTACK.example, rules: 'war', 'roll.confirm': '1', 'roll.damage': '39' };
  const vigor = series(form, added(form), 'wv').answer?.value.status.vigor ?? 0;
  // The greataxe rolls 2d6+6.
  expect(30 - vigor).toBeGreaterThanOrEqual(8);
  expect(30 - vigor).toBeLessThanOrEqual(18);
});
