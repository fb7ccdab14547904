export { ROSTER_HEADERS, type RosterKey } from '../creature/roster-columns.ts';
export type { Cell, Range, Value } from '../input/cell.ts';
export type { Job } from '../input/job.ts';
export { LOG_HEADERS, type LogKey } from '../ledger/log-columns.ts';
export { POOL_HEADERS } from '../ledger/status.ts';
export type {
  Arguments,
  Example,
  FunctionGroup,
  LongFunction,
  Parameter,
  QuickFunction,
  SheetFunction,
} from './declaration.ts';
export { SHEET_FUNCTIONS } from './functions/index.ts';
