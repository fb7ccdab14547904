import { ROUNDS_A_MINUTE } from '../creature/time.ts';
import { DOWN } from '../fight/turn.ts';
import type { Pools } from '../rules/common/pools.ts';
import { BLEEDING, DEAD, HELPLESS, type Conditions } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import type { Combatant, Side } from './combatant.ts';
import type { Field } from './field.ts';
import type { Scribe } from './scribe.ts';

interface Death {
  readonly combatant: Combatant;
  readonly minutes: number;
}

const NONE: readonly Death[] = [];

const canGiveAid = (conditions: Conditions) => !(conditions & (DOWN | HELPLESS));
const isConscious = ({ conditions }: Combatant) => canGiveAid(conditions);
const isBleeding = ({ conditions }: Combatant) => (conditions & BLEEDING) !== 0;

/** Whole minutes until any of these could come round or die. `copies` are the pools of the members who live. */
function minutesToNextChange(rules: CombatRules, { members }: Side, copies: readonly (Pools | undefined)[]): number {
  let soonest = Infinity;
  for (let at = 0; at < members.length; at++) {
    const pools = copies[at];
    if (!pools) continue;
    const rounds = pools.effects.length > 0 ? 0 : rules.hints?.roundsLyingStill?.(pools, members[at]!.body);
    soonest = Math.min(soonest, rounds ?? 0);
  }
  return Math.max(1, Math.ceil(soonest / ROUNDS_A_MINUTE));
}

/** Those who bleed to death before anyone on their side comes round. */
function deathsOf(rules: CombatRules, side: Side): readonly Death[] {
  const { members } = side;
  const copies = members.map(({ pools, conditions }) => (conditions & DEAD ? undefined : rules.copy(pools)));
  let deaths = NONE;
  for (let minutes = 0, bleeding = true, aided = false; bleeding && !aided;) {
    const stride = minutesToNextChange(rules, side, copies);
    minutes += stride;
    bleeding = false;
    for (let at = 0; at < members.length; at++) {
      const combatant = members[at]!;
      const pools = copies[at];
      if (!pools) continue;
      rules.pass(pools, combatant.body, stride * ROUNDS_A_MINUTE);
      const conditions = rules.conditions(pools, combatant.body);
      bleeding ||= (conditions & BLEEDING) !== 0;
      aided ||= canGiveAid(conditions);
      if (!(conditions & DEAD)) continue;
      copies[at] = undefined;
      if (isBleeding(combatant)) deaths = [...deaths, { combatant, minutes }];
    }
  }
  return deaths;
}

/**
 * After a fight, a side stops its own bleeding as soon as one of it is conscious. Until then, its fallen bleed.
 * Where nobody dies of it and no scribe is watching, the first aid is left to whoever needs it done.
 */
export function bleedOut(rules: CombatRules, field: Field, scribe?: Scribe): void {
  let deaths = NONE;
  for (const side of field.sides) {
    const atRisk = side.members.some(isBleeding) && !side.members.some(isConscious);
    const died = atRisk ? deathsOf(rules, side) : NONE;
    if (died.length > 0) deaths = [...deaths, ...died];
  }
  if (deaths.length === 0 && !scribe) return;
  for (const combatant of field.combatants) {
    if (!isBleeding(combatant) || deaths.some((death) => death.combatant === combatant)) continue;
    scribe?.firstAid(combatant);
    rules.stanch(combatant.pools);
    field.review(combatant);
  }
  if (deaths.length === 0) return;
  const rounds = ROUNDS_A_MINUTE * Math.max(...deaths.map(({ minutes }) => minutes));
  scribe?.pass(rounds);
  for (const combatant of field.order) {
    combatant.lastConditions = combatant.conditions;
    rules.pass(combatant.pools, combatant.body, rounds);
    field.review(combatant);
  }
}
