import { ROUNDS_A_MINUTE } from '../creature/time.ts';
import { DOWN } from '../fight/turn.ts';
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

/** Long strides can only find too many deaths, so where they find none, the minutes need not be counted singly. */
const LONG_STRIDE = 8;

const canGiveAid = (conditions: Conditions) => !(conditions & (DOWN | HELPLESS));
const isConscious = ({ conditions }: Combatant) => canGiveAid(conditions);
const isBleeding = ({ conditions }: Combatant) => (conditions & BLEEDING) !== 0;

/** Those who bleed to death before anyone on their side comes round, looking every `stride` minutes. */
function deathsOf(rules: CombatRules, { members }: Side, stride: number): readonly Death[] {
  const copies = members.map(({ pools, conditions }) => (conditions & DEAD ? undefined : rules.copy(pools)));
  let deaths = NONE;
  for (let minutes = stride, bleeding = true, aided = false; bleeding && !aided; minutes += stride) {
    bleeding = false;
    for (let at = 0; at < members.length; at++) {
      const [combatant, pools] = [members[at]!, copies[at]];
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
    if (atRisk && deathsOf(rules, side, LONG_STRIDE).length > 0) deaths = [...deaths, ...deathsOf(rules, side, 1)];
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
