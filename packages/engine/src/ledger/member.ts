import type { Problem } from '../input/problem.ts';
import type { Pools } from '../rules/common/pools.ts';
import type { Body } from '../rules/rule-set.ts';
import { NO_REMARKS, type Remarks } from './remarks.ts';
import type { RosterLine } from './roster-lines.ts';
import type { Sided } from './sides.ts';

/** All that a log changes of a creature. Only the pools are changed in place. */
export interface MemberState {
  pools: Pools;
  /** Its latest `join` or `leave`. */
  moved: 'join' | 'leave' | undefined;
  /** The first row for `all` or for its side, whether or not it was there to be reached. */
  firstGroupRow: number | undefined;
  /** A row has acted on its pools. */
  logged: boolean;
  /** The fight's clock when it last paid for a turn. */
  paidAt: number | undefined;
  /** A `hide` row keeps it from the players. */
  hidden: boolean;
  /** By an effect's key, whether a row has shown it to the players or hidden it. */
  shown: ReadonlyMap<string, boolean>;
  problems: Remarks;
  reminders: Remarks;
  /** The first of its rows that still lacks a roll. */
  waiting: Problem | undefined;
}

/** A creature that the log can act on. */
export interface Member extends MemberState {
  readonly name: string;
  /** The name before `Count` numbered it. */
  readonly group: string;
  /** Its row in the roster, which copies share. */
  readonly row: number;
  /** Among the creatures, from 0. */
  readonly place: number;
  /** Never blank, and spelt alike for all who are on it. */
  readonly side: string;
  /** Likewise spelt alike; blank for the party. */
  readonly encounter: string;
  readonly inParty: boolean;
  readonly body: Body;
  /** It is among the unsettled. */
  listed: boolean;
  /** How much of the passing time its pools show. */
  roundsSeen: number;
}

const NOTHING_SHOWN: MemberState['shown'] = new Map();

export function newMember(
  { name, group, row }: RosterLine,
  place: number,
  body: Body,
  { side, encounter, inParty }: Sided,
): Member {
  return {
    body,
    pools: body.rules.pools(body),
    listed: false,
    roundsSeen: 0,
    name,
    group,
    row,
    place,
    side,
    encounter,
    inParty,
    moved: undefined,
    firstGroupRow: undefined,
    logged: false,
    paidAt: undefined,
    hidden: false,
    shown: NOTHING_SHOWN,
    problems: NO_REMARKS,
    reminders: NO_REMARKS,
    waiting: undefined,
  };
}

export function copyState(body: Body, state: MemberState): MemberState {
  const { pools, moved, firstGroupRow, logged, paidAt, hidden, shown, problems, reminders, waiting } = state;
  return {
    pools: body.rules.pools(body, pools),
    moved,
    firstGroupRow,
    logged,
    paidAt,
    hidden,
    shown,
    problems,
    reminders,
    waiting,
  };
}
