import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RuleSetId } from '@woundbook/engine';
import { RULE_SLUGS } from '@woundbook/ui/addresses';
import { byRuleSet, newBook, RULE_SET_LIST, SAMPLES } from '@woundbook/workbook';
import { writeCampaignFile } from '@woundbook/workbook/xlsx';
import { bundles } from './bundles.ts';
import type { Identity } from './identity.ts';
import { ICON_SIZES, iconFile, manifest } from './manifest.ts';
import { functionsMetadata } from './metadata.ts';

export const WORKBOOK_FILES = byRuleSet((rules) => `${RULE_SLUGS[rules]}.xlsx`);

const source = (path: string) => readFile(new URL(`../${path}`, import.meta.url));

function sampleFile(rules: RuleSetId, identity: Identity): Promise<Uint8Array> {
  return writeCampaignFile({ book: newBook(rules, SAMPLES[rules]), nights: [], library: [] }, identity);
}

/** Writes every file of one installation. Nothing is written unless all of it builds. */
export async function buildAddin(identity: Identity, folder: string): Promise<void> {
  const files: Record<string, string | Uint8Array> = {
    ...(await bundles(identity)),
    'functions.json': JSON.stringify(functionsMetadata(identity.site)),
    'manifest.xml': manifest(identity),
    'taskpane.html': await source('src/pane/taskpane.html'),
  };
  for (const { id } of RULE_SET_LIST) files[WORKBOOK_FILES[id]] = await sampleFile(id, identity);
  for (const icon of ICON_SIZES.map(iconFile)) files[icon] = await source(`assets/${icon}`);
  // Scripts are named for their contents, so the last build's would pile up.
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const [name, contents] of Object.entries(files)) await writeFile(join(folder, name), contents);
}
