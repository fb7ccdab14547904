import { getThrough, ignoresNonlethal, isImmuneToCriticals } from '../common/defences.ts';
import { usualHitPoints } from '../common/hit-points.ts';
import type { Hit } from '../common/hit.ts';
import { healingOver, sear, type Regenerating } from '../common/natural-healing.ts';
import { DEAD, UNCONSCIOUS } from '../conditions.ts';
import type { Body, CombatRules } from '../rule-set.ts';
import { PLAIN_HINTS } from './hints.ts';

export interface PlainBody extends Body {
  readonly maxHp: number;
  readonly deadAt: number;
}

export interface PlainPools extends Regenerating {
  hp: number;
}

function takeHit(pools: PlainPools, { creature, deadAt }: PlainBody, hit: Hit): void {
  if (pools.hp <= deadAt || (hit.nonlethal && ignoresNonlethal(creature))) return;
  const { total } = getThrough(hit, creature, 0, 0);
  pools.hp -= hit.nonlethal ? Math.min(total, Math.max(0, pools.hp)) : total;
  if (total > 0) sear(pools, creature, hit);
}

const nothing = () => 0;

/** The baseline that the variants are compared with. Nonlethal damage stops at 0, and the dying lose no more. */
export const HIT_POINTS: CombatRules<PlainBody, PlainPools> = {
  id: 'hp',
  name: 'Hit points',
  body: (creature) => ({ creature, maxHp: usualHitPoints(creature), deadAt: 0 - (creature.con ?? 0) }),
  fresh: ({ maxHp }) => ({ hp: maxHp, seared: false }),
  copy: ({ hp, seared }) => ({ hp, seared }),
  conditions: ({ hp }, { deadAt }) => (hp <= deadAt ? DEAD : hp <= 0 ? UNCONSCIOUS : 0),
  isWounded: ({ hp }) => hp <= 0,
  attackBonus: nothing,
  damageBonus: nothing,
  armorLost: nothing,
  confirms: (_, { creature }) => !isImmuneToCriticals(creature),
  multiplies: (_, { creature }, hit) => hit.critical && !isImmuneToCriticals(creature),
  hit: takeHit,
  act: nothing,
  pass(pools, { creature, maxHp, deadAt }, rounds) {
    if (pools.hp > deadAt) pools.hp = Math.min(maxHp, pools.hp + healingOver(pools, creature, rounds));
  },
  values: ({ hp }, { maxHp }) => ({ hp, maxHp }),
  drained: ['hp'],
  points: ({ hp }) => hp,
  hints: PLAIN_HINTS,
};
