import { counted } from '../../input/words.ts';
import { daysUntil } from '../common/days-until.ts';
import { gainsFromRest } from '../common/natural-healing.ts';
import type { RecoveryPlan } from '../rule-set.ts';
import type { VigorBody } from './body.ts';
import { heal, rest } from './healing.ts';
import { atThreshold, isDead, maxVigor, maxWounds, type VigorPools } from './pools.ts';

export function recovery(pools: VigorPools, body: VigorBody, magic: number): RecoveryPlan[] {
  const { creature } = body;
  const obstacles = [
    isDead(pools, body) && 'It is dead.',
    pools.bleed > 0 && 'Stop the bleeding first.',
    !gainsFromRest(creature) && 'Rest does nothing for it.',
    pools.conDrain + pools.conPenalty + pools.negativeLevels > 0 &&
      'Drain, penalties and negative levels stay until they are lifted.',
  ].filter(Boolean);
  const isWhole = (it: VigorPools) =>
    !isDead(it, body) && it.conDamage === 0 && it.wounds === maxWounds(it, body) && it.vigor === maxVigor(it, body);
  const plan = (
    method: RecoveryPlan['method'],
    how: string,
    spend: (pools: VigorPools, days: number) => void,
  ): RecoveryPlan => ({
    method,
    rule: method === 'magic' ? 'wv.healing' : 'wv.rest',
    daysWounded: daysUntil(pools, body, spend, (it) => !isDead(it, body) && !atThreshold(it, body)),
    daysToWhole: daysUntil(pools, body, spend, isWhole),
    note: [how, ...obstacles].join(' '),
  });
  return [
    plan('sleep', 'Full nights of sleep.', (it, days) => rest(it, body, days, 'sleep')),
    creature.level === undefined
      ? {
          method: 'bed rest',
          rule: 'wv.rest',
          daysWounded: null,
          daysToWhole: null,
          note: 'Bed rest needs Hit Dice or a Level in the roster.',
        }
      : plan('bed rest', 'Whole days in bed.', (it, days) => rest(it, body, days, 'bed')),
    plan('magic', `Sleep, and ${counted(magic, 'die', 'dice')} of healing a day spent on wounds.`, (it, days) => {
      heal(it, body, 'wounds', magic * days);
      rest(it, body, days, 'sleep');
    }),
  ];
}
