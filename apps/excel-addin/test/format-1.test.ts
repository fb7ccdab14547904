import { readFileSync } from 'node:fs';
import { Workbook } from '@cj-tech-master/excelts';
import { cellsIn } from '@woundbook/testing/recalculate';
import { expect, test } from 'vitest';
import { Spreadsheet } from '../testing/pane.ts';

// Never regenerate these files. They stand for every campaign that has been saved in format 1.
test.each(['wv', 'war'])(
  'a %s campaign saved in format 1 still gives the pools that it was saved with',
  async (rules) => {
    const file = readFileSync(new URL(import.meta.resolve(`@woundbook/workbook/fixtures/format-1-${rules}.xlsx`)));
    const saved = (await new Workbook().xlsx.load(file)).getWorksheet('Status')!;
    const [header = [], ...rows] = Array.from({ length: 8 }, (_, at) =>
      cellsIn(saved, `C${at + 1}:O${at + 1}`).map((cell) => cell.result ?? cell.value ?? ''),
    );
    // Reminders are advice, and may be reworded.
    const kept = header.flatMap((name, at) => (name === '' || name === 'Reminders' ? [] : [[name, at] as const]));
    const now = Object.values((await Spreadsheet.open(file)).status());

    expect(now).toMatchObject(rows.map((row) => Object.fromEntries(kept.map(([name, at]) => [name, row[at]]))));
  },
);
