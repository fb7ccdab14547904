import { Workbook } from '@cj-tech-master/excelts';
import { unzip, zip } from '@cj-tech-master/excelts/archive';
import type { WholeCampaign } from '../book.ts';
import { checkSize, checkSpan } from '../file-limits.ts';
import { extent, FILE_PREFIX, type SheetPlan } from '../layout/plan.ts';
import { campaignSheets } from '../layout/sheets.ts';
import { startSheet } from '../layout/start.ts';
import { librarySheet } from '../library.ts';
import { nightSheet } from '../night.ts';
import { drawSheet } from './draw.ts';
import { sharedStrings, withPlainRows } from './plain-rows.ts';

const STRINGS_PART = 'xl/sharedStrings.xml';

/** Characters that become bytes at a time. */
const PIECE = 100_000;

/**
 * Stretches a table over its rows, and drops its filter, since sorting a log would change what happened. ExcelTS can
 * only hide a filter, in a way that Excel rejects.
 */
function fullTable(part: string, { rows }: SheetPlan): string {
  return part.replace(/(?<= ref=")[^"]*/, extent(rows)).replace(/<autoFilter[^>]*\/>|<autoFilter.*<\/autoFilter>/, '');
}

/** Zips parts in their order. Text becomes bytes as it comes, which take less room. */
async function pack(parts: ReadonlyMap<string, Iterable<string>>): Promise<Uint8Array<ArrayBuffer>> {
  const [archive, encoder] = [zip({ noSort: true }), new TextEncoder()];
  let size = 0;
  const encoded = (text: string) => {
    const bytes = encoder.encode(text);
    // A file that could not be opened again is no way to keep a campaign.
    checkSize('workbook', (size += bytes.length));
    return bytes;
  };
  function* pieces(texts: Iterable<string>) {
    let piece = '';
    for (const text of texts) {
      if ((piece += text).length < PIECE) continue;
      yield encoded(piece);
      piece = '';
    }
    yield encoded(piece);
  }
  for (const [path, texts] of parts) archive.add(path, await new Blob([...pieces(texts)]).arrayBuffer());
  return new Uint8Array(await archive.bytes());
}

/**
 * A campaign as an .xlsx file, with every formula's result cached so that it reads without the add-in. `site` is
 * where the manual is. The file names no add-in, since that would name one way of installing: the pane binds it.
 */
export async function writeCampaignFile(
  { book, nights, library, shown }: WholeCampaign,
  { site }: { readonly site: string },
): Promise<Uint8Array<ArrayBuffer>> {
  const workbook = new Workbook();
  workbook.creator = workbook.lastModifiedBy = 'Woundbook';
  workbook.views = [{ x: 0, y: 0, width: 24_000, height: 15_000, firstSheet: 0, activeTab: 0, visibility: 'visible' }];
  const plans = [
    startSheet(book.rules, site),
    ...Object.values(campaignSheets(book, FILE_PREFIX, shown)),
    ...(library.length > 0 ? [librarySheet(library)] : []),
    ...nights.map(nightSheet),
  ];
  const grids = plans.map((plan) => drawSheet(workbook, plan));
  const parts = new Map<string, Iterable<string>>();
  const frame = await workbook.xlsx.writeBuffer({ zip: { level: 0 } });
  for await (const entry of unzip(frame).entries()) parts.set(entry.path, [await entry.text()]);
  const drawn = (path: string) => [...parts.get(path)!].join('');
  const strings = sharedStrings(drawn(STRINGS_PART));
  grids.forEach((grid, at) => {
    const path = `xl/worksheets/sheet${at + 1}.xml`;
    checkSpan(plans[at]!.title, grid.height, grid.width);
    parts.set(path, withPlainRows(drawn(path), grid, strings.placeOf));
  });
  for (const [at, plan] of plans.filter(({ table }) => table).entries()) {
    const path = `xl/tables/table${at + 1}.xml`;
    parts.set(path, [fullTable(drawn(path), plan)]);
  }
  // The strings go last, when the sheets have added theirs.
  parts.delete(STRINGS_PART);
  return pack(parts.set(STRINGS_PART, strings.xml()));
}
