import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Rolldown } from 'vite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { examplesIn } from './examples.ts';

vi.setConfig({ testTimeout: 300_000, hookTimeout: 300_000 });

const engine = join(import.meta.dirname, '..');
const root = join(engine, '../..');
const manifest = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { packageManager: string; dependencies: object };
const scratch = mkdtempSync(join(tmpdir(), 'woundbook-'));
const git = `git+${pathToFileURL(root).href}`;
const pnpm = ['npx', '--yes', manifest(root).packageManager];
let tarball = '';

/** An outsider has the machine's own Node, not the workspace's, and none of the workspace's settings. */
const OUTSIDE = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(?:p?npm_(?!config_registry)|NODE_PATH|INIT_CWD)/i.test(name)),
);
OUTSIDE.PATH = process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);

function run([command = '', ...args]: string[], cwd: string, env = process.env): string {
  return execFileSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    shell: process.platform === 'win32',
  });
}

beforeAll(() => {
  // It has been built, and other tests are reading those files. The install from git runs the script that packing would.
  run(['pnpm', 'pack', '--ignore-scripts', '--pack-destination', scratch], engine);
  tarball = join(scratch, readdirSync(scratch)[0] ?? '');
});

afterAll(() => rmSync(scratch, { recursive: true }));

test('publint and attw pass', () => {
  expect(run(['publint', '--strict', tarball], engine)).toContain('All good');
  expect(run(['attw', tarball, '--profile', 'esm-only', '--no-definitely-typed'], engine)).toContain(
    '@woundbook/engine/sheet',
  );
});

test("the root, which a git install gets, has the engine's dependencies", () => {
  expect(manifest(root).dependencies).toEqual(manifest(engine).dependencies);
});

test('a browser bundle of one function leaves the rest behind', async () => {
  const bundle = async (name: string) => {
    const entry = join(scratch, `${name}.mjs`);
    writeFileSync(entry, `export { ${name} } from ${JSON.stringify(join(engine, 'dist/index.js'))}`);
    const built = await build({
      configFile: false,
      logLevel: 'error',
      build: { write: false, lib: { entry, formats: ['es'] } },
    });
    return (built as Rolldown.RolldownOutput[])[0]?.output[0].code;
  };
  const [roll, track] = [await bundle('roll'), await bundle('track')];
  expect(roll).not.toContain('vigor');
  expect(track).toContain('vigor');
  expect(track).not.toContain('near miss');
  expect(track).not.toContain('No fix was found');
  expect(track).not.toContain('stat blocks');
});

test.each([
  ['npm', 'tarball', () => ['npm', 'install', tarball]],
  ['pnpm', 'tarball', () => [...pnpm, 'add', tarball]],
  ['npm', 'git', () => ['npm', 'install', git]],
  ['pnpm', 'git', () => [...pnpm, 'add', `--allow-build=@woundbook/engine@${git}`, `${git}#path:packages/engine`]],
])("%s installs it from %s, and the README's program, the browser file and a bot run", (manager, source, install) => {
  const app = join(scratch, `${manager}-${source}`);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "private": true }');
  run(install(), app, OUTSIDE);

  const [readme] = examplesIn(join(engine, 'README.md'));
  writeFileSync(join(app, 'readme.mjs'), readme?.program ?? '');
  expect(run(['node', 'readme.mjs'], app, OUTSIDE)).toBe(readme?.output);

  const alone = "const { diceMean } = await import(new URL('woundbook.js', import.meta.resolve('@woundbook/engine')));";
  writeFileSync(join(app, 'alone.mjs'), `${alone} console.log(diceMean('2d6').value);`);
  expect(run(['node', 'alone.mjs'], app, OUTSIDE).trim()).toBe('7');

  copyFileSync(join(import.meta.dirname, 'bot.mts'), join(app, 'bot.mts'));
  run(['tsc', 'bot.mts', '--strict', '--module', 'nodenext', '--target', 'es2022'], app);
  expect(run(['node', 'bot.mjs'], app, OUTSIDE).trim().split('\n')).toEqual([
    'Added Fenhound.',
    'Added Mirecat.',
    'Critical ×2 for 16: 13 vigor and 3 wounds, then 2 more wounds.',
    expect.stringContaining('Amount is "lots"'),
    'Fenhound against Mirecat',
    'Good night.',
    'Fenhound 13/28, Mirecat 0/23',
    expect.stringMatching(/^Mirecat's bite on Fenhound: /),
  ]);
});
