import type { PendingChance, Roll } from '../../chance/chance.ts';
import type { Weapon } from '../../creature/creature.ts';
import type { DamageType } from '../../creature/damage-types.ts';
import type { Problem } from '../../input/problem.ts';
import { refuseCell } from '../../input/refusal.ts';
import { countDice, type DicePart } from '../common/hit.ts';
import type { Pools } from '../common/pools.ts';
import type { SaveRoll } from '../common/saves.ts';
import type { Moment } from '../effects/running.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import type { DetailWord, Details } from './details.ts';
import type { EventName } from './event-name.ts';

/** A term of an `Amount` such as `8 slashing + 4 fire`. */
export interface AmountPart {
  readonly amount: number;
  readonly type: DamageType | undefined;
}

/** A log row as an event sees it, for one of its targets. */
export interface Row {
  /** The sum of its parts. */
  readonly amount: number | undefined;
  /** Only if the amount was more than a plain number. */
  readonly parts: readonly AmountPart[] | undefined;
  readonly dice: readonly DicePart[] | undefined;
  /** The one written in `Dice`, or 0. */
  readonly multiplier: number;
  readonly source: string;
  readonly chance: PendingChance;
  /** Whose turn it is, between a `turn` row and the end of its round. */
  readonly moment: Moment;
  /** This target made a save for half. */
  halved: boolean;
  /** This target's entry in `Roll`, which is asked for if it is missing. `need` is the natural roll that would save. */
  saveRoll(roll: Roll, need: number | undefined): SaveRoll | undefined;
  /**
   * The attack of the creature that `Source` names. It brings a reminder if another of its attacks may be meant:
   * one that `differs`, or by default one with other dice or another multiplier.
   */
  weapon(differs?: (usual: Weapon, other: Weapon) => boolean): Weapon | undefined;
  /** Every attack that `Source` may mean, the usual one first. */
  attacksOfSource(): readonly Weapon[];
  /** False if no attack in the roster has a rider, which spares a hit the search for its `Source`. */
  readonly ridersInRoster: boolean;
  remind(text: string, detail?: Partial<Pick<Problem, 'code' | 'column' | 'suggestion'>>): void;
  /** Shows a problem though the row still applies. */
  flag(text: string, detail?: Pick<Problem, 'column'>): void;
}

/** What a row does to one target. It may refuse, in which case the ledger undoes whatever it had changed. */
export type ApplyRow<B = Body, P = Pools> = (pools: P, body: B, row: Row, trace?: Trace) => void;

/** What the manual and the workbook's lists say of an event. */
export interface EventInfo {
  readonly name: EventName;
  readonly summary: string;
  /** What `Amount` holds; absent if the event takes none. */
  readonly amount?: string;
  /** The words that `Details` may hold. */
  readonly details: readonly DetailWord[];
  /** What `Roll` holds; absent if the event rolls nothing. */
  readonly roll?: string;
  /** It applies to every creature, whatever the target. Such an event never refuses a creature. */
  readonly everyone?: boolean;
  /** Few nights see it, so a short list may leave it out. */
  readonly rare?: boolean;
}

export interface LogEvent<B = Body, P = Pools> extends EventInfo {
  readonly synonyms?: readonly string[];
  /** Details that may be typed as the event: `bed rest` for `rest` with `bed`. */
  readonly shorthands?: readonly EventName[];
  /** Words that may follow the amount: `3 nights`. */
  readonly units?: readonly string[];
  /** Its amount may be split into damage types, and its details may name them. */
  readonly typed?: boolean;
  /** Its amount is a time, read as rounds. */
  readonly timed?: boolean;
  /** Its details may hold a saving throw. */
  readonly saves?: boolean;
  /** Its details are a name, and no words. */
  readonly named?: boolean;
  /** Its amount may be negative. */
  readonly signed?: boolean;
  /** Each target takes a roll for each unit of the amount, not just one. */
  readonly rollsPerUnit?: boolean;
  /** Unless for a bad `Roll`, it never refuses once it has changed the pools, so they need no copy to go back to. */
  readonly checksFirst?: boolean;
  /** Called once for each different `Details`, so this is the place to check them. */
  read(details: Details): ApplyRow<B, P>;
}

export function amountOf(row: Row, what: string): number {
  return row.amount ?? refuseCell('amount', '', what);
}

/** The dice that a wound-healing or wound-dealing effect counts, or its caster level. */
export function diceOrCasterLevel(row: Row, { casterLevel }: Details): number {
  const dice = countDice(row.dice ?? []);
  if (dice && casterLevel)
    refuseCell(
      'details',
      `caster level ${casterLevel}`,
      'Dice for a rolled effect or a caster level for a per-level one',
      'beside Dice',
    );
  return (
    casterLevel ||
    dice ||
    refuseCell('dice', '', 'the dice of the effect, such as 6d6, or "caster level 12" in Details')
  );
}
