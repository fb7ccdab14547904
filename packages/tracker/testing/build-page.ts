import { build } from 'vite';

/** Bundles the tracker's page into a folder as a home would, with its lazy views apart. */
export async function buildPage(outDir: string) {
  await build({
    configFile: false,
    logLevel: 'error',
    root: import.meta.dirname,
    base: './',
    worker: { format: 'es' },
    build: { outDir, emptyOutDir: false },
  });
}
