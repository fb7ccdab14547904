import type { LogEntry } from '@woundbook/engine';
import { Session } from '@woundbook/tracker';
import { appended, type CampaignStore } from '@woundbook/tracker/store';
import { logRows } from '@woundbook/workbook';
import { expect, onTestFinished } from 'vitest';
import { OfficeStore } from '../src/office/store.ts';
import { Host } from '../testing/office/host.ts';
import type { Step } from '../testing/office/protocol.ts';
import type { Spreadsheet } from '../testing/pane.ts';

/** A store on a workbook in the stand-in. Any misuse of Office.js fails the test. */
export function inExcel(book: Spreadsheet, keepsUndo = true) {
  const host = Object.assign(new Host(book), { keepsUndo });
  onTestFinished(() => expect(host.misuses).toEqual([]));
  const run = host.connect();
  return { book, host, run, store: new OfficeStore(run, { keepsUndo }) };
}

/** The tracker's session as the pane would start it. */
export async function sessionOn(store: CampaignStore): Promise<Session> {
  const session = new Session(store, '');
  await session.refresh();
  return session;
}

export function isWrite(step: Step): boolean {
  return 'set' in step || ('call' in step && ['add', 'delete', 'insert', 'resize'].includes(step.call));
}

/** The writes that change what a workbook holds, and not just how it looks. */
export function changesContents(step: Step): boolean {
  return 'set' in step ? ['values', 'formulas', 'formula', 'name'].includes(step.set) : isWrite(step);
}

export async function log(store: CampaignStore, ...entries: LogEntry[]): Promise<void> {
  const { book } = await store.read();
  await store.write({
    expected: book,
    splices: [appended(book, 'log', logRows(book.log[0] ?? [], entries))],
    note: '',
  });
}
