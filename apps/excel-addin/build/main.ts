import { fileURLToPath } from 'node:url';
import { buildAddin } from './addin.ts';
import { readSite, release } from './identity.ts';

const site = readSite(process.env.WOUNDBOOK_URL || undefined);
await buildAddin(release(site), fileURLToPath(new URL('../dist/', import.meta.url)));
