import type { Creature } from '../../creature/creature.ts';
import { isWeaponType, type DamageType } from '../../creature/damage-types.ts';
import { refuse } from '../../input/refusal.ts';
import { isImmune, reductionAgainst, resistanceTo } from '../common/defences.ts';
import type { Hit } from '../common/hit.ts';
import { hasNoVitals } from '../common/traits.ts';
import type { Row } from './event.ts';

export const SPLIT = 'the Amount split by type, such as "8 slashing + 4 fire"';

/** The creature has a defence that meets this type and not plain weapon damage, or the other way about. */
function takesDifferently(creature: Creature, type: DamageType, hit: Hit): boolean {
  return (
    isImmune(creature, type, hit.qualities) !== isImmune(creature, 'weapon', hit.qualities) ||
    resistanceTo(creature, type) > 0 ||
    creature.defences.vulnerable.has(type) ||
    hasNoVitals(creature, hit)
  );
}

/** What a total that is not split leaves in doubt: nothing, how much gets past DR or armor, or how much gets through at all. */
function doubtOf(type: DamageType, hit: Hit, creature: Creature): 'none' | 'some' | 'all' {
  if ((isWeaponType(type) && type !== 'precision') || hit.parts.some((part) => part.type === type)) return 'none';
  if (takesDifferently(creature, type, hit)) return 'all';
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
  creature: Creature,
): void {
  const doubt = doubtOf(type, hit, creature);
  const meetsReduction = doubt === 'some' && reductionAgainst(creature, hit.qualities) > 0;
  if (doubt === 'none' || (cell === 'Source' && doubt === 'some')) return;
  if ((cell === 'Details' && meetsReduction) || (cell !== 'Source' && doubt === 'all')) {
    const cause = `but ${cell} mixes in ${type} damage, which ${creature.name} takes differently`;
    refuse('Amount', row.amount, SPLIT, { cause, code: 'ambiguous' });
  }
  const whose = cell === 'Source' ? `any ${type} damage of Source's attack` : `the ${type} damage`;
  row.remind(`${whose} was counted as weapon damage; give ${SPLIT}`, { code: 'assumed', column: 'amount' });
}
