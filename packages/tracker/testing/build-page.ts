import { build } from 'esbuild';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const HTML = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Woundbook</title>
  <link rel="stylesheet" href="page.css" />
  <script type="module" src="page.js"></script>
</html>`;

/** Bundles the tracker into a folder as a home would, with its lazy views apart. */
export async function buildPage(outdir: string) {
  await build({
    entryPoints: ['page.ts', '../src/adventure/adventure-worker.ts'].map((file) => join(import.meta.dirname, file)),
    entryNames: '[name]',
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    loader: { '.woff2': 'file' },
  });
  await writeFile(join(outdir, 'index.html'), HTML);
}
