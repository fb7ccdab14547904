import { expect, test } from 'vitest';
import { siteLink } from './markdown.ts';

test.each([
  ['dice.md', '/book/manual/dice/'],
  ['./gm-guide.md#undo', '/book/manual/gm-guide/#undo'],
  ['#limits', '#limits'],
  ['https://example.com/a.md', 'https://example.com/a.md'],
  ['http://localhost:4321/reference/log/#columns', '/book/reference/log/#columns'],
  ['../packages/engine/README.md', '/book/manual/quick-start/'],
  ['../README.md', undefined],
  ['../packages/engine/src/index.ts', undefined],
])('a link to %s in the docs leads to %s', (link, expected) => {
  expect(siteLink(link, 'docs/engine.md', '/book/')).toBe(expected);
});
