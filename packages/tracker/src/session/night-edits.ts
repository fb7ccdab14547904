import { Declined, fingerprint, inUse, nextNightNumber, nightOf, type Book, type Night } from '@woundbook/workbook';
import { endOf, spliced, splicesBetween, type CampaignStore, type Splice } from '../store/index.ts';
import { bookCheck, type Step } from './history.ts';

/** By its filled cells as text, which is all that a sheet is sure to give back. */
function nightCheck({ log, status, roster, rulings }: Night): string {
  return fingerprint([log, status, roster, rulings].flatMap((table) => table.flat().filter((it) => inUse([it]))));
}

/** The night to keep as some splices start a new log, and the step that opens it again. */
export async function closing(store: CampaignStore, book: Book, splices: readonly Splice[]) {
  const night = nightOf(book, nextNightNumber(await store.listNights()));
  const after = spliced(book, splices);
  const step: Step = {
    splices: [],
    end: endOf(after.log),
    check: bookCheck(after),
    label: `${night.title}.`,
    night: { title: night.title, check: nightCheck(night) },
  };
  return { night, step };
}

/** The splices that put back a closed night's roster and log. */
export async function reopening(store: CampaignStore, book: Book, { title, check }: NonNullable<Step['night']>) {
  const night = await store.readNight(title);
  if (nightCheck(night) !== check) throw new Declined('The closed night has been edited since, so it stays closed.');
  return (['roster', 'log'] as const).flatMap((table) => {
    const rows = night[table].map((row) => (book[table][0] ?? []).map((_, at) => row[at] ?? ''));
    return splicesBetween(table, book[table], rows);
  });
}
