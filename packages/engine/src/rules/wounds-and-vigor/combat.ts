import { isImmuneToCriticals } from '../common/defences.ts';
import type { CombatRules } from '../rule-set.ts';
import { vigorBody, type VigorBody } from './body.ts';
import { isCritical, takeHit } from './damage.ts';
import { VIGOR_HINTS } from './hints.ts';
import {
  atThreshold,
  conditions,
  copy,
  fresh,
  isDead,
  maxVigor,
  maxWounds,
  threshold,
  type VigorPools,
} from './pools.ts';
import { act, attackBonus, damageBonus, pass } from './turn.ts';

export const VIGOR_COMBAT = {
  id: 'wv',
  name: 'Wounds and Vigor',
  body: vigorBody,
  fresh,
  copy,
  conditions,
  isWounded: (pools, body) => atThreshold(pools, body) || isDead(pools, body),
  attackBonus,
  damageBonus,
  armorLost: () => 0,
  confirms: (_, body) => !isImmuneToCriticals(body.creature),
  multiplies: (_, body, hit) => isCritical(body.creature, hit),
  hit: takeHit,
  act,
  pass,
  values: (pools, body) => ({
    vigor: pools.vigor,
    maxVigor: maxVigor(pools, body),
    temp: pools.temp,
    wounds: pools.wounds,
    maxWounds: maxWounds(pools, body),
    threshold: threshold(pools, body),
  }),
  drained: ['vigor', 'wounds', 'temp'],
  points: (pools) => pools.vigor + pools.wounds + pools.temp,
  hints: VIGOR_HINTS,
} satisfies CombatRules<VigorBody, VigorPools>;
