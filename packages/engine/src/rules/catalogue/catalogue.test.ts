import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SWITCH_VALUES } from '../switches.ts';
import { listRules, listSwitches } from './index.ts';

const engine = join(import.meta.dirname, '../../..');

/** The names of the tests that Vitest would run in the files that mention a tag. It lists none that is skipped. */
function runningTests(tags: readonly string[]): string[] {
  const files = globSync('src/**/*.test.ts', { cwd: engine }).filter((file) => {
    const text = readFileSync(join(engine, file), 'utf8');
    return tags.some((tag) => text.includes(tag));
  });
  const list = ['node_modules/vitest/vitest.mjs', 'list', ...files, '--no-staticParse', '--no-isolate', '--json'];
  const listed = execFileSync(process.execPath, list, { cwd: engine, encoding: 'utf8' });
  return (JSON.parse(listed) as { name: string }[]).map(({ name }) => name);
}

test('every rule, ruling and switch value has a running test that names it in brackets', () => {
  const tags = [
    ...listRules().flatMap(({ id, rulings }) => [id, ...rulings.map((ruling) => `${id}/${ruling.id}`)]),
    ...listSwitches().flatMap(({ name, values }) => values.map((value) => `${name}=${value}`)),
  ].map((tag) => `[${tag}]`);
  const names = runningTests(tags).join('\n');
  expect(tags.filter((tag) => !names.includes(tag))).toEqual([]);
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
