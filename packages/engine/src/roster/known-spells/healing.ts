import { each } from '../../creature/known-buffs.ts';
import { spell, targets, type Spells } from './spell.ts';

/** Only the undead roll it. */
const UNDEAD_SAVE = 'Will DC? half';
const REFRESHES = 'ends fatigued, ends exhausted';
const SLOW_TO_CAST = 'its 3 rounds of casting';

const CURES_AND_INFLICTS = ['light', 'moderate', 'serious', 'critical'].flatMap((degree, at) => {
  const amount = (l: number, most: number) => `${at + 1}d8+${each(l, most + 5 * at)}`;
  return Object.entries({
    cure: spell((l) => `heal ${amount(l, 5)}, ${UNDEAD_SAVE}`, 'SR'),
    'mass cure': spell((l) => `heal ${amount(l, 25)}, ${targets(l)}, ${UNDEAD_SAVE}`, 'SR'),
    inflict: spell((l) => `touch, ${amount(l, 5)} negative, Will DC half`, 'SR'),
    'mass inflict': spell((l) => `${amount(l, 25)} negative, ${targets(l)}, Will DC half`, 'SR'),
  }).map(([verb, it]) => [`${verb} ${degree} wounds`, it] as const);
});

// prettier-ignore
export const HEALING_SPELLS: Spells = {
  ...Object.fromEntries(CURES_AND_INFLICTS),
  'breath of life': spell((l) => `heal 5d8+${each(l, 25)}, ${UNDEAD_SAVE}`, 'SR', 'bringing back one who has just died'),
  harm: spell((l) => `touch, ${10 * each(l, 15)} negative, Will DC half`, 'SR, harm'),
  heal: spell((l) => `heal ${10 * each(l, 15)}, ${UNDEAD_SAVE}`, 'SR, heal spell'),
  'mass heal': spell((l) => `heal ${10 * each(l, 25)}, area, ${UNDEAD_SAVE}`, 'SR, heal spell'),
  regenerate: spell((l) => `heal 4d8+${each(l, 35)}, ${REFRESHES}`, 'SR, living only', SLOW_TO_CAST, 'removing all nonlethal damage'),
  'remove paralysis': spell('ends paralyzed, ends staggered', 'SR', 'sharing it among several'),
  'lesser restoration': spell('restore 1d4, ends fatigued', 'SR', SLOW_TO_CAST, 'easing exhaustion', 'dispelling a penalty'),
  restoration: spell(`restore all damage, restore drain, restore all levels, ${REFRESHES}`, 'SR', 'its time to cast', 'its limit of one permanent level'),
  'greater restoration': spell(
    `restore all damage, restore all drain, restore all penalties, restore all levels, ${REFRESHES}, ends confused`,
    'SR', 'its time to cast',
  ),
};
