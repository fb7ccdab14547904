import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build, type Rolldown } from 'vite';
import { expect, test } from 'vitest';
import * as engine from '../src/index.ts';
import * as sheet from '../src/sheet/index.ts';

test('the browser file runs alone, with every export of the engine and of its sheet', async () => {
  const entry = join(import.meta.dirname, '../dist/woundbook.js');
  // As a classic script, in which anything that it imported would be missing.
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry, formats: ['iife'], name: 'woundbook' },
      rolldownOptions: { external: (id) => id !== entry },
    },
  });
  const script = (built as Rolldown.RolldownOutput[])[0]?.output[0].code;
  // An empty context has no require and none of Node's globals.
  const woundbook = runInNewContext(`${script}; woundbook`) as typeof engine;
  const campaign = { roster: [{ name: 'Ash', maxVigor: 30, con: 14 }], log: [{ target: 'Ash', amount: 12 }] };

  expect(Object.keys(woundbook).toSorted()).toEqual(Object.keys({ ...engine, ...sheet }).toSorted());
  expect(woundbook.orThrow(woundbook.track(campaign)).creatures[0]?.vigor).toBe(18);
});
