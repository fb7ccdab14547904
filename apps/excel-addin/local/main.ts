// `npm run excel`, and with --undo, `npm run excel:undo`.
import { fileURLToPath } from 'node:url';
import { DEFAULT_SITE } from '../build/identity.ts';
import { THIS_MACHINE } from './machine.ts';
import { sideload, undoSideload } from './sideload.ts';

const BUILT_SITE = fileURLToPath(new URL('../../site/dist/', import.meta.url));

try {
  if (process.argv.includes('--undo')) await undoSideload(THIS_MACHINE);
  else if (process.env.WOUNDBOOK_URL)
    throw new Error('WOUNDBOOK_URL builds for another address. Unset it, then try again.');
  else await sideload(THIS_MACHINE, BUILT_SITE, Number(new URL(DEFAULT_SITE).port));
} catch (thrown) {
  console.error(thrown instanceof Error ? thrown.message : thrown);
  process.exitCode = 1;
}
