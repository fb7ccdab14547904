import { listRules, listSwitches, type RuleId } from '@woundbook/engine';
import { describe, expect, test } from 'vitest';
import type { Values } from './example.ts';
import { fieldsOf, initialValues, play, type Outcome } from './play.ts';

function outcome(id: RuleId, changes: Values = {}): Outcome {
  const played = play(id, { ...initialValues(id), ...changes });
  if ('problem' in played) throw new Error(`${id} with ${JSON.stringify(changes)}: ${played.problem}`);
  return played;
}

const SIMULATED = { lines: [{ text: expect.stringMatching(/The risk is \d+%/) }] };

/** These rules size a pool, describe one, choose what an attack rolls or run a simulation, so no log row cites them. */
const DISPLAYED: Partial<Record<RuleId, object>> = {
  'wv.wound-points': { creatures: [{ maxWounds: 28, threshold: 14 }, { maxWounds: 20 }] },
  'wv.vigor': { creatures: [{ maxVigor: 37 }] },
  'wv.toughness': { creatures: [{ maxWounds: 33, threshold: 14 }, { maxWounds: 28 }] },
  'common.precision': { creatures: [{ vigor: 27 - (3 + 7) }] },
  'common.negative-touch': { creatures: [{ vigor: 18 - 10 + 7 }] },
  'common.ferocity': { creatures: [{ wounds: 24 - 12 }] },
  'common.uncanny-dodge': { creatures: [{ vigor: 27 }] },
  'common.channel-resistance': { creatures: [{ vigor: 18 - 5 }] },
  'common.overcoming': { creatures: [{ vigor: 27 - 14 }, {}] },
  'common.protection': { creatures: [{ vigor: 27 }, {}] },
  'common.size': { creatures: [{}, { vigor: 27 - (7 + 3 + 1) }] },
  'common.spells': { creatures: [{ vigor: 27 - 24 }] },
  'common.restoration': { creatures: [{ maxWounds: 28 - 2 }] },
  'common.auras': { creatures: [{ conditions: [] }] },
  'common.pounce': { creatures: [{ vigor: 27 - (4 + 3 + 3) }, {}] },
  'common.rend': { creatures: [{ vigor: 27 - (8 + 8 + 10) }] },
  'common.withdrawal': SIMULATED,
  'common.charge': SIMULATED,
  'common.risk': SIMULATED,
  'hp.diehard': {
    creatures: [{ hp: -5, conditions: expect.arrayContaining([expect.objectContaining({ name: 'disabled' })]) }],
  },
  'war.picture': { lines: [{}, { text: expect.stringMatching(/5% of the body.*a hand or a foot/) }] },
};

describe.each(listRules().map(({ id }) => id))('the example of %s', (id) => {
  const fields = Object.entries(fieldsOf(id));

  test('cites its rule, or displays it', () => {
    const shown = outcome(id);
    if (DISPLAYED[id]) expect(shown).toMatchObject(DISPLAYED[id]);
    else expect(shown.lines.flatMap(({ rules }) => rules)).toContain(id);
  });

  test('has only fields that change something, and only choices that work', () => {
    const before = JSON.stringify(outcome(id));
    const idle = fields.filter(([name, { choices, initial, bounds }]) => {
      const others = choices
        ? Object.values(choices).map((value) => outcome(id, { [name]: value }))
        : ['1', '20', String(bounds?.max), String(bounds?.min)].map((number) =>
            play(id, { ...initialValues(id), [name]: initial.replace(/\d+/, number) }),
          );
      return others.every((other) => 'problem' in other || JSON.stringify(other) === before);
    });
    expect(fields).not.toEqual([]);
    expect(idle.map(([name]) => name)).toEqual([]);
  });

  test('puts a message beside a field that holds nonsense', () => {
    for (const [name, { label }] of fields.filter(([, { choices }]) => !choices)) {
      const values = { ...initialValues(id), [name]: 'lots' };
      const played = play(id, values);
      expect(played).toEqual({ field: name, problem: expect.stringContaining(`${label} is "lots"`) });
    }
  });

  test('takes every number at the ends of its bounds, and shows no pool with less than nothing as its maximum', () => {
    const ends = fields.flatMap(([name, { bounds }]) =>
      (bounds ? [bounds.min, bounds.max] : []).map((it) => ({ [name]: String(it) })),
    );
    // Hit points at either end are more or fewer than any Hit Dice roll.
    const creatures = ends.flatMap((changes) => ('hp' in changes ? [] : outcome(id, changes).creatures));
    expect(
      creatures.filter(({ maxWounds = 0, maxVigor = 0, maxHp = 0 }) => Math.min(maxWounds, maxVigor, maxHp) < 0),
    ).toEqual([]);
  });
});

test.each(listSwitches())('flipping $name changes the pools in its example', ({ name, rule, values }) => {
  const [one, other] = values.map((value) => outcome(rule, { [name]: value }).creatures);
  expect(one).not.toEqual(other);
});

test('the examples beside the errata give the corrected numbers', () => {
  expect(outcome('war.critical', { extra: '' }).creatures).toMatchObject([{ wounds: 28 - 4 }]);
  expect(outcome('war.coup-de-grace', { amount: '2' }).creatures).toMatchObject([{ wounds: 28 - (1 + 3) }]);
});

test('a message goes beside the bad field when a good one was changed too', () => {
  const values = { ...initialValues('wv.temporary'), temp: '12', amount: '-3' };
  const played = play('wv.temporary', values);
  expect(played).toMatchObject({ field: 'amount' });
});

test('0 nights of rest, or 0 negative levels, is not taken for 1', () => {
  expect(outcome('wv.rest', { amount: '0' }).creatures).toMatchObject([{ vigor: 0, wounds: 19 }]);
  expect(outcome('wv.negative-levels', { amount: '0' }).creatures).toMatchObject([{ maxVigor: 27 }]);
});

test.each([
  ['10d6 fire', 35],
  ['1d8+3 plus 1d6 fire', 11],
  ['1D8 + 3 + 1d6 Fire', 11],
  ['2d6+1d4', 9],
  ['3d6 cold damage', 10],
])('a fall of %s costs Ash its average, %i', (dice, average) => {
  expect(outcome('war.environment', { dice, details: 'area' }).creatures).toMatchObject([{ hp: 37 - average }]);
});

describe.each(['war.environment', 'war.no-constitution', 'wv.healing'] as const)('the dice of %s', (id) => {
  test.each(['7', '6d6 fier', '1d6 plus poison', '1d6 plus', ''])('cannot be "%s"', (dice) => {
    expect(play(id, { ...initialValues(id), dice })).toMatchObject({ field: 'dice' });
  });
});

test('hit points that the Hit Dice cannot roll get a message, and ones that they can get their vigor', () => {
  expect(play('wv.vigor', { ...initialValues('wv.vigor'), hitDice: '20d10+260' })).toEqual({
    field: 'hp',
    problem: expect.stringMatching(/47 is less than its Hit Dice/),
  });
  // Con 14 gave it 2 for each of 20 dice.
  expect(outcome('wv.vigor', { hitDice: '20d10+260', hp: '370' }).creatures).toMatchObject([{ maxVigor: 370 - 40 }]);
});

test('three d8s of spell fatigue can roll 15, and three d4s cannot', () => {
  expect(outcome('war.spell-fatigue', { 'spell-fatigue': 'd8', amount: '15' }).creatures).toMatchObject([
    { hp: 24 - 15 },
  ]);
  expect(play('war.spell-fatigue', { 'spell-fatigue': 'd4', amount: '15' })).toMatchObject({
    problem: expect.stringContaining('from 3 to 12'),
  });
});
