import { listRules } from '@woundbook/engine';
import { expect, test } from 'vitest';
import { findRules } from './find.ts';
import { tableWords } from './table-words.ts';

const RULES = listRules().map((rule) => ({ ...rule, words: tableWords(rule), href: rule.id }));
const found = (query: string) => findRules(RULES, query).map(({ href }) => href);

test.each(RULES)('$id comes first for its title, with any other rule of that title', ({ id, title }) => {
  const namesakes = RULES.filter((rule) => rule.title === title).length;
  expect(found(title).slice(0, namesakes)).toContain(id);
});

test.each([
  ['crit', 'wv.critical'],
  ['CRITICAL  HIT', 'war.critical'],
  ['coup de grâce', 'wv.coup-de-grace'],
  ['temp hp', 'wv.temporary'],
  ['armour', 'war.armor-damage'],
  ['vigour', 'wv.vigor'],
  ['dying', 'wv.death'],
  ['flat footed', 'war.surprise'],
  ['DR', 'common.defences'],
])('"%s" finds %s among the first three', (query, id) => {
  expect(found(query).slice(0, 3)).toContain(id);
});

test.each(['', '?', 'itical', 'wounds_after'])('"%s" finds no rule', (query) => {
  expect(found(query)).toEqual([]);
});
