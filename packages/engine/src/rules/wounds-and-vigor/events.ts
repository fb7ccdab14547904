import { LIMITS } from '../../input/limits.ts';
import { setTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { exactlyOneOf } from '../log/details.ts';
import { endEvent } from '../log/effect-events.ts';
import type { LogEvent } from '../log/event.ts';
import { damageEvent, energyEvent, woundEvent } from '../log/harm-events.ts';
import { restEvent, restoreEvent } from '../log/rest-events.ts';
import { atMost, sharedEvents } from '../log/shared-events.ts';
import type { VigorBody } from './body.ts';
import { loseWounds } from './damage.ts';
import { clearFatalLoss } from './healing.ts';
import { isDead, maxVigor, maxWounds, type VigorPools } from './pools.ts';
import { WV } from './wording.ts';

type Event = LogEvent<VigorBody, VigorPools>;

const AT_EITHER_POOL = ['wounds', 'vigor', 'caster level 12'] as const;

const set: Event = {
  name: 'set',
  synonyms: ['correct'],
  summary: 'A correction. Setting wounds is the only way back from death.',
  amount: 'the new value; type zero for 0',
  details: ['vigor', 'wounds', 'temp', 'bleed'],
  read(details) {
    const pool = exactlyOneOf(details, ['vigor', 'wounds', 'temp', 'bleed']);
    return (pools, body, row, trace) => {
      if (pool === 'wounds') {
        if (isDead(pools, body)) pools.bleed = 0;
        clearFatalLoss(pools, body);
        const wounds = atMost(row, pool, maxWounds(pools, body));
        if (wounds > pools.wounds) pools.unconscious = false;
        pools.wounds = wounds;
      } else if (pool === 'temp') setTemporary(pools, atMost(row, pool, LIMITS.amount));
      else pools[pool] = atMost(row, pool, pool === 'vigor' ? maxVigor(pools, body) : LIMITS.amount);
      trace?.open('A correction');
      trace?.cite(COMMON.set, pool, pools[pool]);
    };
  },
};

export const EVENTS: readonly Event[] = [
  damageEvent(['disintegrate'], 'wv.coup-de-grace'),
  woundEvent('Wounds lost directly, whatever vigor is left.', loseWounds),
  energyEvent('heal', 'Healing to vigor, or to wounds by its Dice or caster level.', 'vigor', [
    ...AT_EITHER_POOL,
    'heal spell',
  ]),
  energyEvent(
    'negative',
    'Negative energy to vigor, or to wounds by its Dice or caster level.',
    'vigor',
    AT_EITHER_POOL,
  ),
  restEvent('Nights of sleep, or days of bed rest.'),
  ...sharedEvents(WV.temporary, {
    summary: 'Starts bleed damage, taken at the end of each round.',
    amount: 'damage a round',
  }),
  restoreEvent('Lifts damage (the default), drain or a penalty from Con or the score in Details, or negative levels.'),
  endEvent(['unconscious', 'bleeding'], (pools: VigorPools, _, what, ended, trace) => {
    const had = what === 'bleeding' ? pools.bleed > 0 : pools.unconscious;
    if (what === 'bleeding') pools.bleed = 0;
    else pools.unconscious = false;
    if (had || !ended) trace?.cite(COMMON.ended, what, had);
  }),
  set,
];
