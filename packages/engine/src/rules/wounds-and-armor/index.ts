import { duration, ROUNDS_A_MINUTE } from '../../creature/time.ts';
import { counted } from '../../input/words.ts';
import { DAZED, EXHAUSTED, FATIGUED, STUNNED } from '../conditions.ts';
import { isCountingDown } from '../effects/effects.ts';
import type { RuleSet } from '../rule-set.ts';
import { profile, type ArmorBody } from './body.ts';
import { CARRIED } from './carried.ts';
import { ARMOR_COMBAT } from './combat.ts';
import { EVENTS } from './events.ts';
import { conditions, isDead, type ArmorPools } from './pools.ts';
import { recovery } from './recovery.ts';
import { isSettled, roundsToBleedOut } from './turn.ts';

/** Nobody counts rounds past the first ten minutes. */
function roughly(rounds: number): string {
  const odd = rounds % ROUNDS_A_MINUTE;
  return odd > 0 && rounds > 10 * ROUNDS_A_MINUTE ? `just over ${duration(rounds - odd)}` : duration(rounds);
}

function reminders(pools: ArmorPools, body: ArmorBody): string[] {
  if (isDead(pools, body)) return [];
  const { armor, armorBonus } = body.creature;
  const now = conditions(pools, body);
  const hurt = body.hasCon && pools.wounds < pools.maxWounds;
  return [
    pools.bleed > 0 &&
      `Needs first aid (Heal DC 15): loses ${counted(pools.bleed, 'wound')} a minute, and dies in ${roughly(roundsToBleedOut(pools))}.`,
    pools.knockout > 0 && 'Helpless: any hit on it is a critical.',
    now & STUNNED && 'Skips its turns, drops what it holds, and has flat-footed AC - 2.',
    now & DAZED && 'Skips its turns.',
    now & EXHAUSTED && 'Str and Dex -6, half speed.',
    now & FATIGUED && 'Str and Dex -2, no running or charging.',
    pools.negativeLevels > 0 && `Negative levels put attacks, saves and checks at -${pools.negativeLevels}.`,
    armor &&
      pools.armorHp === 0 &&
      `Armor destroyed: ${armorBonus === undefined ? 'put its Armor Bonus in the roster so that AC can lose it' : `AC -${armorBonus}`}.`,
    hurt && pools.bleed === 0 && 'Treat its wounds daily (Heal DC 15), or it saves against disease (Fortitude DC 12).',
  ].filter((due) => typeof due === 'string');
}

export const WOUNDS_AND_ARMOR: RuleSet<ArmorBody, ArmorPools> = {
  ...ARMOR_COMBAT,
  strays: true,
  events: EVENTS,
  carried: CARRIED,
  columns: ['hp', 'maxHp', 'temp', 'wounds', 'maxWounds', 'tempWounds', 'bleed', 'armorHp', 'blockHp'],
  conditionRules: {
    fatigued: 'war.hit-points',
    exhausted: 'war.hit-points',
    dazed: 'war.shock',
    stunned: 'war.shock',
    bleeding: 'war.bleeding',
    diseased: 'war.recovery',
    unconscious: 'war.knockout',
    dead: 'war.wound-points',
  },
  roundsLeft(pools, condition) {
    if (condition === 'unconscious') return pools.knockout;
    return condition === 'dazed' || condition === 'stunned' ? pools[condition] : 0;
  },
  isSettled: (pools, body) => isSettled(pools, body) && !isCountingDown(pools),
  reminders,
  profile,
  recovery,
};
