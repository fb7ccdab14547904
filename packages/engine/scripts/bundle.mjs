// Writes the whole engine as one ES module with no imports, for a page or a virtual tabletop that has no bundler,
// and the rules' titles, for a screen that links to them and has no use for their text.
// A git install runs this with its user's own Node, which may be too old for TypeScript.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const require = createRequire(import.meta.url);
const manifest = require('../package.json');
const engine = fileURLToPath(new URL('..', import.meta.url));

/**
 * The file travels alone, so it carries every licence itself.
 * @param {string} name
 * @param {string | undefined} folder
 */
function licence(name, folder) {
  const file = folder && readdirSync(folder).find((it) => it.startsWith('LICENSE'));
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name}\n\n${readFileSync(join(folder, file), 'utf8')}`;
}

/** @param {string} name */
function folderOf(name) {
  return require.resolve
    .paths(name)
    ?.map((modules) => join(modules, name))
    .find((folder) => existsSync(folder));
}

const licences = [
  licence(`${manifest.name} ${manifest.version}`, join(engine, '../..')),
  ...Object.keys(manifest.dependencies).map((name) => licence(name, folderOf(name))),
];

await build({
  configFile: false,
  logLevel: 'error',
  root: engine,
  build: {
    target: 'es2022',
    emptyOutDir: false,
    lib: { entry: 'scripts/browser-entry.mjs', formats: ['es'], fileName: 'woundbook' },
    rolldownOptions: { output: { minify: true, postBanner: `/*! ${licences.join('\n')}*/` } },
  },
});

/** @type {typeof import('../src/index.ts')} */
const { listRules } = await import(new URL('../dist/index.js', import.meta.url).href);
const titles = Object.fromEntries(listRules().map(({ id, title }) => [id, title]));
writeFileSync(join(engine, 'dist/rule-titles.json'), JSON.stringify(titles));
