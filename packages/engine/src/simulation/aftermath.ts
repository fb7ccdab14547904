import { DOWN } from '../fight/turn.ts';
import type { Fighter } from '../rules/attack/swing.ts';
import { BLEEDING, DEAD, HELPLESS, ROUNDS_A_MINUTE, type Conditions } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import type { Combatant, Side } from './combatant.ts';
import type { Field } from './field.ts';
import type { Scribe } from './scribe.ts';

const canGiveAid = (conditions: Conditions) => !(conditions & (DOWN | HELPLESS));

/** Those who bleed to death before anyone on their side comes round, each with the minutes that it takes. */
function doomedOf(rules: CombatRules, { members }: Side, doomed: Map<Combatant, number>): void {
  let left: (Fighter & { member: Combatant; conditions: Conditions })[] = members
    .filter(({ conditions }) => !(conditions & DEAD))
    .map((member) => ({ member, body: member.body, pools: rules.copy(member.pools), conditions: member.conditions }));
  for (let minutes = 1; left.some(({ conditions }) => conditions & BLEEDING); minutes++) {
    let died = false;
    for (const copy of left) {
      rules.pass(copy.pools, copy.body, ROUNDS_A_MINUTE);
      copy.conditions = rules.conditions(copy.pools, copy.body);
      if (!(copy.conditions & DEAD)) continue;
      died = true;
      if (copy.member.conditions & BLEEDING) doomed.set(copy.member, minutes);
    }
    if (left.some(({ conditions }) => canGiveAid(conditions))) return;
    if (died) left = left.filter(({ conditions }) => !(conditions & DEAD));
  }
}

function isBleeding({ conditions }: Combatant): boolean {
  return (conditions & BLEEDING) !== 0;
}

/** After a fight, a side stops its own bleeding as soon as one of it is conscious. Until then, its fallen bleed. */
export function bleedOut(rules: CombatRules, field: Field, scribe?: Scribe): void {
  if (!field.order.some(isBleeding)) return;
  const doomed = new Map<Combatant, number>();
  for (const side of field.sides) {
    const { members } = side;
    if (members.some(isBleeding) && !members.some(({ conditions }) => canGiveAid(conditions)))
      doomedOf(rules, side, doomed);
  }
  for (const combatant of field.combatants) {
    if (!isBleeding(combatant) || doomed.has(combatant)) continue;
    scribe?.firstAid(combatant);
    rules.stanch(combatant.pools);
    field.review(combatant);
  }
  if (doomed.size === 0) return;
  const rounds = ROUNDS_A_MINUTE * Math.max(...doomed.values());
  scribe?.pass(rounds);
  for (const combatant of field.order) {
    combatant.lastConditions = combatant.conditions;
    rules.pass(combatant.pools, combatant.body, rounds);
    field.review(combatant);
  }
}
