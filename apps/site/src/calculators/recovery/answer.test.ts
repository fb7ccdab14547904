import { rounded } from '@woundbook/ui/numbers';
import { expect, test } from 'vitest';
import { evaluateRecords } from '../../../tests/evaluate.ts';
import type { Form } from '../form/address.ts';
import { answerRecovery } from './answer.ts';
import { RECOVERY } from './fields.ts';

const ask = (changes: Form) => answerRecovery({ ...RECOVERY.example, ...changes });

// Maren is level 5 with Con 14, and 18 of her 28 wounds down.
test.each<[string, Form, number[]]>([
  ['1 a night, 2 a day in bed, or 4 with three dice of magic', {}, [18, 9, 5]],
  ['the cure spent on wounds gives back its two dice', { 'care.1.details': 'wounds' }, [16, 8, 4]],
  ['a month at 40%, a week at 65%, or 3 a day', { rules: 'war' }, [1350, 193.8, 6]],
  ['Con damage mends along the way', { 'lost.con': '3', 'lost.wounds': '10' }, [10, 5, 3]],
])('%s, on the page, in the chart and by its formula', (_, changes, days) => {
  const { answer } = ask(changes);
  const ends = answer?.value.drawing.series.map(({ points }) => points.at(-1)!);

  expect(answer?.value.plans.map(({ daysToWhole }) => rounded(daysToWhole!))).toEqual(days);
  expect(ends?.map(([day, wounds]) => [rounded(day), wounds])).toEqual(days.map((day) => [day, 28]));
  expect(evaluateRecords(answer?.formula.text).map((row) => row['Days To Whole'])).toEqual(days);
});

test('under plain hit points, 30 come back at 5 a night or 10 a day in bed', () => {
  const { answer } = ask({ rules: 'hp', care: '0' });

  expect(answer?.value.drawing.y).toBe('Hit points');
  expect(answer?.value.drawing.series.map(({ points }) => points.at(-1))).toEqual([
    [6, 40],
    [3, 40],
  ]);
});

test.each<Form>([{ magic: '0' }, { rules: 'hp' }])(
  'with %j there is no magic, on the page or in the formula',
  (changes) => {
    const { answer } = ask(changes);

    expect(answer?.value.plans.map(({ method }) => method)).toEqual(['sleep', 'bed rest']);
    expect(answer?.formula.text).toMatch(/, "\w+"\)$/);
  },
);

test('a giant recovers along a spread of points that ends at its maximum', () => {
  const { answer } = ask({ 'creature.maxWounds': '3000', 'lost.wounds': '2900', magic: '1000' });

  expect(answer?.value.drawing.series.map(({ points }) => points.at(-1))).toEqual([
    [2900, 3000],
    [1450, 3000],
    [3, 3000],
  ]);
});

test.each(['wv', 'war'])('the dead never recover under %s', (rules) => {
  const { answer } = ask({ rules, 'lost.wounds': '28' });

  expect(answer?.value.plans.map(({ daysToWhole }) => daysToWhole)).toEqual([null, null, null]);
  expect(answer?.value.drawing.series.map(({ points }) => points)).toEqual([[[0, 0]], [[0, 0]], [[0, 0]]]);
});

test('more wounds lost than it has is a problem with that field', () => {
  expect(ask({ 'lost.wounds': '29' }).problems).toEqual({
    'lost.wounds': 'Wounds lost is "29"; expected a whole number from 0 to 28.',
  });
});
