import type { Item } from '../../creature/creature.ts';
import { isWeaponType } from '../../creature/damage-types.ts';
import { afterSave } from '../common/defences.ts';
import type { Hit } from '../common/hit.ts';
import type { Trace } from '../trace.ts';
import type { ArmorPools } from './pools.ts';
import { WAR } from './wording.ts';

/** What an object takes from a hit, before the wearer's defences have any say. */
function objectDamage(hit: Hit, { hardness }: Item): number {
  let damage = 0;
  for (const { type, amount } of hit.parts) {
    const dealt = afterSave(Math.max(0, amount), hit);
    if (type === 'cold') damage += dealt >> 2;
    else if (type === 'fire' || type === 'electricity' || (hit.ranged && isWeaponType(type))) damage += dealt >> 1;
    else if (type !== 'negative' && type !== 'positive') damage += dealt;
  }
  return Math.max(0, damage - hardness);
}

export function damageArmor(pools: ArmorPools, armor: Item, hit: Hit, trace?: Trace): void {
  const lost = Math.min(pools.armorHp, objectDamage(hit, armor));
  pools.armorHp -= lost;
  trace?.cite(WAR.armor, lost, pools.armorHp === 0);
}

/** Returns how much of the damage the item keeps from its holder. */
export function block(pools: ArmorPools, item: Item, hit: Hit, trace?: Trace): number {
  const lost = hit.nonlethal ? 0 : Math.min(pools.blockHp, objectDamage(hit, item));
  pools.blockHp -= lost;
  trace?.cite(WAR.block, item.hardness, lost, pools.blockHp === 0);
  return item.hardness;
}
