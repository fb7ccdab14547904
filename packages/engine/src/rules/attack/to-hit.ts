import type { Chance } from '../../chance/chance.ts';
import type { Creature } from '../../creature/creature.ts';
import { D20 } from '../../dice/index.ts';
import { refuse } from '../../input/refusal.ts';
import { COMMON } from '../common/wording.ts';
import {
  fatiguePenalty,
  FLAT_FOOTED,
  HELPLESS,
  OFF_GUARD,
  STUNNED,
  UNCONSCIOUS,
  type Conditions,
} from '../conditions.ts';
import type { Trace } from '../trace.ts';

export const MISS = 0;
export const HIT = 1;
/** A threat that was not confirmed. */
export const THREAT = 2;
export const CRITICAL = 3;
export type Outcome = typeof MISS | typeof HIT | typeof THREAT | typeof CRITICAL;

const STUNNED_AC = 2;
/** Dex 0. */
const HELPLESS_AC = 5;
const HELPLESS_MELEE_AC = 4;

/** The AC that the roster gives against this kind of attack. */
export function printedArmorClass(creature: Creature, touch: boolean): number {
  const ac = touch ? creature.touch : creature.ac;
  return (
    ac ??
    refuse(`${creature.name}'s ${touch ? 'Touch' : 'AC'}`, '', 'a number in the roster, which an attack on it needs', {
      table: 'roster',
      creature: creature.name,
      column: touch ? 'touch' : 'ac',
    })
  );
}

/** It has lost its Dex and dodge bonuses to AC. */
export function isOffGuard(conditions: Conditions, flatFooted: boolean): boolean {
  return flatFooted || (conditions & (STUNNED | UNCONSCIOUS | HELPLESS | FLAT_FOOTED | OFF_GUARD)) !== 0;
}

/** What conditions and surprise take off both full and touch AC. */
export function armorClassPenalty(
  creature: Creature,
  conditions: Conditions,
  flatFooted: boolean,
  ranged: boolean,
): number {
  const fatigue = fatiguePenalty(conditions);
  if (!isOffGuard(conditions, flatFooted)) return fatigue;
  const { ac, flatFooted: flatFootedAc } = creature;
  const dexBonus = ac === undefined || flatFootedAc === undefined ? 0 : Math.max(0, ac - flatFootedAc);
  if (conditions & (UNCONSCIOUS | HELPLESS)) return dexBonus + HELPLESS_AC + (ranged ? 0 : HELPLESS_MELEE_AC);
  // Fatigue lowers Dex, so it bites only where it outweighs the bonus that is already lost.
  return Math.max(dexBonus, fatigue) + (conditions & STUNNED ? STUNNED_AC : 0);
}

export function hits(natural: number, bonus: number, ac: number): boolean {
  return natural === 20 || (natural > 1 && natural + bonus >= ac);
}

/** Judges an attack roll, and rolls to confirm a threat if that could change anything. */
export function judge(
  natural: number,
  bonus: number,
  ac: number,
  threat: number,
  confirms: boolean,
  chance: Chance,
  trace?: Trace,
): Outcome {
  const landed = hits(natural, bonus, ac);
  trace?.cite(COMMON.attackRoll, natural, natural + bonus, ac, landed);
  if (!landed) return MISS;
  if (natural < threat) return HIT;
  if (!confirms) return THREAT;
  const second = chance.total('confirm the threat', D20);
  const confirmed = hits(second, bonus, ac);
  trace?.cite(COMMON.confirmation, second + bonus, confirmed);
  return confirmed ? CRITICAL : THREAT;
}
