import { ROUNDS_A_MINUTE } from '../creature/time.ts';
import { forbidding, WOUNDED } from '../rules/conditions.ts';
import { passTime } from '../rules/effects/time.ts';
import { usesLeft } from '../rules/effects/uses.ts';
import { giveFirstAid } from './aftermath.ts';
import type { Combatant, Side } from './combatant.ts';
import type { Encounter } from './encounter.ts';
import { bestTreatment, isHurt, RAISES, type Treatment } from './healing.ts';

const MINUTES_BETWEEN_FIGHTS = 10;

/** A cure with no limit on its uses still takes a round each time. */
const MOST_CURES = MINUTES_BETWEEN_FIGHTS * ROUNDS_A_MINUTE;

/** With more uses left than this, as a wand has, nobody counts them. */
const PLENTY = 10;

/** Uses are kept for the next fight unless a whole average roll would go in. Wounds come back too slowly for that. */
function isThrifty(healer: Combatant, { option: { action, atWounds, points }, targets, worth }: Treatment): boolean {
  if (worth >= RAISES || usesLeft(healer.pools, action) > PLENTY) return true;
  return atWounds ? targets.some(({ conditions }) => conditions & WOUNDED) : worth >= points;
}

function heal(encounter: Encounter, healer: Combatant): void {
  const { standard, quick } = encounter.policies[healer.place]!;
  const cures = [standard, ...quick].flatMap((options) => options.cures);
  for (let given = 0; given < MOST_CURES && !forbidding(healer.conditions, 'standard'); given++) {
    const [best] = cures
      .flatMap((cure) => bestTreatment(healer, [cure], isHurt) ?? [])
      .filter((it) => isThrifty(healer, it))
      .sort((one, other) => other.worth - one.worth);
    if (!best) return;
    encounter.use(healer, best);
    if (best.option.action.takes === 'standard') encounter.pay(healer, 'standard');
  }
}

/** The winners give first aid and heal, before a rage can end, and catch their breath. Then they heal again, with whoever has come round. */
export function takeRespite(encounter: Encounter, { members }: Side): void {
  for (const member of members) {
    giveFirstAid(member, encounter.field, encounter.observer);
    member.yielded = false;
  }
  for (const member of members) heal(encounter, member);
  encounter.observer?.pass(MINUTES_BETWEEN_FIGHTS * ROUNDS_A_MINUTE);
  for (const member of members) {
    passTime(member.pools, member.body, MINUTES_BETWEEN_FIGHTS * ROUNDS_A_MINUTE);
    encounter.field.review(member);
    member.yielded = false;
  }
  for (const member of members) heal(encounter, member);
}
