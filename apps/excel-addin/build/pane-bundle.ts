import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { Identity } from './identity.ts';

/** Takes the engine from functions.js, which the page has already run. */
const borrowEngine: Plugin = {
  name: 'borrow-engine',
  setup(builder) {
    builder.onResolve({ filter: /^@woundbook\/engine(\/sheet)?$/ }, ({ path }) => ({ path, namespace: 'borrowed' }));
    builder.onLoad({ filter: /./, namespace: 'borrowed' }, async ({ path }) => {
      const names = Object.keys((await import(path)) as object).join(', ');
      return { contents: `export const { ${names} } = globalThis.woundbookModules['${path}'];` };
    });
  },
};

const SHARED = { outdir: '.', bundle: true, format: 'esm', target: 'es2022', minify: true, write: false } as const;

/** The tracker starts each worker by its file's name, and only when it is needed. A worker cannot borrow the engine. */
function workerBundles() {
  const folder = fileURLToPath(new URL('.', import.meta.resolve('@woundbook/tracker')));
  const entryPoints = globSync('**/*-worker.ts', { cwd: folder }).map((file) => join(folder, file));
  return build({ ...SHARED, entryPoints, entryNames: '[name]' });
}

/** taskpane.js and taskpane.css, and the scripts that the pane loads only when it needs them. */
export async function paneBundle({ site, namespace }: Identity): Promise<Record<string, string>> {
  const pane = await build({
    ...SHARED,
    absWorkingDir: fileURLToPath(new URL('../src/pane/', import.meta.url)),
    entryPoints: ['main.tsx', 'main.css'].map((file) => ({ in: file, out: 'taskpane' })),
    define: { BUILD: JSON.stringify({ site, namespace }) },
    plugins: [borrowEngine],
    splitting: true,
  });
  const files = [pane, await workerBundles()].flatMap(({ outputFiles }) => outputFiles);
  return Object.fromEntries(files.map(({ path, text }) => [basename(path), text]));
}
