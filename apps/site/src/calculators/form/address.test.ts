import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAddress, writeAddress } from './address.ts';
import { Reading } from './reading.ts';

const shape = { example: { name: 'Maren', con: '14' }, more: /^hit\.\d$/ };

test('an address holds only what differs from the example, a cleared field included', () => {
  expect(writeAddress(shape.example, { name: 'Maren', con: '', 'hit.1': '1d8+2', 'hit.2': '' })).toBe(
    'con=&hit.1=1d8%2B2',
  );
});

test('whatever is typed comes back from the address', async () => {
  const typed = fc.string({ unit: 'grapheme' });
  const property = fc.property(typed, typed, (name, con) => {
    const address = writeAddress(shape.example, { name, con }) ?? '';
    expect(readAddress(shape, address)).toEqual({ form: { name, con }, notices: [] });
  });
  await fc.assert(property, { seed: 7 });
});

test('a key that is unknown, or given twice, is quoted back', () => {
  const { form, notices } = readAddress(shape, 'cno=12&con=9&con=10&toString=1');

  expect(form).toEqual({ name: 'Maren', con: '9' });
  expect(notices).toEqual([
    'The address sets "cno" to "12", but this calculator has no such field.',
    'The address sets "con" twice: "9" is used, and "10" is not.',
    'The address sets "toString" to "1", but this calculator has no such field.',
  ]);
});

test('a bestiary is too long for an address', () => {
  expect(writeAddress(shape.example, { name: ','.repeat(30_000) })).toBeUndefined();
});

test.each([
  [' 12 ', 12],
  ['+12', 12],
  ['−3', -3],
  ['10,000', 10_000],
  ['', 0],
  ['1.5', undefined],
  ['1,5', undefined],
  ['1e3', undefined],
  ['10001', undefined],
])('the whole number in "%s" is %s', (text, expected) => {
  const reading = new Reading({ n: text });
  const value = reading.whole('n', 'N', -5, 10_000);

  expect(reading.failed ? undefined : value).toBe(expected);
});
