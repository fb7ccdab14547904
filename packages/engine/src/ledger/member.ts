import type { Temporary } from '../rules/common/temporary.ts';
import type { Body } from '../rules/rule-set.ts';
import type { Remarks } from './remarks.ts';

/** A creature that the log can act on. */
export interface Member {
  readonly name: string;
  /** In the roster, from 0. */
  readonly place: number;
  readonly body: Body;
  pools: Temporary;
  /** It is among the unsettled. */
  listed: boolean;
  readonly problems: Remarks;
  readonly reminders: Remarks;
}
