import type { Arguments } from '@woundbook/engine/sheet';
import { loadBundle } from '@woundbook/excel-addin/testing/bundle';

const { call } = loadBundle();

/** Calls a function of the built functions.js, as Excel would. */
export function callBundle(id: string, args: Arguments): unknown {
  return call(id, ...args);
}
