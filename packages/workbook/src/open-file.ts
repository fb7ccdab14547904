import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { convert, type Range } from '@woundbook/engine';
import { Declined } from './book.ts';
import { checkSize } from './file-limits.ts';
import { partsLike, readArchive, type Archive } from './xlsx/archive.ts';
import { readSheets } from './xlsx/open.ts';

/** The web's own rule: a byte order mark decides. Hero Lab's Latin-1 and Excel's plain CSV are both Windows-1252. */
function toText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}

/** The characters of a zipped Hero Lab portfolio as one document, or `undefined` for another zip. */
async function readPortfolio(archive: Archive): Promise<string | undefined> {
  const { parts, size } = partsLike(archive, /^statblocks_xml[/\\].+\.xml$/i);
  checkSize('text', size);
  const documents: string[] = [];
  for (const part of parts)
    documents.push(toText(new Uint8Array(await part.arrayBuffer())).replace(/^<\?xml[^>]*>/, ''));
  return documents.length > 0 ? `<document>${documents.join('')}</document>` : undefined;
}

/** The one sheet that holds creatures. A campaign's other sheets repeat its Roster. */
async function readWorkbook(bytes: Uint8Array): Promise<Range> {
  const sheets = await readSheets(bytes);
  const used = sheets.filter(({ rows }) => {
    const start = convert(rows.slice(0, 200));
    return start.ok && start.value.creatures.length > 0;
  });
  const sheet = used.length > 1 ? used.find(({ name }) => name === 'Roster') : (used[0] ?? sheets[0]);
  if (sheet) return sheet.rows;
  const names = used.map(({ name }) => `"${name}"`).join(', ');
  throw new Declined(
    `This workbook has creatures on more than one sheet: ${names}. Save the one that you want by itself.`,
  );
}

/**
 * What `convert` takes, from the bytes of a file of text, XML or CSV, a Hero Lab portfolio, or a workbook.
 * Throws {@link Declined}, with the cause, for a file that cannot be opened.
 */
export async function readSource(bytes: Uint8Array): Promise<string | Range> {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === 'PK\x03\x04') return (await readArchive(bytes, readPortfolio)) ?? readWorkbook(bytes);
  // An old .xls, or a workbook with a password, for which the workbook's reader has the right words.
  if (start === '\xd0\xcf\x11\xe0') return readWorkbook(bytes);
  checkSize('text', bytes.length);
  const text = toText(bytes);
  if (text.trim() === '') throw new Declined('This file is empty.');
  if (text.includes('\0') || start === '%PDF')
    throw new Declined('This file is not text, XML, CSV, a .por or an .xlsx. From a PDF, copy the text and paste it.');
  return text;
}

/** The same for a file that a user has picked. One that is too large is refused unread. */
export async function readSourceFile(file: Pick<Blob, 'size' | 'arrayBuffer'>): Promise<string | Range> {
  checkSize('source', file.size);
  return readSource(new Uint8Array(await file.arrayBuffer()));
}
