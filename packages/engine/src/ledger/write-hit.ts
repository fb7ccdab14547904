import type { Creature, Weapon } from '../creature/creature.ts';
import { isWeaponType } from '../creature/damage-types.ts';
import { damageText } from '../creature/damage.ts';
import { countsAsCritical } from '../rules/attack/outcome.ts';
import type { Strike } from '../rules/attack/strike.ts';
import { hasOwnCoupDeGrace } from '../rules/common/coup-de-grace.ts';
import type { Hit } from '../rules/common/hit.ts';
import type { DetailWord } from '../rules/log/details.ts';
import type { Fighter } from '../rules/rule-set.ts';
import type { LogEntry } from './log-columns.ts';

/** A plain number where that says it all. A 0 would read as a blank, so it is given a type. */
function amountOf({ parts }: Hit): number | string {
  const [first] = parts;
  if (first && parts.length === 1 && first.amount > 0 && isWeaponType(first.type) && first.type !== 'precision')
    return first.amount;
  return parts.map(({ amount, type }) => `${amount} ${type}`).join(' + ');
}

/** A Source stands for an attack, so it names which of several, and is left out where it would lend the wrong one. */
export function sourceOf(attacker: Creature | undefined, weapon: Weapon): string {
  if (!attacker) return '';
  const weapons = attacker.attacks.flat();
  if (weapons.every((it) => it === weapon)) return attacker.name;
  return weapons.find(({ name }) => name === weapon.name) === weapon && weapon.name
    ? `${attacker.name}: ${weapon.name}`
    : '';
}

/** The log row for a resolved attack, in the words that this rule set's events take. */
export function writeHit({ weapon, damage, hit }: Strike, struck: Fighter, source: string): LogEntry {
  const { rules } = struck.body;
  const { coupDeGrace } = hit;
  const event =
    coupDeGrace && hasOwnCoupDeGrace(rules)
      ? rules.events.find(({ name }) => name === 'coup de grace')
      : rules.events[0];
  const multiplied = event === rules.events[0] && rules.multiplies(struck.pools, struck.body, hit);
  const critical = multiplied && (!hit.threat || countsAsCritical(hit, struck));
  const flags: [DetailWord, boolean][] = [
    ['coup de grace', coupDeGrace && multiplied],
    ['flat-footed', hit.surprise],
    ['nonlethal', hit.nonlethal],
    ['ranged', hit.ranged],
    ['block', hit.block],
    ['area', hit.area && !hit.attackRoll],
    ['automatic', !hit.area && !hit.attackRoll && !coupDeGrace],
    // Damage that is all energy is no attack roll unless the row says so.
    ['attack', hit.attackRoll && !hit.ranged && !multiplied && !hit.parts.some(({ type }) => isWeaponType(type))],
    ['riders logged', source !== '' && weapon.riders.length > 0],
  ];
  const times = `x${hit.multiplier}`;
  // Where a plain hit can still wound as a critical, the multiplier has to be on record.
  const multiplier = multiplied
    ? [`${critical ? 'crit' : 'threat'} ${times}`]
    : event?.details.includes('helpless')
      ? [times]
      : [];
  const words = flags.filter(([word, given]) => given && event?.details.includes(word)).map(([word]) => word);
  const details = [...multiplier, ...words, ...hit.qualities].join(', ');
  const dice = damageText(damage);
  return {
    target: struck.body.creature.name,
    ...(event !== rules.events[0] && { event: event?.name }),
    amount: amountOf(hit),
    // A bare number in Dice is a count of dice.
    dice: /^[+-]?\d+$/.test(dice) ? 1 : dice,
    ...(details && { details }),
    ...(source && { source }),
  };
}
