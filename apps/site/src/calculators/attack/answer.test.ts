import { expect, test } from 'vitest';
import { evaluateRecords } from '../../../tests/evaluate.ts';
import type { Form } from '../form/address.ts';
import { rowFields } from '../form/log.ts';
import { answerAttack } from './answer.ts';
import { ATTACK } from './fields.ts';

const ask = (changes: Form) => answerAttack({ ...ATTACK.example, ...changes });

// Maren has 30 vigor or 40 hit points, 28 wounds, AC 18 and touch 12. The greataxe is +9, 2d6+6, x3.
test.each<[string, Form, string, Record<string, number>]>([
  ['a critical for 33', { 'roll.damage': '33' }, 'Critical', { Vigor: 0, Wounds: 22 }],
  ['an unconfirmed threat', { 'roll.confirm': '8', 'roll.damage': '13' }, 'Hit', { Vigor: 17, Wounds: 28 }],
  ['a miss by one', { 'roll.attack': '8' }, 'Miss', { Vigor: 30, Wounds: 28 }],
  [
    'a hit through DR on someone already hurt',
    { 'roll.attack': '9', 'roll.damage': '13', 'creature.dr': '5/magic', 'lost.stamina': '25', 'lost.wounds': '1' },
    'Hit',
    { Vigor: 0, Wounds: 24 },
  ],
  [
    'the second swing of a full attack',
    { attack: 'sword +9/+4 (1d8)', swing: '2', 'roll.attack': '13' },
    'Miss',
    { Vigor: 30 },
  ],
  ['a critical against armor', { rules: 'war', 'roll.damage': '33' }, 'Critical', { HP: 7, Wounds: 22, Bleed: 1 }],
  ['a graze', { rules: 'war', 'roll.attack': '3' }, 'Graze', { HP: 40 }],
  [
    'a block',
    {
      rules: 'war',
      block: 'yes',
      'roll.attack': '9',
      'roll.damage': '14',
      'creature.blockHp': '10',
      'creature.blockHardness': '10',
    },
    'Hit',
    { HP: 36, 'Block HP': 6 },
  ],
  [
    'a flaming critical whose extra die is ignored',
    {
      rules: 'war',
      'extra-dice': 'ignored',
      attack: 'axe +9 (1d8/x3 plus 1d6 fire)',
      'roll.damage': '9',
      'roll.fire-damage': '2',
    },
    'Critical',
    { HP: 29, Wounds: 25 },
  ],
  ['a coup de grace', { rules: 'war', 'coup-de-grace': 'yes', 'roll.damage': '10' }, 'Coup de grace', { Wounds: 18 }],
])('%s, on the page and by its formula', (_, changes, outcome, pools) => {
  const { answer, problems } = ask(changes);
  const [row] = evaluateRecords(answer?.formula.text);
  const { vigor, hp, wounds } = answer?.value.status ?? {};

  expect(problems).toEqual({});
  expect(answer?.headline.split('.')[0]).toBe(outcome);
  expect(row).toMatchObject({ ...pools, Problems: '' });
  expect([row?.Vigor ?? row?.HP, row?.Wounds]).toEqual([vigor ?? hp, wounds]);
});

test('a stray hurts the bystander and not the target', () => {
  const changes = { bystander: 'yes', 'bystander.ac': '6', 'bystander.flatFooted': '6', 'roll.damage': '10' };
  const { answer } = ask({ rules: 'war', 'roll.attack': '8', ...changes });

  expect(answer?.headline).toBe('Stray. Tam: HP 15/25, wounds 24/24');
  expect(evaluateRecords(answer?.formula.text).map(({ HP }) => HP)).toEqual([40, 15]);
});

test('the d20 misses on 1 and 2, grazes to 8, hits to 19 and threatens on 20', () => {
  const { faces } = ask({ rules: 'war' }).asked;

  expect(faces.map((face) => face[0]).join('')).toBe('mmgggggghhhhhhhhhhht');
});

function stepsOf(changes: Form) {
  const { value } = ask(changes).answer!;
  return value.mode === 'attack' ? value.steps : [];
}

test('a 20 against the immune says why it stayed a hit, and its roll is no critical damage', () => {
  const steps = stepsOf({ 'creature.immune': 'critical hits' });

  expect(steps.map(({ text }) => text).join()).toContain('immune to criticals');
  expect(steps.map(({ rule }) => rule)).not.toContain('common.critical-damage');
});

test('an AC of 0 is no blank', () => {
  const steps = stepsOf({ 'creature.ac': '0', 'creature.touch': '', 'creature.flatFooted': '', 'roll.attack': '2' });

  expect(steps[0]?.text).toContain('11 hits AC 0');
});

test('a reminder in a series names the row as the form numbers it', () => {
  const losses = { 'lost.stamina': '30', 'lost.wounds': '2' };
  const { answer } = ask({ mode: 'series', hit: '2', ...losses, ...rowFields('hit.2', { event: 'act' }) });

  expect(answer?.value.reminders).toContainEqual(expect.stringMatching(/^Row 2:/));
});

test('a die typed for one purpose is never used for another', () => {
  const { asked, answer } = ask({ 'roll.attack': '10', 'roll.confirm': '12' });

  expect(asked.dice.map(({ key }) => key)).toEqual(['roll.attack', 'roll.damage']);
  expect(answer?.value.status.vigor).toBe(30 - asked.dice[1]!.rolled);
});

test.each([
  ['', { Vigor: 0, Wounds: 11 }],
  ['2', { Vigor: 0, Wounds: 18 }],
  ['0', { Vigor: 30, Wounds: 28 }],
])('the series of 13, a critical 24, a cure of 9 and 16 fire, at step "%s"', (step, pools) => {
  const { answer } = ask({ mode: 'series', step });

  expect(answer?.value.status).toMatchObject({ vigor: pools.Vigor, wounds: pools.Wounds });
  expect(evaluateRecords(answer?.formula.text)).toMatchObject([pools]);
});

test.each<[Form, string]>([
  [{ 'roll.attack': '21' }, 'roll.attack'],
  [{ 'roll.damage': '5' }, 'roll.damage'],
  [{ attack: 'greataxe' }, 'attack'],
  [{ attack: '' }, 'attack'],
  [{ rules: 'gurps' }, 'rules'],
  [{ rules: 'war', 'extra-dice': 'maybe' }, 'extra-dice'],
  [{ 'creature.con': 'tough' }, 'creature.con'],
  [{ 'creature.name': '' }, 'creature.name'],
  [{ 'creature.name': 'The attacker' }, 'creature.name'],
  [{ 'creature.ac': '' }, 'creature.ac'],
  [{ 'creature.resist': 'fire' }, 'creature.resist'],
  [{ 'lost.stamina': '31' }, 'lost.stamina'],
  [{ rules: 'war', block: 'yes', 'roll.attack': '10', 'creature.blockHp': '' }, 'creature.blockHp'],
  [{ mode: 'series', 'hit.2.amount': 'lots' }, 'hit.2.amount'],
  [{ mode: 'series', 'hit.2.details': 'crti' }, 'hit.2.details'],
  [{ mode: 'series', 'hit.3.event': 'first aid' }, 'hit.3.event'],
  [{ mode: 'series', rules: 'war', 'hit.2.dice': '' }, 'hit.2.dice'],
  [{ mode: 'series', hit: '999' }, 'hit'],
])('%j is a problem with %s alone', (changes, key) => {
  const { answer, problems } = ask(changes);

  expect(Object.keys(problems)).toEqual([key]);
  expect(answer).toBeUndefined();
});
