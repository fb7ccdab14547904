import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Identity } from './identity.ts';

/** taskpane.js and taskpane.css. */
export async function paneBundle({ site, namespace }: Identity): Promise<Record<string, string>> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL('../src/pane/', import.meta.url)),
    entryPoints: ['main.tsx', 'styles/main.css'].map((file) => ({ in: file, out: 'taskpane' })),
    define: { BUILD: JSON.stringify({ site, namespace }) },
    outdir: '.',
    bundle: true,
    target: 'es2022',
    minify: true,
    write: false,
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}
