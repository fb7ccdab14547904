import { fileURLToPath } from 'node:url';
import { build, type InlineConfig, type Rolldown } from 'vite';
import type { Identity } from './identity.ts';

const source = (path: string) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** Gives each file by its name. */
async function bundle(options: Rolldown.RolldownOptions, config?: InlineConfig) {
  const { output } = (await build({
    ...config,
    configFile: false,
    logLevel: 'error',
    base: './',
    build: { target: 'es2022', write: false, assetsDir: '', modulePreload: false, rolldownOptions: options },
  })) as Rolldown.RolldownOutput;
  return Object.fromEntries(output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]));
}

/** functions.js: one classic script that needs no DOM, and leaves the engine in a global for the pane. */
export function functionsBundle() {
  return bundle({
    input: source('functions/main.ts'),
    preserveEntrySignatures: 'strict',
    // A host may serve a script without saying that it is UTF-8.
    output: { format: 'iife', name: 'woundbookEngine', entryFileNames: 'functions.js', charset: 'ascii' },
  });
}

/** taskpane.js and taskpane.css, and the scripts that the pane loads only when it needs them. */
export function paneBundle({ site, namespace }: Identity) {
  // A worker gets none of these plugins. It runs apart from the page, and so has an engine of its own.
  const borrowEngine = {
    name: 'borrow-engine',
    enforce: 'pre',
    resolveId: { filter: { id: /^@woundbook\/engine(?:\/sheet)?$/ }, handler: () => source('pane/engine.cjs') },
  } as const;
  return bundle(
    {
      input: [source('pane/main.tsx'), source('pane/main.css')],
      output: { entryFileNames: 'taskpane.js', assetFileNames: 'taskpane.css' },
    },
    { plugins: [borrowEngine], define: { BUILD: JSON.stringify({ site, namespace }) }, worker: { format: 'es' } },
  );
}
