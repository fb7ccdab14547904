import { fileURLToPath } from 'node:url';
import { readSite } from '@woundbook/workbook';
import { buildAddin } from './addin.ts';
import { release } from './identity.ts';

const site = readSite(process.env.WOUNDBOOK_URL || undefined);
await buildAddin(release(site), fileURLToPath(new URL('../dist/', import.meta.url)));
