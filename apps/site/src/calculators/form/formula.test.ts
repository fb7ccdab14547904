import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../../tests/evaluate.ts';
import { formula } from './formula.ts';

const constantsIn = (text = '') => text.match(/"(?:[^"]|"")*"/g) ?? [];

test('a table is an array constant, with its quotation marks doubled', () => {
  const cells = [['Name', 'Init'], ['Jo "Axe", Jr.; {x}', -1], ['Short']];

  expect(formula('ECHO', cells).text).toBe('=ECHO({"Name","Init";"Jo ""Axe"", Jr.; {x}",-1;"Short",""})');
});

test('an argument left out is blank in the middle and absent at the end', () => {
  expect(formula('F', 1, undefined, 'wv', undefined).text).toBe('=F(1, "", "wv")');
});

test('255 characters are one constant, and 256 are two', () => {
  expect(constantsIn(formula('ECHO', 'a'.repeat(255)).text)).toHaveLength(1);
  expect(constantsIn(formula('ECHO', 'a'.repeat(256)).text)).toHaveLength(2);
});

test('a formula past 8,192 characters is not offered', () => {
  expect(formula('ECHO', 'a'.repeat(8_000)).text).toBeDefined();
  expect(formula('ECHO', 'a'.repeat(8_150)).text).toBeUndefined();
});

test('any table comes back as it went in, from one line that keeps to the limit on a constant', async () => {
  const unit = fc.constantFrom('a', ' ', '"', ',', ';', '{', '}', '&', '\n', '\t', '—', '🐉', "'", '=', '\\');
  const text = fc.oneof(fc.string({ unit }), fc.string({ unit: fc.constantFrom('b', '"', '🐉'), minLength: 200 }));
  const cell = fc.oneof(fc.integer(), text);
  const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 3 }), (cells) => {
    const written = formula('ECHO', cells).text;
    expect(written).not.toMatch(/[\n\t]/);
    for (const constant of constantsIn(written)) expect(constant.length - 2).toBeLessThanOrEqual(255);
    expect(evaluate(written)).toEqual(cells);
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});
