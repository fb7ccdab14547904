import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SWITCH_VALUES } from '../switches.ts';
import { listRules, listSwitches } from './index.ts';

const folder = join(import.meta.dirname, '..');
const tests = globSync('**/*.test.ts', { cwd: folder })
  .map((file) => readFileSync(join(folder, file), 'utf8'))
  .join('\n');

test('every rule, ruling and switch value has a test that names it in brackets', () => {
  const tags = [
    ...listRules().flatMap(({ id, rulings }) => [id, ...rulings.map((ruling) => `${id}/${ruling.id}`)]),
    ...listSwitches().flatMap(({ name, values }) => values.map((value) => `${name}=${value}`)),
  ];
  expect(tags.filter((tag) => !tests.includes(`[${tag}]`))).toEqual([]);
});

test('every switch is explained by one ruling, under the rule that it changes', () => {
  const fromRulings = listRules().flatMap(({ id, rulings }) =>
    rulings.flatMap((ruling) => (ruling.switch ? [[ruling.switch, id]] : [])),
  );
  expect(Object.fromEntries(fromRulings)).toEqual(
    Object.fromEntries(listSwitches().map(({ name, rule }) => [name, rule])),
  );
  expect(fromRulings).toHaveLength(Object.keys(SWITCH_VALUES).length);
});

test('the two examples that disagree with their own rules are marked', () => {
  expect(listRules().flatMap(({ id, erratum }) => (erratum ? [id] : []))).toEqual([
    'war.critical',
    'war.coup-de-grace',
  ]);
});
