import { existsSync } from 'node:fs';
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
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
  /** Where Excel for Mac looks for manifests. */
  readonly macManifests: string;
  say(text: string): void;
  confirm(question: string): Promise<boolean>;
  trustsLocalhost(): boolean;
  /** Gives the certificate. Unless it is trusted already, this first adds it to the trust store. */
  trustLocalhost(): Promise<ServerOptions>;
  distrustLocalhost(): Promise<void>;
  /** On Windows, registers the add-in, and opens a new workbook with it. */
  openInExcel(manifest: string): Promise<void>;
  unregister(manifest: string): Promise<void>;
}

const manifestFile = ({ folder }: Machine) => join(folder, 'woundbook.xml');
const trustRecord = ({ folder }: Machine) => join(folder, 'added-a-certificate');
/** Named as Microsoft's tool names it, so that one which that tool left is replaced. */
const macCopy = ({ macManifests }: Machine) => join(macManifests, `${release('').id}.woundbook.xml`);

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

/** Gives what to do next. */
async function register(machine: Machine): Promise<string | undefined> {
  if (machine.platform === 'win32') {
    await machine.openInExcel(manifestFile(machine));
    return 'Excel is opening. Choose Home > Woundbook, and use Save As to keep the workbook, which is a temporary file.';
  }
  if (machine.platform !== 'darwin') return undefined;
  // Microsoft's tool makes a hard link, which cannot cross volumes or take the place of an earlier one.
  await mkdir(machine.macManifests, { recursive: true });
  await rm(macCopy(machine), { force: true });
  await copyFile(manifestFile(machine), macCopy(machine));
  return 'Restart Excel, open a workbook, and choose Home > Add-ins > Woundbook.';
}

/** Serves the built site, with the release add-in in it, and gets that into Excel. */
export async function sideload(machine: Machine, site: string, port: number): Promise<Served | undefined> {
  const tls = await trustLocalhost(machine);
  if (!tls) return undefined;
  const served = await serveSecurely(site, port, tls);
  await writeFile(manifestFile(machine), manifest(release(served.url)));
  const web = webSteps(machine, served.url);
  machine.say(
    (await register(machine).catch((thrown: Error) => `Excel could not be opened: ${thrown.message}\n${web}`)) ?? web,
  );
  machine.say(
    `\nThe add-in works while this serves ${served.url}. Ctrl+C stops it, and \`npm run excel:undo\` removes it.`,
  );
  return served;
}

/** Takes back what `sideload` did, and no more: a certificate that was there before stays. */
export async function undoSideload(machine: Machine): Promise<void> {
  const [isRegistered, isTrusted] = [manifestFile(machine), trustRecord(machine)].map((file) => existsSync(file));
  const isCopied = machine.platform === 'darwin' && existsSync(macCopy(machine));
  if (isRegistered && machine.platform === 'win32') await machine.unregister(manifestFile(machine));
  if (isCopied) await rm(macCopy(machine));
  if (isTrusted) await machine.distrustLocalhost();
  await rm(machine.folder, { recursive: true, force: true });
  machine.say(
    isRegistered || isCopied || isTrusted
      ? "Removed. Restart Excel; on the web, clear the browser's storage for Excel."
      : 'There is nothing to undo.',
  );
}
