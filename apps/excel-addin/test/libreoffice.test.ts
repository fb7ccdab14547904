// ExcelTS writes the workbooks, checks them and plays Excel, so its faults could cancel out. This is a second opinion.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Workbook } from '@cj-tech-master/excelts';
import type { RuleSetId } from '@woundbook/engine';
import { cellsIn } from '@woundbook/testing/recalculate';
import { newBook, SAMPLES, trimmed } from '@woundbook/workbook';
import { readCampaignFile } from '@woundbook/workbook/xlsx';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WORKBOOK_FILES } from '../build/addin.ts';
import { DIST } from '../testing/bundle.ts';

const folder = mkdtempSync(join(tmpdir(), 'woundbook-'));
afterAll(() => rmSync(folder, { recursive: true }));

beforeAll(async () => {
  const files = Object.values(WORKBOOK_FILES).map((file) => join(DIST, file));
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
  await promisify(execFile)('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', folder, ...files]);
}, 180_000);

describe.each(Object.entries(WORKBOOK_FILES) as [RuleSetId, string][])(
  'the %s workbook, saved by LibreOffice',
  (rules, file) => {
    const saved = () => readFileSync(join(folder, file));

    test('opens as the same campaign, with nothing of it taken for a sheet of the GM’s', async () => {
      const { book, shown, otherSheets } = await readCampaignFile(saved());
      const sample = newBook(rules, SAMPLES[rules]);
      expect({ ...book, roster: trimmed(book.roster), log: trimmed(book.log) }).toEqual(sample);
      expect(shown).toEqual((await readCampaignFile(readFileSync(join(DIST, file)))).shown);
      expect(otherSheets).toEqual([]);
    });

    test('was recalculated without the add-in, and so points to Snapshot', async () => {
      const status = (await new Workbook().xlsx.load(saved())).getWorksheet('Status')!;
      expect(cellsIn(status, 'A1:B1').map((cell) => cell.result)).toEqual([
        'No add-in here.',
        'Read the Snapshot tab.',
      ]);
      expect(status.getCell('C1').formula).toMatch(/^_xldudf_WOUNDS_TRACK\(WoundbookRoster\[/i);
    });
  },
);
