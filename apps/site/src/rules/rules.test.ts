import { listRules } from '@woundbook/engine';
import { expect, test } from 'vitest';
import { comparisons } from './comparison.ts';
import { SCREEN_RULINGS, WOUND_TABLES } from './screen.ts';

test('the GM screens name only rulings that exist', () => {
  const known = listRules().flatMap((rule) => rule.rulings.map(({ id }) => `${rule.id} ${id}`));
  const named = Object.entries(SCREEN_RULINGS).flatMap(([rule, ids]) => ids.map((id) => `${rule} ${id}`));
  expect(named.filter((ruling) => !known.includes(ruling))).toEqual([]);
});

test('the GM screens give Con 14 its 28 wounds, or 56 if Huge', () => {
  const { wv, war } = WOUND_TABLES;
  const at = wv?.Con?.indexOf(14) ?? -1;
  expect([wv?.Wounds?.[at], war?.Huge?.[at]]).toEqual([28, 56]);
});

test('the comparison’s figures bear out its advice', () => {
  const rows = comparisons().flatMap((table) => table.rows);
  const row = (label: string) => rows.find((it) => it.label === label)?.figures ?? {};
  expect(JSON.stringify(rows)).not.toMatch(/NaN|undefined/);
  // 42 hit points less 10 for Con is 32 vigor, with 14 wounds to the threshold and 28 in all.
  expect(row('Level 5').wv?.text).toBe('46, and 60 to kill');

  const { hp, wv, war } = row('Anyone in it dies');
  expect(wv?.share).toBeGreaterThan(hp?.share ?? 1);
  expect(war?.share).toBeLessThan(0.02);
  const sleep = row('With sleep alone');
  expect(parseInt(sleep.war?.text ?? '')).toBeGreaterThan(4 * parseInt(sleep.wv?.text ?? ''));
});
