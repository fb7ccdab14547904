import { expect, test } from 'vitest';
import { evaluate } from '../../../tests/evaluate.ts';
import type { Form } from '../form/address.ts';
import { answerDice } from './answer.ts';
import { DICE } from './fields.ts';

const ask = (changes: Form) => answerDice({ ...DICE.example, ...changes });

test.each<[Form, number[]]>([
  [{}, [10 / 36, 4 / 12]],
  [{ dice: '1', 'dice.1.notation': '2d20kh1', total: '20' }, [39 / 400]],
  [{ 'dice.1.notation': '1d4–3', total: '0' }, [2 / 4, 1]],
  [{ total: '-5' }, [1, 1]],
  [{ total: '19' }, [0, 0]],
])('%j, on the page and by its formula', (changes, chances) => {
  const { answer } = ask(changes);
  const near = chances.map((chance) => expect.closeTo(chance, 12) as number);

  expect(answer?.value.dice.map(({ chance }) => chance)).toEqual(near);
  expect(evaluate(answer?.formula.text).flat()).toEqual(near);
});

test('the table has every total that either dice can show', () => {
  const { rows } = ask({}).answer!.value.views.exactly.table;

  expect(rows).toHaveLength(12);
  expect(rows[0]).toEqual([7, '0%', '8.33%']);
  expect(rows[6]).toEqual([13, '16.67%', '8.33%']);
});

test('a hundred d100 are shown by their likely totals', () => {
  const { thinned, views } = ask({ dice: '1', 'dice.1.notation': '100d100' }).answer!.value;
  const totals = views.exactly.table.rows.map(([total]) => Number(total));

  expect(thinned).toBe(true);
  expect(totals.length).toBeLessThanOrEqual(200);
  expect([totals[0]! > 3_000, totals[0]! < 4_200, totals.at(-1)! > 5_900]).toEqual([true, true, true]);
});

test.each([
  ['wv', 'Maren: vigor 4/30, wounds 26/28.'],
  ['war', 'Maren: HP 14/40, wounds 24/28'],
])('an average 2d6+6, doubled, under %s', (rules, after) => {
  expect(ask({ rules }).answer?.value.hits[1]?.reminders[0]).toContain(after);
});

test('each bad field gets its own message', () => {
  const { problems } = ask({ 'dice.2.notation': '2d', total: 'high' });

  expect(Object.keys(problems).sort()).toEqual(['dice.2.notation', 'total']);
});
