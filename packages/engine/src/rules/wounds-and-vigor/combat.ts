import { isImmuneToCriticals } from '../common/defences.ts';
import { passingWithEffects } from '../effects/effects.ts';
import type { CombatRules } from '../rule-set.ts';
import { vigorBody, type VigorBody } from './body.ts';
import { loseCon, shiftConBonus, shiftLevels } from './constitution.ts';
import { bleed, isCritical, takeHit } from './damage.ts';
import { channel, stanch } from './healing.ts';
import { VIGOR_HINTS } from './hints.ts';
import {
  atThreshold,
  conditions,
  conModifierChange,
  copy,
  fresh,
  isDead,
  maxVigor,
  maxWounds,
  threshold,
  type VigorPools,
} from './pools.ts';
import { act, deathlessBonus, pass } from './turn.ts';

export const VIGOR_COMBAT = {
  id: 'wv',
  name: 'Wounds and Vigor',
  body: vigorBody,
  fresh,
  copy,
  conditions,
  isWounded: (pools, body) => atThreshold(pools, body) || isDead(pools, body),
  attackBonus: deathlessBonus,
  damageBonus: deathlessBonus,
  armorLost: () => 0,
  confirms: (pools, _, hit) => !isImmuneToCriticals(pools, hit),
  multiplies: (pools, _, hit) => isCritical(pools, hit),
  hit: takeHit,
  channel,
  choosesPool: true,
  loseCon,
  shiftLevels,
  bleed,
  stanch,
  shiftConBonus,
  conModifierChange,
  act,
  pass: passingWithEffects({ conditions, shiftConBonus }, pass),
  values: (pools, body) => ({
    vigor: pools.vigor,
    maxVigor: maxVigor(pools, body),
    temp: pools.temp,
    wounds: pools.wounds,
    maxWounds: Math.max(0, maxWounds(pools, body)),
    threshold: threshold(pools, body),
  }),
  drained: ['vigor', 'wounds', 'temp'],
  points: (pools) => pools.vigor + pools.wounds + pools.temp,
  hints: VIGOR_HINTS,
} satisfies CombatRules<VigorBody, VigorPools>;
