import { Declined, type WholeCampaign } from '@woundbook/workbook';
import { download } from '../download.ts';
import { completed } from './columns.ts';
import { readJson, writeJson } from './json.ts';

const MOST_MEGABYTES = 60;

export type FileKind = 'xlsx' | 'json';

const TYPES: Readonly<Record<FileKind, string>> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  json: 'application/json',
};

export async function readFile(file: File): Promise<WholeCampaign & { otherSheets: readonly string[] }> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Declined(`This file is too large. Woundbook opens up to ${MOST_MEGABYTES} MB.`);
  if (/\.json$/i.test(file.name))
    return { ...(await readJson(await file.text())), nights: [], library: [], otherSheets: [] };
  const { readCampaignFile } = await import('@woundbook/workbook/xlsx');
  const whole = await readCampaignFile(new Uint8Array(await file.arrayBuffer()));
  return { ...whole, book: completed(whole.book) };
}

/** Hands the campaign to the browser as a download, so that no earlier file is written over. Gives the file's name. */
export async function saveFile(name: string, whole: WholeCampaign, kind: FileKind, site: string): Promise<string> {
  const contents =
    kind === 'json'
      ? writeJson(whole)
      : new Uint8Array(await (await import('@woundbook/workbook/xlsx')).writeCampaignFile(whole, { site }));
  // Swedish writes a date from the year down, so that the files sort.
  const file = `${name} ${new Date().toLocaleDateString('sv')}.${kind}`;
  download(file, contents, TYPES[kind]);
  return file;
}
