import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** functions.js: one classic script that needs no DOM. */
export async function functionsBundle(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../src/functions/main.ts', import.meta.url))],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    write: false,
  });
  return outputFiles[0]!.text;
}
