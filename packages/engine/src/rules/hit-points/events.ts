import { LIMITS } from '../../input/limits.ts';
import { refuseCell } from '../../input/refusal.ts';
import { setTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { CARRIED_CON, carriedCount, carriedFlag, type Carried } from '../log/carried.ts';
import { exactlyOneOf } from '../log/details.ts';
import { endEvent } from '../log/effect-events.ts';
import type { LogEvent } from '../log/event.ts';
import { damageEvent, energyEvent } from '../log/harm-events.ts';
import { firstAidEvent, restEvent, restoreEvent } from '../log/rest-events.ts';
import { atMost, sharedEvents } from '../log/shared-events.ts';
import { deadAt, hasFatalLoss, maxHpFor, type PlainBody, type PlainPools } from './pools.ts';
import { HP } from './wording.ts';

type Event = LogEvent<PlainBody, PlainPools>;

const POOLS = ['hp', 'temp', 'nonlethal', 'bleed'] as const;

/** The one way back from death: whatever else killed the creature is lifted. */
function setHitPoints(pools: PlainPools, body: PlainBody, value: (most: number) => number): void {
  if (pools.dead) pools.bleed = 0;
  if (hasFatalLoss(pools, body)) pools.conDamage = pools.conDrain = pools.negativeLevels = 0;
  pools.maxHp = maxHpFor(pools, body);
  pools.hp = value(pools.maxHp);
  pools.stable = pools.awake = false;
  pools.dead = pools.hp <= deadAt(pools, body);
}

const set: Event = {
  name: 'set',
  synonyms: ['correct'],
  summary: 'A correction. Setting hit points, which may be below 0, is the only way back from death.',
  amount: 'the new value; type zero for 0',
  signed: true,
  details: POOLS,
  read(details) {
    const pool = exactlyOneOf(details, POOLS);
    return (pools, body, row, trace) => {
      if (pool !== 'hp' && (row.amount ?? 0) < 0) refuseCell('amount', row.amount, '0 or more');
      if (pool === 'hp') setHitPoints(pools, body, (most) => atMost(row, pool, most));
      else if (pool === 'temp') setTemporary(pools, atMost(row, pool, LIMITS.amount));
      else pools[pool] = atMost(row, pool, LIMITS.amount);
      if (pools.nonlethal === 0) pools.nonlethalClock = 0;
      trace?.open('A correction');
      trace?.cite(COMMON.set, pool, pools[pool]);
    };
  },
};

export const EVENTS: readonly Event[] = [
  damageEvent(['disintegrate'], 'hp.coup-de-grace'),
  energyEvent('heal', 'Healing, which also removes as much nonlethal damage.', 'hit points', ['heal spell', 'hp']),
  energyEvent('negative', 'Negative energy, which costs the living hit points and heals the undead.', 'hit points'),
  firstAidEvent('A Heal check (DC 15) succeeded, which stops bleeding and makes the dying stable.'),
  restEvent('Nights of sleep, or days of bed rest.'),
  ...sharedEvents(HP.temporary, {
    summary: 'Starts bleed damage, taken at the end of each round.',
    amount: 'damage a round',
  }),
  restoreEvent('Lifts damage (the default), drain or a penalty from Con or the score in Details, or negative levels.'),
  endEvent(['unconscious', 'dying', 'bleeding'], (pools: PlainPools, _, what, ended, trace) => {
    const had = what === 'bleeding' ? pools.bleed > 0 : pools.hp < 0 && !pools[what === 'dying' ? 'stable' : 'awake'];
    if (what === 'bleeding') pools.bleed = 0;
    else if (had) pools[what === 'dying' ? 'stable' : 'awake'] = true;
    if (had || !ended) trace?.cite(COMMON.ended, what, had);
  }),
  set,
];

/** Losses are carried rather than what is left, so that a new level adds to the pool as well as to its maximum. */
export const CARRIED: readonly Carried<PlainBody, PlainPools>[] = [
  ...CARRIED_CON,
  {
    word: 'hp lost',
    get: (pools) => pools.maxHp - pools.hp,
    set(pools, body, lost) {
      pools.maxHp = maxHpFor(pools, body);
      pools.hp = pools.maxHp - lost;
    },
  },
  carriedCount('nonlethal', 'nonlethal'),
  carriedCount('rounds since nonlethal healed', 'nonlethalClock'),
  carriedCount('bleed', 'bleed'),
  carriedFlag('stable', 'stable'),
  carriedFlag('awake', 'awake'),
  carriedFlag('regeneration stopped', 'regenerationStopped'),
  {
    word: 'dead',
    flag: true,
    get: (pools) => Number(pools.dead),
    set: (pools, body, dead) =>
      void (pools.dead = dead > 0 || pools.hp <= deadAt(pools, body) || hasFatalLoss(pools, body)),
  },
];
