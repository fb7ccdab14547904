export { describeSpells, describeTraits, type KnownSpell, type KnownTrait } from '../api/glossary.ts';
export { keepAsItWas, type Correction, type Difference } from '../api/keep-as-it-was.ts';
export { nameApart } from '../api/names.ts';
export { readOwnSheet, type OwnCreature, type OwnKey, type OwnSheet } from '../api/own-sheet.ts';
export { seatSheets, type SeatSheet } from '../api/seat.ts';
export { weighProposal, type Proposal } from '../api/seat-proposal.ts';
export { ROSTER_COLUMNS, ROSTER_GROUPS, ROSTER_HEADERS, type RosterColumn, type RosterKey } from '../roster/columns.ts';
export type { Cell, Range, Value } from '../input/cell.ts';
export { toCell, type Column } from '../input/column.ts';
export type { Job } from '../input/job.ts';
export { LOG_COLUMNS, LOG_HEADERS, type LogKey } from '../ledger/log-columns.ts';
export { POOL_HEADERS } from '../rules/pool-values.ts';
export { LATER_SWITCHES } from '../rules/switches.ts';
export type {
  Arguments,
  Example,
  FunctionGroup,
  LongFunction,
  Parameter,
  QuickFunction,
  SheetCall,
  SheetFunction,
} from './declaration.ts';
export { SHEET_CALLS } from './functions/index.ts';
export { SHEET_FUNCTIONS } from './help/index.ts';
export { defaultRulings } from '../rules/catalogue/switch-rules.ts';
