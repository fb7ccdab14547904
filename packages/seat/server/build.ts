import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { SEAT_PAGE } from './local.ts';

await build({
  configFile: false,
  logLevel: 'error',
  root: join(import.meta.dirname, '../src'),
  base: './',
  build: { outDir: SEAT_PAGE, emptyOutDir: true, assetsDir: '', modulePreload: false },
});
for (const file of readdirSync(SEAT_PAGE).map((name) => join(SEAT_PAGE, name)))
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
