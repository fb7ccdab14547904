import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import * as engine from '../src/index.ts';

test('the browser file runs alone, with every export', () => {
  const file = readFileSync(join(import.meta.dirname, '../dist/woundbook.js'), 'utf8');
  // An empty context has no require and none of Node's globals.
  const page = createContext();
  runInContext(transformSync(file, { format: 'iife', globalName: 'woundbook' }).code, page);
  const { woundbook } = page as { woundbook: typeof engine };
  const campaign = { roster: [{ name: 'Ash', maxVigor: 30, con: 14 }], log: [{ target: 'Ash', amount: 12 }] };

  expect(Object.keys(woundbook).toSorted()).toEqual(Object.keys(engine).toSorted());
  expect(woundbook.orThrow(woundbook.track(campaign)).creatures[0]?.vigor).toBe(18);
});
