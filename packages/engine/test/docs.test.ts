import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as engine from '../src/index.ts';
import * as sheet from '../src/sheet/index.ts';
import { examplesIn } from './examples.ts';

const root = join(import.meta.dirname, '../../..');
const pages = globSync(['README.md', 'docs/*.md', 'packages/engine/README.md'], { cwd: root });
const read = (page: string) => readFileSync(join(root, page), 'utf8');

describe.each(pages)('%s', (page) => {
  for (const [at, { program, output }] of examplesIn(join(root, page)).entries()) {
    test(`example ${at + 1} runs against the built package`, () => {
      const printed = execFileSync(process.execPath, ['--input-type=module'], {
        cwd: join(root, 'packages/engine'),
        input: program,
        encoding: 'utf8',
      });
      if (output === undefined) expect(printed).not.toBe('');
      else expect(printed).toBe(output);
    });
  }

  test('links to files that exist', () => {
    const links = Array.from(read(page).matchAll(/\]\((?!https?:|#)([^)#\s]+)/g), ([, link = '']) => link);
    expect(links.filter((link) => !existsSync(join(root, dirname(page), link)))).toEqual([]);
  });
});

test('the manual lists every export', () => {
  const manual = read('docs/engine.md');
  expect(
    [...Object.keys(engine), ...Object.keys(sheet)].filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual)),
  ).toEqual([]);
});

test('the README lists every page of the manual', () => {
  expect(
    pages.filter((page) => page.startsWith('docs') && !read('README.md').includes(page.replaceAll('\\', '/'))),
  ).toEqual([]);
});

test('the manual states each limit as the engine has it', () => {
  const limits = [engine.LIMITS, engine.IMPORT_LIMITS, engine.FIGHT_LIMITS].flatMap((it) => Object.values<number>(it));
  const stated = read('docs/limits.md').match(/\d(?:[\d,]*\d)?/g) ?? [];
  expect(limits.filter((limit) => !stated.includes(limit.toLocaleString('en-US')))).toEqual([]);
});
