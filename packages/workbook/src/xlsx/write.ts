import { Workbook } from '@cj-tech-master/excelts';
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import type { WholeCampaign } from '../book.ts';
import { FILE_PREFIX } from '../layout/plan.ts';
import { campaignSheets } from '../layout/sheets.ts';
import { startSheet } from '../layout/start.ts';
import { librarySheet } from '../library.ts';
import { nightSheet } from '../night.ts';
import { drawSheet } from './draw.ts';
import { checkSize } from './open.ts';

/** Sorting a log would change what happened. ExcelTS can only hide a table's filter, in a way that Excel rejects. */
function dropFilters(parts: Unzipped): void {
  for (const [name, part] of Object.entries(parts))
    if (name.startsWith('xl/tables/'))
      parts[name] = strToU8(strFromU8(part).replace(/<autoFilter[^>]*\/>|<autoFilter.*<\/autoFilter>/, ''));
}

/**
 * A campaign as an .xlsx file, with every formula's result cached so that it reads without the add-in. `site` is
 * where the manual is. The file names no add-in, since that would name one way of installing: the pane binds it.
 */
export async function writeCampaignFile(
  { book, nights, library }: WholeCampaign,
  { site }: { readonly site: string },
): Promise<Uint8Array<ArrayBuffer>> {
  const workbook = new Workbook();
  workbook.creator = workbook.lastModifiedBy = 'Woundbook';
  workbook.views = [{ x: 0, y: 0, width: 24_000, height: 15_000, firstSheet: 0, activeTab: 0, visibility: 'visible' }];
  const plans = [
    startSheet(book.rules, site),
    ...Object.values(campaignSheets(book, FILE_PREFIX)),
    ...(library.length > 0 ? [librarySheet(library)] : []),
    ...nights.map(nightSheet),
  ];
  for (const plan of plans) drawSheet(workbook, plan);
  const parts = unzipSync(new Uint8Array(await workbook.xlsx.writeBuffer({ zip: { level: 0 } })));
  // A file that could not be opened again is no way to keep a campaign.
  checkSize(Object.values(parts).reduce((sum, part) => sum + part.length, 0));
  dropFilters(parts);
  return zipSync(parts);
}
