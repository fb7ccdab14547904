import type { InputError } from '../input/refusal.ts';
import type { RuleId } from '../rules/catalogue/index.ts';
import type { Pools } from '../rules/common/pools.ts';
import type { Trace } from '../rules/trace.ts';
import type { Member } from './member.ts';
import type { Remark } from './row.ts';

/** Watches a replay, to explain it. */
export interface ReplayObserver {
  /** The row is for everyone, though only those whom it can change are watched. */
  timePasses(): void;
  /** Before the row acts on a target. */
  watch(member: Member, pools: Pools): Trace | undefined;
  /** After it has. */
  saw(member: Member, pools: Pools): void;
  /** False once it has seen as many of this row's targets as it will tell of. */
  wantsMore(): boolean;
  /** What the row did to the scene, which is no one creature's. */
  announce(rule: RuleId, sentence: string): void;
  /** Those of the row's sides who are away. */
  passedOver(members: readonly Member[]): void;
  applied(row: number, remarks: readonly Remark[]): void;
  /** After each row. It may refuse the whole log, if what it keeps has grown too large. */
  checkSize(): void;
  refused(row: number, error: InputError): void;
}
