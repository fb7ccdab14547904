import type { DamageType } from '../../creature/damage-types.ts';
import { SAVE_NAMES, type Save } from '../../creature/save.ts';
import { counted, list } from '../../input/words.ts';
import { reason } from '../trace.ts';

/** `27 vigor and 4 wounds`, leaving out the pools that did not move. */
export function amounts(none: string, ...pools: (readonly [number, string, string?])[]): string {
  const moved = pools
    .filter(([points]) => points > 0)
    .map(([points, one, many]) => `${points} ${points === 1 ? one : (many ?? one)}`);
  return moved.length > 0 ? list(moved, 'and') : none;
}

/** `8 or more`, for a check's natural die. */
export function needed(need: number): string {
  if (need > 20) return 'no roll is enough';
  return need <= 1 ? 'any roll will do' : `it needs ${need} or more`;
}

export function gainedTemporary(points: number, replaced: number): string {
  return replaced > 0
    ? `${points} replace the ${replaced} left from that source`
    : `${points} gained, to be lost first`;
}

const comesTo = (dice: string, total: number) => `${dice} comes to ${total}`;

export function shareOf(type: DamageType, from: number, to: number): string {
  return `${to === 0 ? 'none of' : `${to} for`} the ${from}${type === 'weapon' ? '' : ` ${type}`}`;
}

export const COMMON = {
  powered: reason('common.power-attack', () => 'it trades attack for damage'),
  boosted: reason('common.metamagic', (total: number) => `metamagic makes that ${total}`),
  noScore: reason('common.scores', (score: string) => `it has no ${score} to lose`),
  fatal: reason('common.slain', () => 'that is fatal'),
  unaffected: reason('common.targets', (name: string) => `${name} is not one whom it affects`),
  dead: reason('common.healing', () => 'the dead take no damage and no healing'),
  set: reason('common.healing', (pool: string, value: number) => `${pool} set to ${value}`),
  carried: reason('common.healing', (state: string) => state || 'nothing is amiss'),
  ended: reason('common.healing', (condition: string, had: boolean) =>
    had ? `it is no longer ${condition}` : `there is nothing to end`,
  ),
  save: reason('common.defences', (from: number, to: number) => `the save halves ${from} to ${to}`),
  saveRolled: reason('common.saves', ({ kind }: Save, saved: boolean | undefined, how?: string) => {
    const save = `${SAVE_NAMES[kind]} save`;
    if (saved === undefined) return `the ${save} is still to roll, and counts as failed`;
    return `it ${saved ? 'makes' : 'fails'} the ${save}${how ? ` (${how})` : ''}`;
  }),
  negated: reason('common.saves', () => 'nothing happens'),
  affinity: reason(
    'common.affinity',
    (energy: string) => `${energy} energy ${energy === 'positive' ? 'harms' : 'heals'} it, as it would the undead`,
  ),
  immuneTo: reason('common.immunities', (what: string) => `its immunity stops "${what}"`),
  noCon: reason('common.immunities', () => 'it has no Con to change'),
  noLevelsToDrain: reason('common.immunities', () => 'only the living take negative levels'),
  doesNotBleed: reason(
    'common.immunities',
    () => 'a creature without Con, or one that heals every round, does not bleed',
  ),
  minimum: reason('common.minimum', () => 'weapon damage below 1 counts as 1'),
  vulnerable: reason(
    'common.defences',
    (type: DamageType, to: number) => `vulnerability raises the ${type} damage to ${to}`,
  ),
  immune: reason(
    'common.defences',
    (type: DamageType, amount: number) => `immunity stops all ${amount} ${type} damage`,
  ),
  resisted: reason(
    'common.defences',
    (type: DamageType, amount: number) => `resistance stops ${amount} ${type} damage`,
  ),
  reduced: reason('common.defences', (amount: number) => (amount > 0 ? `DR stops ${amount}` : 'DR is overcome')),
  noCritical: reason('common.defences', () => 'immunity makes it an ordinary hit'),
  multiplied: reason(
    'common.critical-damage',
    (from: number, to: number) => `the critical multiplies ${from} to ${to}`,
  ),
  construct: reason('common.life-energy', (energy: string) => `${energy} energy does nothing to a construct`),
  reversed: reason(
    'common.life-energy',
    (energy: string) => `${energy} energy ${energy === 'positive' ? 'harms' : 'heals'} the undead`,
  ),
  harm: reason('common.life-energy', () => 'harm leaves the last hit point'),
  noRest: reason('common.life-energy', () => 'constructs and mindless undead do not heal by resting'),
  regenerationStopped: reason('common.regeneration', () => 'regeneration stops for this round'),
  heldOffDeath: reason('common.regeneration', () => 'regeneration keeps it at 1 wound, unconscious'),
  knitted: reason('common.regeneration', (wounds: number) => `${counted(wounds, 'wound')} regenerated`),
  missedRegeneration: reason('common.regeneration', () => 'regeneration misses a round'),
  temporary: reason('common.temporary', (points: number, replaced: number) =>
    gainedTemporary(points, replaced).replace(/^\d+/, `${points} temporary points`),
  ),
  keptTemporary: reason(
    'common.temporary',
    (points: number) => `the ${points} left from that source stay, being no fewer`,
  ),
  endedTemporary: reason('common.temporary', (points: number) =>
    points > 0 ? `${counted(points, 'temporary point')} lost` : 'there were none',
  ),
  modifier: reason(
    'common.conditions',
    (what: string, by: number) => `${what} is ${Math.abs(by)} ${by < 0 ? 'lower' : 'higher'}`,
  ),
  attackRoll: reason('common.attack', (natural: number, total: number, ac: number, hits: boolean) =>
    natural === 1 || natural === 20
      ? `a natural ${natural} ${hits ? 'hits' : 'misses'}`
      : `${total} ${hits ? 'hits' : 'misses'} AC ${ac}`,
  ),
  confirmation: reason(
    'common.attack',
    (total: number, confirmed: boolean) => `${total} ${confirmed ? 'confirms' : 'fails to confirm'} the threat`,
  ),
  riders: reason('common.riders', () => 'the hit has a further effect'),
  automatic: reason('common.attack', () => 'it needs no attack roll'),
  idleThreat: reason('common.defences', () => 'the threat comes to nothing against a creature immune to criticals'),
  damageRoll: reason('common.attack', comesTo),
  multipliedRoll: reason('common.critical-damage', comesTo),
};
