import { isWeaponType, type DamageType } from '../../creature/damage-types.ts';
import { refuseCell } from '../../input/refusal.ts';
import { hidesVitals, isImmune, reductionAgainst, resistanceTo } from '../common/defences.ts';
import type { Hit } from '../common/hit.ts';
import type { Modifiers } from '../effects/modifiers.ts';
import type { Row } from './event.ts';

export const SPLIT = 'the Amount split by type, such as "8 slashing + 4 fire"';

/** The creature has a defence that meets this type and not plain weapon damage, or the other way about. */
function takesDifferently(target: Modifiers, type: DamageType, hit: Hit): boolean {
  const { creature } = target;
  return (
    isImmune(creature, type, hit.qualities) !== isImmune(creature, 'weapon', hit.qualities) ||
    resistanceTo(creature, type) > 0 ||
    creature.defences.vulnerable.has(type) ||
    hidesVitals(target, hit)
  );
}

/** What a total that is not split leaves in doubt: nothing, how much gets past DR or armor, or how much gets through at all. */
function doubtOf(type: DamageType, hit: Hit, target: Modifiers): 'none' | 'some' | 'all' {
  const { creature } = target;
  if ((isWeaponType(type) && type !== 'precision') || hit.parts.some((part) => part.type === type)) return 'none';
  if (takesDifferently(target, type, hit)) return 'all';
  if (type === 'precision') return 'none';
  if (creature.regeneration?.stoppedBy.includes(type)) return 'all';
  return creature.defences.reductions.length > 0 || (creature.armor && !hit.threat) ? 'some' : 'none';
}

/**
 * Another cell may show a type that the amount does not split off. That is harmless unless a defence tells the two apart.
 * A `Source` may have struck without it, so that only ever brings a reminder.
 */
export function checkSplit(
  cell: 'Details' | 'Dice' | 'Source',
  type: DamageType,
  hit: Hit,
  row: Row,
  target: Modifiers,
): void {
  const { creature } = target;
  const doubt = doubtOf(type, hit, target);
  const meetsReduction = doubt === 'some' && reductionAgainst(creature, hit.qualities) > 0;
  if (doubt === 'none' || (cell === 'Source' && doubt === 'some')) return;
  if ((cell === 'Details' && meetsReduction) || (cell !== 'Source' && doubt === 'all')) {
    const cause = `but ${cell} mixes in ${type} damage, which ${creature.name} takes differently`;
    refuseCell('amount', row.amount, SPLIT, { cause, code: 'ambiguous' });
  }
  const whose = cell === 'Source' ? `any ${type} damage of Source's attack` : `the ${type} damage`;
  row.remind(`${whose} was counted as weapon damage; give ${SPLIT}`, { code: 'assumed', column: 'amount' });
}
