import { expect, test } from 'vitest';
import { attackWith } from './might.ts';

test.each([
  ['+1 greatsword +14/+9 (2d6+9/19-20)', -2, 0.75, '+1 greatsword +12/+7 (2d6+5/19-20)'],
  ['bite +1 (1d8+4 plus 1d6 fire), 2 claws −1 (1d4)', -2, 2, 'bite -1 (1d8+13 plus 1d6 fire), 2 claws -3 (1d4+3)'],
  ['touch +4 (1d6 Str damage)', 1, 2, 'touch +5 (1d6 Str damage)'],
  ['swarm (4d6 plus distraction)', 3, 0.5, 'swarm (2d6 plus distraction)'],
])('%s, at %i to hit and %f times the damage', (attack, toHit, damage, wanted) => {
  expect(attackWith(attack, toHit, damage)).toBe(wanted);
});
