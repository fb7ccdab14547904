import { hash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build, type InlineConfig, type Rolldown } from 'vite';
import type { Identity } from './identity.ts';

const source = (path: string) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** How the name of the pane's first script begins. */
const FIRST = 'pane-start-';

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
function functionsBundle() {
  return bundle({
    input: source('functions/main.ts'),
    preserveEntrySignatures: 'strict',
    // A host may serve a script without saying that it is UTF-8.
    output: { format: 'iife', name: 'woundbookEngine', entryFileNames: 'functions.js', charset: 'ascii' },
  });
}

/** A worker's script is fetched each time that one starts, so it would not outlast a deploy. Inline, it does. */
const WORKER = /new Worker\(new URL\('([^']+)', import\.meta\.url\), \{ type: 'module' \}\)/;
const inlineWorkers = {
  name: 'inline-workers',
  enforce: 'pre',
  transform: {
    filter: { id: { exclude: /node_modules/ }, code: WORKER },
    handler: (code: string) =>
      `import Inline from '${WORKER.exec(code)![1]}?worker&inline';${code.replace(WORKER, 'new Inline()')}`,
  },
} as const;

/** taskpane.css, and the pane's scripts, which are named for their contents. */
function paneBundle({ site, namespace }: Identity) {
  // A worker gets none of these plugins. It runs apart from the page, and so has an engine of its own.
  const borrowEngine = {
    name: 'borrow-engine',
    enforce: 'pre',
    resolveId: { filter: { id: /^@woundbook\/engine(?:\/sheet)?$/ }, handler: () => source('pane/engine.cjs') },
  } as const;
  return bundle(
    {
      input: [source('pane/main.tsx'), source('pane/main.css')],
      output: { entryFileNames: `${FIRST}[hash].js`, assetFileNames: 'taskpane.css' },
    },
    {
      plugins: [borrowEngine, inlineWorkers],
      define: { BUILD: JSON.stringify({ site, namespace }) },
      worker: { format: 'es' },
    },
  );
}

/** Every script and style of the page. taskpane.js checks that they are all from this build, and starts the pane. */
export async function bundles(identity: Identity) {
  const functions = String((await functionsBundle())['functions.js']);
  const pane = await paneBundle(identity);
  const scripts = Object.keys(pane).filter((name) => name.endsWith('.js'));
  const first = scripts.find((name) => name.startsWith(FIRST));
  const stamp = hash('sha256', functions).slice(0, 12);
  const start = await bundle(
    { input: source('pane/start.ts'), output: { entryFileNames: 'taskpane.js' } },
    { define: { SCRIPTS: JSON.stringify({ stamp, first, later: scripts.filter((name) => name !== first) }) } },
  );
  return { ...pane, ...start, 'functions.js': `${functions}\nglobalThis.woundbookStamp="${stamp}";` };
}
