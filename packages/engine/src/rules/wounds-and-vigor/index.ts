import { abilityModifier } from '../../creature/creature.ts';
import { conModifier } from '../common/constitution.ts';
import { isImmuneToCriticals } from '../common/defences.ts';
import { damageSignature } from '../common/signature.ts';
import { needed } from '../common/wording.ts';
import { CARRIED_CON, carriedCount, carriedDeath, carriedFlag, type Carried } from '../log/carried.ts';
import type { Declared, Reminder } from '../rule-set.ts';
import { profile, vigorBody, type VigorBody } from './body.ts';
import { loseCon, restoreCon, shiftConBonus, shiftLevels } from './constitution.ts';
import { isCritical, loseInOrder, slay, takeHit } from './damage.ts';
import { EVENTS } from './events.ts';
import { drain, heal, rest, stanch } from './healing.ts';
import { atThreshold, conditions, isDead, maxVigor, maxWounds, threshold, VigorPools } from './pools.ts';
import { recovery } from './recovery.ts';
import { act, deathlessBonus, isSettled, pass, strainNeed } from './turn.ts';
import { WV } from './wording.ts';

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
  const bonus = body.initiate ? ` Melee attacks and damage are at +${deathlessBonus(pools, body)}.` : '';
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

const FACTS = {
  id: 'wv',
  name: 'Wounds and Vigor',
  shortName: 'Wounds and Vigor',
  summary:
    'Hit points split in two. Vigor is luck and stamina, and is back by morning. Wounds are the body, and take days.',
  credit: "Wounds and Vigor is from Paizo's Ultimate Combat (2011).",
  otherNames: ['Wounds and Vigour', 'Wounds & Vigor', 'Wounds & Vigour'],
  drained: [
    { key: 'vigor', name: 'Vigor', max: 'maxVigor', temp: 'temp' },
    { key: 'wounds', name: 'Wounds', max: 'maxWounds', threshold: 'threshold' },
  ],
  columns: ['vigor', 'maxVigor', 'temp', 'wounds', 'maxWounds', 'threshold'],
} as const;

export const WOUNDS_AND_VIGOR: Declared<typeof FACTS, VigorBody, VigorPools> = {
  ...FACTS,
  events: EVENTS,
  carried: CARRIED,
  bleeds: WV.bleeds,
  conditionRules: {
    wounded: 'wv.wounded',
    staggered: 'wv.wounded',
    bleeding: 'wv.bleed',
    unconscious: 'wv.strain',
    dead: 'wv.death',
  },
  body: vigorBody,
  pools: (body, from) => new VigorPools(body, from),
  values: (pools, body) => ({
    vigor: pools.vigor,
    maxVigor: maxVigor(pools, body),
    temp: pools.temp,
    wounds: pools.wounds,
    maxWounds: Math.max(0, maxWounds(pools, body)),
    threshold: threshold(pools, body),
  }),
  points: (pools) => pools.vigor + pools.wounds + pools.temp,
  conditions,
  isWounded: (pools, body) => atThreshold(pools, body) || isDead(pools, body),
  meleeBonus: deathlessBonus,
  confirms: (pools, _, hit) => !isImmuneToCriticals(pools, hit),
  multiplies: (pools, _, hit) => isCritical(pools, hit),
  hit: takeHit,
  heal: (pools, body, { atWounds, points }, trace) => heal(pools, body, atWounds ? 'wounds' : 'vigor', points, trace),
  drain,
  slay,
  loseCon,
  restore: restoreCon,
  shiftConBonus,
  conModifierChange: (pools, { con }) => conModifier(con, pools) - abilityModifier(con),
  shiftLevels,
  firstAid: stanch,
  act,
  pass,
  isSettled,
  rest: (pools, body, nights, kind, _, trace) => rest(pools, body, nights, kind, trace),
  reminders,
  profile,
  recovery,
  hints: {
    cushion: (pools, body) =>
      body.maxWounds === 0 || atThreshold(pools, body) ? -1 : pools.vigor + pools.wounds - threshold(pools, body) - 1,
    wear: (pools, _, damage) => loseInOrder(pools, damage),
    state: (pools) => [pools.vigor, pools.wounds, pools.temp, +pools.unconscious, +pools.regenerationStopped],
    signature: (pools, _, hit) => `${damageSignature(hit, pools)} ${isCritical(pools, hit) && hit.multiplier}`,
  },
};
