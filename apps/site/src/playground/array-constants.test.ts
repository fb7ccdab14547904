import { expect, test } from 'vitest';
import { spellOutArrays } from './array-constants.ts';

test('an array constant with a separator inside a text is stacked', () => {
  expect(spellOutArrays('=F({"a",1;"crit, ""x;y""",-2}, {1,2})')).toBe(
    '=F(VSTACK(HSTACK("a",1),HSTACK("crit, ""x;y""",-2)), {1,2})',
  );
});

test.each(['=F({"a","b";1,2})', '=F("{""a,b""}", "c,d")', '{"a,b"}'])('%s is left as it is', (formula) => {
  expect(spellOutArrays(formula)).toBe(formula);
});
