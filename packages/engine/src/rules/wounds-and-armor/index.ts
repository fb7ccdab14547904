import { duration, ROUNDS_A_MINUTE } from '../../creature/time.ts';
import { counted } from '../../input/words.ts';
import { DAZED, EXHAUSTED, FATIGUED, STUNNED } from '../conditions.ts';
import type { Declared } from '../rule-set.ts';
import { armorBody, profile, type ArmorBody } from './body.ts';
import { CARRIED } from './carried.ts';
import { loseCon, resize, shiftConBonus, shiftLevels } from './constitution.ts';
import { confirms, countsDice, multiplies, takeHit } from './damage.ts';
import { EVENTS } from './events.ts';
import { cure, healSpell, rest, restore, restored } from './healing.ts';
import { ARMOR_HINTS } from './hints.ts';
import { ArmorPools, conditions, conModifierChange, isDead } from './pools.ts';
import { recovery } from './recovery.ts';
import { MISSES } from './stray.ts';
import { act, isSettled, pass, roundsToBleedOut, stopBleeding } from './turn.ts';
import { WAR } from './wording.ts';
import { slay } from './wounds.ts';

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

const FACTS = {
  id: 'war',
  name: 'Wounds and Armor Reconsidered',
  shortName: 'Wounds and Armor',
  summary:
    'Hit points stay, as stamina. Criticals and surprise go straight to the body, armor takes a beating, and healing takes weeks.',
  credit: 'Wounds and Armor Reconsidered is by Spazalicious Chaos (23 February 2011).',
  otherNames: ['Wounds and Armour Reconsidered', 'Wounds and Armour', 'Wounds & Armor Reconsidered', 'Wounds & Armor'],
  drained: [
    { key: 'hp', name: 'Hit points', max: 'maxHp', temp: 'temp' },
    { key: 'wounds', name: 'Wounds', max: 'maxWounds', temp: 'tempWounds' },
  ],
  columns: ['hp', 'maxHp', 'temp', 'wounds', 'maxWounds', 'tempWounds', 'bleed', 'armorHp', 'blockHp'],
} as const;

export const WOUNDS_AND_ARMOR: Declared<typeof FACTS, ArmorBody, ArmorPools> = {
  ...FACTS,
  events: EVENTS,
  carried: CARRIED,
  bleeds: WAR.bleeds,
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
  body: armorBody,
  pools: (body, from) => new ArmorPools(body, from),
  values: ({ hp, maxHp, temp, wounds, maxWounds, tempWounds, bleed, armorHp, blockHp }, { creature }) => ({
    hp,
    maxHp,
    temp,
    wounds,
    maxWounds,
    tempWounds,
    bleed,
    ...(creature.armor && { armorHp }),
    ...(creature.block && { blockHp }),
  }),
  points: (pools) => pools.hp + pools.wounds + pools.temp,
  conditions,
  roundsLeft(pools, condition) {
    if (condition === 'unconscious') return pools.knockout;
    return condition === 'dazed' || condition === 'stunned' ? pools[condition] : 0;
  },
  isWounded: (pools, body) => pools.wounds < pools.maxWounds || isDead(pools, body),
  confirms,
  multiplies,
  countsDice,
  misses: MISSES,
  hit: takeHit,
  heal: (pools, body, { spell, points }, trace) => (spell ? healSpell : cure)(pools, body, points, trace),
  slay,
  loseCon,
  restore,
  restored,
  resize,
  conGained: (pools) => pools.conIncrease,
  shiftConBonus,
  conModifierChange,
  shiftLevels,
  firstAid: stopBleeding,
  act,
  pass,
  isSettled,
  rest,
  reminders,
  profile,
  recovery,
  hints: ARMOR_HINTS,
};
