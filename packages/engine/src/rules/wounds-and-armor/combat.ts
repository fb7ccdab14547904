import { passingWithEffects } from '../effects/effects.ts';
import type { CombatRules } from '../rule-set.ts';
import { armorBody, type ArmorBody } from './body.ts';
import { loseCon, shiftConBonus, shiftLevels } from './constitution.ts';
import { confirms, multiplies, takeHit } from './damage.ts';
import { channel } from './healing.ts';
import { ARMOR_HINTS } from './hints.ts';
import { conditions, conModifierChange, copy, fresh, isDead, type ArmorPools } from './pools.ts';
import { act, pass, stopBleeding } from './turn.ts';
import { bleed } from './wounds.ts';

export const ARMOR_COMBAT = {
  id: 'war',
  name: 'Wounds and Armor Reconsidered',
  body: armorBody,
  fresh,
  copy,
  conditions,
  isWounded: (pools, body) => pools.wounds < pools.maxWounds || isDead(pools, body),
  attackBonus: () => 0,
  damageBonus: () => 0,
  armorLost: (pools, { creature }) => (creature.armor && pools.armorHp === 0 ? (creature.armorBonus ?? 0) : 0),
  confirms,
  multiplies,
  hit: takeHit,
  channel,
  choosesPool: false,
  loseCon,
  shiftLevels,
  bleed,
  stanch: stopBleeding,
  shiftConBonus,
  conModifierChange,
  act,
  pass: passingWithEffects({ conditions, shiftConBonus }, pass),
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
  drained: ['hp', 'wounds', 'temp'],
  points: (pools) => pools.hp + pools.wounds + pools.temp,
  hints: ARMOR_HINTS,
} satisfies CombatRules<ArmorBody, ArmorPools>;
