import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { fileURLToPath } from 'node:url';
import * as certificates from 'office-addin-dev-certs';
import { sideloadAddIn, unregisterAddIn } from 'office-addin-dev-settings';
import type { Machine } from './sideload.ts';

/** With nobody at the keyboard, the answer is no. */
async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(`${question} [y/N] `);
  terminal.close();
  return /^y(?:es)?$/i.test(answer.trim());
}

/** The real computer, through Microsoft's tools. No test imports this. */
export const THIS_MACHINE: Machine = {
  platform: process.platform,
  folder: fileURLToPath(new URL('../.local/', import.meta.url)),
  macManifests: join(homedir(), 'Library/Containers/com.microsoft.Excel/Data/Documents/wef'),
  say: console.log,
  confirm,
  trustsLocalhost: () => certificates.verifyCertificates(),
  trustLocalhost: () => certificates.getHttpsServerOptions(),
  async distrustLocalhost() {
    await certificates.uninstallCaCertificate();
    certificates.deleteCertificateFiles();
  },
  openInExcel: (manifest) => sideloadAddIn(manifest),
  unregister: unregisterAddIn,
};
