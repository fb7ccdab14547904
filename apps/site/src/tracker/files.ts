import { Declined, FILE_LIMITS, type WholeCampaign } from '@woundbook/workbook';
import { download } from '../download.ts';
import { completed } from './columns.ts';
import { readJson, writeJson } from './json.ts';
import type { Cover } from './storage/database.ts';

export type FileKind = 'xlsx' | 'json';

const TYPES: Readonly<Record<FileKind, string>> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  json: 'application/json',
};

/** Keeps a saved workbook from passing for a later version of the GM's own. */
const COPY = ' (browser copy)';

/** A file's name without what saving or downloading added to it. */
export function campaignName(file: string): string {
  return file.replace(/( \d{4}-\d\d-\d\d)?( ?\(\d+\))?\.\w+$/, '').replace(COPY, '') || 'My campaign';
}

/** Any workbook may have formulas and formatting of the GM's own, which JSON cannot. */
export function sourceOf({ name: file }: File, otherSheets: readonly string[]): Cover['source'] {
  return /\.json$/i.test(file) ? undefined : { file, otherSheets };
}

export async function readFile(file: File): Promise<WholeCampaign & { otherSheets: readonly string[] }> {
  if (file.size > FILE_LIMITS.workbook)
    throw new Declined(`This file is too large. Woundbook opens up to ${FILE_LIMITS.workbook / 1e6} MB.`);
  if (/\.json$/i.test(file.name))
    return {
      ...(await readJson(await file.text())),
      nights: [],
      library: [],
      otherSheets: [],
    };
  if (/\.(?:por|stock|txt|md|csv|tsv|xml|html?)$/i.test(file.name))
    throw new Declined('It holds no campaign. For its stat blocks, start a campaign and bring it in under Library.');
  const { readCampaignFile } = await import('@woundbook/workbook/xlsx');
  const whole = await readCampaignFile(new Uint8Array(await file.arrayBuffer()));
  return { ...whole, book: completed(whole.book) };
}

/** Hands the campaign to the browser as a download, so that no earlier file is written over. Gives the file's name. */
export async function saveFile(
  { name, source }: Cover,
  whole: WholeCampaign,
  kind: FileKind,
  site: string,
): Promise<string> {
  const contents =
    kind === 'json'
      ? writeJson(whole)
      : new Uint8Array(await (await import('@woundbook/workbook/xlsx')).writeCampaignFile(whole, { site }));
  // Swedish writes a date from the year down, so that the files sort.
  const file = `${name}${source && kind === 'xlsx' ? COPY : ''} ${new Date().toLocaleDateString('sv')}.${kind}`;
  download(file, contents, TYPES[kind]);
  return file;
}
