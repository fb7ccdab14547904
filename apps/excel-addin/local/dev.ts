import { watch } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSite } from '../build/identity.ts';
import { serveAddin } from './dev-server.ts';
import { THIS_MACHINE } from './machine.ts';
import { trustLocalhost } from './sideload.ts';

const PORT = 3000;
const path = (relative: string) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const folder = path('.dev');

const dev = await serveAddin(
  readSite(process.env.WOUNDBOOK_URL || undefined),
  folder,
  PORT,
  (await trustLocalhost(THIS_MACHINE)) ?? process.exit(),
);
console.log(
  `Serving Woundbook Dev at ${dev.url}\nSideload ${join(folder, 'manifest.xml')}, then try =DEV.DICE_MEAN("2d6").`,
);

let pending: NodeJS.Timeout | undefined;
watch(path('src'), { recursive: true }, () => {
  clearTimeout(pending);
  pending = setTimeout(
    () => void dev.rebuild().then(() => console.log('Rebuilt. Reload the pane.'), console.error),
    100,
  );
});
