import { campaignCall, NAMES } from '@woundbook/workbook';
import { namedRanges } from './cells.ts';

/** The cells that Status, the history and Snapshot start in. */
export function loadAnchors(context: Excel.RequestContext) {
  return namedRanges(context, [NAMES.status, NAMES.history, NAMES.snapshot], ['address', 'formulas', 'values']);
}

export function formulaOf(cell: Excel.Range): string {
  return String(cell.formulas[0]?.[0] ?? '');
}

export function calls(cell: Excel.Range, id: string): boolean {
  return new RegExp(`^=@?[\\w.]*${id}\\(`, 'i').test(formulaOf(cell));
}

export function writeCall(cell: Excel.Range, prefix: string, id: string): void {
  cell.formulas = [[`=${campaignCall(prefix, id)}`]];
}
