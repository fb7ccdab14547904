import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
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
      const printed = execFileSync(process.execPath, ['--input-type=module-typescript'], {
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

test("every example compiles strictly against the built package's types", { timeout: 120_000 }, () => {
  const inPackage = (name: string) => join(import.meta.dirname, name).replaceAll('\\', '/');
  const examples = new Map(
    pages.flatMap((page) =>
      examplesIn(join(root, page)).map(({ program }, at) => [
        inPackage(`${page.replace(/\W/g, '-')}-${at + 1}.mts`),
        program,
      ]),
    ),
  );
  const options = { strict: true, noEmit: true, skipLibCheck: true, module: ts.ModuleKind.NodeNext, types: ['node'] };
  const host = ts.createCompilerHost(options);
  host.getCurrentDirectory = () => import.meta.dirname;
  host.readFile = (file) => examples.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...examples.keys(), inPackage('types.mts'), inPackage('bot.mts')], options, host);

  expect(examples.size).toBeGreaterThan(0);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');
});

test('every function answers bad input with a Result, but for those that the manual names', () => {
  const sentence = /^Bad input is never thrown.*$/m.exec(read('docs/engine.md'))?.[0] ?? '';
  const functions = Object.entries(engine).filter(([, value]) => typeof value === 'function');
  const givesResult = (name: string, call: (bad: unknown) => unknown) => {
    try {
      const answer = name.startsWith('start') ? engine.finish(call(true) as engine.Job<unknown>) : call(true);
      return (answer as engine.Result<unknown>).ok === false;
    } catch {
      return false;
    }
  };
  const others = functions.filter(([name, call]) => !givesResult(name, call as never)).map(([name]) => name);

  expect(others.toSorted()).toEqual(
    functions.flatMap(([name]) => (sentence.includes(`\`${name}\``) ? name : [])).toSorted(),
  );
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

test('every changeset names the engine, and so reaches the changelog', () => {
  const changesets = globSync('.changeset/*.md', { cwd: root });
  expect(changesets.filter((file) => !/^['"]@woundbook\/engine['"]:/m.test(read(file)))).toEqual([]);
});
