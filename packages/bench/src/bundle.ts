import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { SHEET_FUNCTIONS, type Arguments } from '@woundbook/engine/sheet';
const bound = new Map<string, (...args: unknown[]) => unknown>();
Object.assign(globalThis, {
  CustomFunctions: {
    associate: (id: string, run: () => unknown) => bound.set(id, run),
    Error: class extends Error {
      constructor(_: string, message: string) {
        super(message);
      }
    },
    ErrorCode: {},
  },
});
runInThisContext(readFileSync(new URL(import.meta.resolve('@woundbook/excel-addin/dist/functions.js')), 'utf8'));
export function callBundle(id: string, args: Arguments): unknown {
  return bound.get(id)!(...SHEET_FUNCTIONS.find((it) => it.id === id)!.params.map((_, at) => args[at] ?? null), {});
}
