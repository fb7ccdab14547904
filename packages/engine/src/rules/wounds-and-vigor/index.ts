import { needed } from '../common/wording.ts';
import { isCountingDown } from '../effects/effects.ts';
import { CARRIED_CON, carriedCount, carriedDeath, carriedFlag, type Carried } from '../log/carried.ts';
import type { Reminder, RuleSet } from '../rule-set.ts';
import { profile, type VigorBody } from './body.ts';
import { VIGOR_COMBAT } from './combat.ts';
import { EVENTS } from './events.ts';
import { atThreshold, isDead, maxVigor, maxWounds, type VigorPools } from './pools.ts';
import { recovery } from './recovery.ts';
import { deathlessBonus, isSettled, strainNeed } from './turn.ts';

/** Losses are carried rather than what is left, so that a new level adds to the pool as well as to its maximum. */
const CARRIED: readonly Carried<VigorBody, VigorPools>[] = [
  ...CARRIED_CON,
  {
    word: 'vigor lost',
    get: (pools, body) => maxVigor(pools, body) - pools.vigor,
    set: (pools, body, lost) => void (pools.vigor = Math.max(0, maxVigor(pools, body) - lost)),
  },
  {
    word: 'wounds lost',
    get: (pools, body) => maxWounds(pools, body) - pools.wounds,
    set: (pools, body, lost) => void (pools.wounds = maxWounds(pools, body) - lost),
  },
  carriedCount('bleed', 'bleed'),
  carriedFlag('unconscious', 'unconscious'),
  carriedFlag('regeneration stopped', 'regenerationStopped'),
  carriedDeath(isDead),
];

function strainReminder(pools: VigorPools, body: VigorBody): Reminder {
  const bonus = body.initiate ? ` Melee attacks and damage are at +${deathlessBonus(pools, body, false)}.` : '';
  if (body.master) return `Acting costs nothing.${bonus}`;
  const check = body.diehard || !body.hasCon ? '' : ` and a Con check (${needed(strainNeed(pools, body))})`;
  return { message: `Log "act" on each turn it acts: 1 wound${check}.${bonus}`, event: 'act' };
}

function reminders(pools: VigorPools, body: VigorBody): Reminder[] {
  if (isDead(pools, body)) return [];
  const due: Reminder[] = [];
  if (pools.bleed > 0)
    due.push(`Bleeds for ${pools.bleed} a round until it is healed or given first aid (Heal DC 15).`);
  if (pools.unconscious) due.push('Wakes on regaining any wound.');
  else if (atThreshold(pools, body)) due.push(strainReminder(pools, body));
  if (pools.negativeLevels > 0) due.push(`Negative levels put attacks, saves and checks at -${pools.negativeLevels}.`);
  return due;
}

export const WOUNDS_AND_VIGOR: RuleSet<VigorBody, VigorPools> = {
  ...VIGOR_COMBAT,
  strays: false,
  events: EVENTS,
  carried: CARRIED,
  columns: ['vigor', 'maxVigor', 'temp', 'wounds', 'maxWounds', 'threshold'],
  conditionRules: {
    wounded: 'wv.wounded',
    staggered: 'wv.wounded',
    bleeding: 'wv.bleed',
    unconscious: 'wv.strain',
    dead: 'wv.death',
  },
  roundsLeft: () => 0,
  isSettled: (pools, body) => isSettled(pools, body) && !isCountingDown(pools),
  reminders,
  profile,
  recovery,
};
