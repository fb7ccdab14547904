import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { minify } from 'terser';
import { lendingTo } from './shared-engine.ts';

/** functions.js: one classic script that needs no DOM. It also lends its engine to the `pane`'s scripts. */
export async function functionsBundle(pane: readonly string[]): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `import './main.ts';\n${lendingTo(pane)}`,
      resolveDir: fileURLToPath(new URL('../src/functions/', import.meta.url)),
    },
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
