import { globSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build as buildStyles } from 'esbuild';
import { build, type BuildOptions, type Plugin } from 'rolldown';
import type { Identity } from './identity.ts';
import { borrowEngine } from './shared-engine.ts';

const PANE = fileURLToPath(new URL('../src/pane/', import.meta.url));
const TRACKER = fileURLToPath(new URL('.', import.meta.resolve('@woundbook/tracker')));

/** The pane links to the rules and shows none, so it carries their titles without their text. */
const ruleTitles: Plugin = {
  name: 'rule-titles',
  async load(id) {
    if (!id.endsWith('rule-titles.ts')) return null;
    const { RULE_TITLES } = (await import(pathToFileURL(id).href)) as { RULE_TITLES: unknown };
    return `export const RULE_TITLES = ${JSON.stringify(RULE_TITLES)};`;
  },
};

/** Rolldown keeps all that is needed at start in one script, where esbuild would cut it into twenty. */
async function scripts(options: BuildOptions): Promise<[string, string][]> {
  const { output } = await build({ ...options, write: false, output: { minify: true } });
  return output.flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file.code]] : []));
}

/** taskpane.js and taskpane.css, and the scripts that the pane loads only when it needs them. */
export async function paneBundle({ site, namespace }: Identity): Promise<Record<string, string>> {
  const pane = await scripts({
    input: { taskpane: join(PANE, 'main.tsx') },
    plugins: [borrowEngine, ruleTitles],
    transform: { target: 'es2022', define: { BUILD: JSON.stringify({ site, namespace }) } },
  });
  // The tracker starts a worker by its file's name. It runs apart from the page, and so has an engine of its own.
  const workers = await scripts({
    input: globSync('**/*-worker.ts', { cwd: TRACKER }).map((file) => join(TRACKER, file)),
    transform: { target: 'es2022' },
  });
  const styles = await buildStyles({ entryPoints: [join(PANE, 'main.css')], bundle: true, minify: true, write: false });
  return Object.fromEntries([...pane, ...workers, ['taskpane.css', styles.outputFiles[0]?.text ?? '']]);
}
