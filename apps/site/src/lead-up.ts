import { existsSync, globSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

const REDIRECT = '<!doctype html><meta http-equiv="refresh" content="0;url=../"><title>Woundbook</title>';

/** A reader may cut the end off an address. A folder of pages with no index of its own leads to the one above. */
export const leadUp: AstroIntegration = {
  name: 'lead-up',
  hooks: {
    'astro:build:done': ({ dir }) => {
      const site = fileURLToPath(dir);
      for (const page of globSync('*/**/index.html', { cwd: site })) {
        const above = join(site, dirname(dirname(page)), 'index.html');
        if (!existsSync(above)) writeFileSync(above, REDIRECT);
      }
    },
  },
};
