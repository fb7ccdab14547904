import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import type { ServerOptions } from 'node:https';
import { join } from 'node:path';
import { release } from '../build/identity.ts';
import { manifest } from '../build/manifest.ts';
import { serveSecurely, type Served } from './serve.ts';

/** All that trying the add-in does to a computer. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  /** Holds the manifest that Excel is pointed at, and the record of what there is to undo. */
  readonly folder: string;
  say(text: string): void;
  confirm(question: string): Promise<boolean>;
  trustsLocalhost(): boolean;
  /** Gives the certificate. Unless it is trusted already, this first adds it to the trust store. */
  trustLocalhost(): Promise<ServerOptions>;
  distrustLocalhost(): Promise<void>;
  /** Registers the add-in, and opens a new workbook with it. */
  openInExcel(manifest: string): Promise<void>;
  unregister(manifest: string): Promise<void>;
}

/** On a Mac, Microsoft's tool unregisters every add-in whose file has this name, so it is not `manifest.xml`. */
const manifestFile = ({ folder }: Machine) => join(folder, 'woundbook.xml');
const trustRecord = ({ folder }: Machine) => join(folder, 'added-a-certificate');
const hasExcel = ({ platform }: Machine) => platform === 'win32' || platform === 'darwin';

/** A certificate for localhost that the machine trusts, or `undefined` if its owner will not have one. */
export async function trustLocalhost(machine: Machine): Promise<ServerOptions | undefined> {
  await mkdir(machine.folder, { recursive: true });
  if (!machine.trustsLocalhost()) {
    machine.say(
      "Excel loads add-ins over HTTPS only. Microsoft's office-addin-dev-certs can add a certificate authority for\n" +
        'localhost to your trust store, good for 30 days. It may ask for your password. `npm run excel:undo` removes it.',
    );
    if (!(await machine.confirm('Add it?'))) {
      machine.say('Nothing has been changed.');
      return undefined;
    }
    await writeFile(trustRecord(machine), '');
  }
  return machine.trustLocalhost();
}

function webSteps(machine: Machine, url: string): string {
  return [
    'For Excel on the web:',
    `  1. Open ${url} in your browser, and accept the certificate if it asks.`,
    '  2. Open a workbook at https://excel.cloud.microsoft/',
    '  3. Choose Home > Add-ins > More Settings > Upload My Add-in.',
    `  4. Pick ${manifestFile(machine)}`,
  ].join('\n');
}

/** Serves the built site, with the release add-in in it, and gets that into Excel. */
export async function sideload(machine: Machine, site: string, port: number): Promise<Served | undefined> {
  const tls = await trustLocalhost(machine);
  if (!tls) return undefined;
  const served = await serveSecurely(site, port, tls);
  await writeFile(manifestFile(machine), manifest(release(served.url)));
  const opened =
    'Excel is opening. Choose Home > Woundbook, and use Save As to keep the workbook, which is a temporary file.';
  machine.say(
    hasExcel(machine)
      ? await machine.openInExcel(manifestFile(machine)).then(
          () => opened,
          (thrown: Error) => `Excel could not be opened: ${thrown.message}\n${webSteps(machine, served.url)}`,
        )
      : webSteps(machine, served.url),
  );
  machine.say(
    `\nThe add-in works while this serves ${served.url}. Ctrl+C stops it, and \`npm run excel:undo\` removes it.`,
  );
  return served;
}

/** Takes back what `sideload` did, and no more: a certificate that was there before stays. */
export async function undoSideload(machine: Machine): Promise<void> {
  const [isRegistered, isTrusted] = [manifestFile(machine), trustRecord(machine)].map((file) => existsSync(file));
  if (isRegistered && hasExcel(machine)) await machine.unregister(manifestFile(machine));
  if (isTrusted) await machine.distrustLocalhost();
  await rm(machine.folder, { recursive: true, force: true });
  machine.say(
    isRegistered || isTrusted
      ? "Removed. Restart Excel; on the web, clear the browser's storage for Excel."
      : 'There is nothing to undo.',
  );
}
