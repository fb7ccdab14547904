import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { minify } from 'terser';

/** functions.js: one classic script that needs no DOM. */
export async function functionsBundle(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../src/functions/main.ts', import.meta.url))],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  const { code } = await minify(outputFiles[0]!.text, {
    module: true,
    ecma: 2020,
    // Moving a function into its one caller would make a closure at every call, in the hottest loops.
    compress: { passes: 2, reduce_funcs: false },
    // A host may serve a script without saying that it is UTF-8.
    format: { ascii_only: true },
  });
  return `(()=>{"use strict";${code}})();`;
}
