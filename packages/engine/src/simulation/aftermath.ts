import type { Chance } from '../chance/chance.ts';
import { ROUNDS_A_MINUTE } from '../creature/time.ts';
import { dutiesOf, DYING_CHECK, perform } from '../rules/action/duties.ts';
import { healsEachRound } from '../rules/common/natural-healing.ts';
import { BLEEDING, DEAD, DOWN, DYING, HELPLESS } from '../rules/conditions.ts';
import { passTime } from '../rules/effects/time.ts';
import type { Duty } from '../rules/hooks.ts';
import { conditionsOf, fighterOf, type Fighter } from '../rules/rule-set.ts';
import type { Combatant, Side } from './combatant.ts';
import type { Field } from './field.ts';
import type { Scribe } from './scribe.ts';

interface Death {
  readonly combatant: Combatant;
  readonly minutes: number;
}

const canGiveAid = (it: Fighter) => !(conditionsOf(it) & (DOWN | HELPLESS));
const isBleeding = (it: Fighter) => (conditionsOf(it) & BLEEDING) !== 0;
const needsAid = ({ conditions }: Combatant) => (conditions & (BLEEDING | DYING)) !== 0;

export function giveFirstAid(combatant: Combatant, field: Field, scribe?: Scribe): void {
  if (!needsAid(combatant)) return;
  scribe?.firstAid(combatant);
  combatant.body.rules.firstAid(combatant.pools);
  field.review(combatant);
}

function suffer(duty: Duty, combatant: Combatant, field: Field, chance: Chance, observer?: Scribe): void {
  combatant.lastConditions ??= combatant.conditions;
  perform(duty, combatant, { chance, observer });
  field.review(combatant);
}

/** More times than any poison is written for. */
const LONGEST_COURSE = 200;

/** Whatever deals damage goes on until it is over. */
function runCourse(combatant: Combatant, field: Field, chance: Chance, observer?: Scribe): void {
  for (let times = 0; times < LONGEST_COURSE; times++) {
    const duty = dutiesOf(combatant).find(({ lingers }) => lingers);
    if (!duty) return;
    suffer(duty, combatant, field, chance, observer);
  }
}

/** Whole minutes until any of these could come round or die. */
function minutesToNextChange(fallen: readonly Fighter[]): number {
  let soonest = Infinity;
  for (const { pools, body } of fallen)
    soonest = Math.min(
      soonest,
      pools.effects.length > 0 ? 0 : (body.rules.hints?.roundsLyingStill?.(pools, body) ?? 0),
    );
  return Math.max(1, Math.ceil(soonest / ROUNDS_A_MINUTE));
}

/** Those who bleed to death before anyone on their side comes round. It is tried on copies of them. */
function deathsOf({ members }: Side): Death[] {
  const living = members.filter(({ conditions }) => !(conditions & DEAD));
  const copies = living.map(({ body, pools }) => fighterOf(body, pools));
  const deaths: Death[] = [];
  for (let minutes = 0; copies.some(isBleeding) && !copies.some(canGiveAid);) {
    const stride = minutesToNextChange(copies);
    minutes += stride;
    for (let at = copies.length - 1; at >= 0; at--) {
      const copy = copies[at]!;
      passTime(copy.pools, copy.body, stride * ROUNDS_A_MINUTE);
      if (!(conditionsOf(copy) & DEAD)) continue;
      if (isBleeding(living[at]!)) deaths.push({ combatant: living[at]!, minutes });
      copies.splice(at, 1);
      living.splice(at, 1);
    }
  }
  return deaths;
}

/** The dying who have nobody to help them go on making their checks. A round of fast healing would come first. */
function dieOrStabilise(combatant: Combatant, field: Field, chance: Chance, scribe?: Scribe): void {
  if (healsEachRound(combatant.pools.modifiers.creature)) return;
  while (combatant.conditions & DYING) suffer(DYING_CHECK, combatant, field, chance, scribe);
}

/**
 * After a fight, a side gives its own first aid as soon as one of it is conscious. Until then, its fallen bleed or die.
 * Where nobody bleeds to death and no scribe is watching, the first aid is left to whoever needs it done.
 */
export function aftermath(field: Field, chance: Chance, scribe?: Scribe): void {
  const deaths: Death[] = [];
  for (const combatant of field.order)
    if (combatant.pools.effects.length > 0) runCourse(combatant, field, chance, scribe);
  for (const side of field.sides) {
    const { members } = side;
    if (!members.some(needsAid) || members.some(canGiveAid)) continue;
    for (const member of members) dieOrStabilise(member, field, chance, scribe);
    if (members.some(isBleeding)) deaths.push(...deathsOf(side));
  }
  if (deaths.length === 0 && !scribe) return;
  for (const combatant of field.combatants)
    if (!deaths.some((death) => death.combatant === combatant)) giveFirstAid(combatant, field, scribe);
  if (deaths.length === 0) return;
  const rounds = ROUNDS_A_MINUTE * Math.max(...deaths.map(({ minutes }) => minutes));
  scribe?.pass(rounds);
  for (const combatant of field.order) {
    combatant.lastConditions ??= combatant.conditions;
    passTime(combatant.pools, combatant.body, rounds);
    field.review(combatant);
  }
}
