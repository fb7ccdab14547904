import { ROUNDS_A_MINUTE } from '../creature/time.ts';
import { forbidding, WOUNDED } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import type { Combatant, Side } from './combatant.ts';
import type { Encounter } from './encounter.ts';
import { bestTreatment, isHurt, RAISES, type Treatment } from './healing.ts';

const MINUTES_BETWEEN_FIGHTS = 10;

/** A cure with no limit on its uses still takes a round each time. */
const MOST_CURES = MINUTES_BETWEEN_FIGHTS * ROUNDS_A_MINUTE;

/** Uses are kept for the next fight unless a whole average roll would go in. Wounds come back too slowly for that. */
function isThrifty({ option: { action, delivery, points }, targets, worth }: Treatment): boolean {
  if (worth >= RAISES || action.uses === undefined) return true;
  return delivery.atWounds ? targets.some(({ conditions }) => conditions & WOUNDED) : worth >= points;
}

function heal(rules: CombatRules, encounter: Encounter, healer: Combatant): void {
  const { standard, quick } = encounter.policies[healer.place]!;
  const cures = [standard, ...quick].flatMap((options) => options.cures);
  for (let given = 0; given < MOST_CURES && !forbidding(healer.conditions, 'standard'); given++) {
    const [best] = cures
      .flatMap((cure) => bestTreatment(rules, healer, [cure], isHurt) ?? [])
      .filter(isThrifty)
      .sort((one, other) => other.worth - one.worth);
    if (!best) return;
    encounter.use(healer, best);
    if (best.option.action.takes === 'standard') encounter.pay(healer, 'standard');
  }
}

/** The winners give first aid and heal, before a rage can end, and catch their breath. Then they heal again, with whoever has come round. */
export function takeRespite(rules: CombatRules, encounter: Encounter, { members }: Side): void {
  for (const member of members) {
    rules.stanch(member.pools);
    encounter.field.review(member);
    member.yielded = false;
  }
  for (const member of members) heal(rules, encounter, member);
  for (const member of members) {
    rules.pass(member.pools, member.body, MINUTES_BETWEEN_FIGHTS * ROUNDS_A_MINUTE);
    encounter.field.review(member);
    member.yielded = false;
  }
  for (const member of members) heal(rules, encounter, member);
}
