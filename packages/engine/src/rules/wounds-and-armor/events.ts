import { SIZES } from '../../creature/creature.ts';
import { LIMITS } from '../../input/limits.ts';
import { refuseCell } from '../../input/refusal.ts';
import { counted } from '../../input/words.ts';
import { isDrainedOfLife } from '../common/afflictions.ts';
import { setTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { conditionNames } from '../conditions.ts';
import { exactlyOneOf } from '../log/details.ts';
import { endEvent } from '../log/effect-events.ts';
import { amountOf, type LogEvent } from '../log/event.ts';
import { damageEvent, energyEvent, woundEvent } from '../log/harm-events.ts';
import { HitReader } from '../log/read-hit.ts';
import { beginRest, firstAidEvent, restEvent, restoreEvent } from '../log/rest-events.ts';
import { atMost, checkActionType, sharedEvents } from '../log/shared-events.ts';
import { largestHitDie, type ArmorBody } from './body.ts';
import { maxHpFor, resize, shift } from './constitution.ts';
import { takeHit } from './damage.ts';
import { CARE, recover } from './healing.ts';
import { canTire, cast, exert, giveCondition, knockOut, wake } from './hit-points.ts';
import { hasFatalConLoss, isDead, tiredness, type ArmorPools } from './pools.ts';
import { stopBleeding } from './turn.ts';
import { WAR } from './wording.ts';
import { takeWounds } from './wounds.ts';

type Event = LogEvent<ArmorBody, ArmorPools>;

const coupDeGrace: Event = {
  name: 'coup de grace',
  synonyms: ['coup de grâce', 'coup'],
  summary: 'A blow to a helpless target, straight to wounds. Each extra die in Dice adds 1.',
  amount: "the weapon's damage, without extra dice",
  typed: true,
  details: ['nonlethal', 'x3', 'helpless', 'ranged'],
  read(details) {
    const reader = new HitReader(details);
    const subdual = details.words.has('nonlethal');
    return (pools, body, row, trace) => {
      if (row.parts && row.parts.length > 1)
        refuseCell('amount', row.amount, "the weapon's damage alone, with extra dice in Dice", 'in several parts');
      const hit = reader.hit(row, pools.modifiers, true, subdual ? 1 : undefined);
      hit.coupDeGrace = true;
      if (subdual) reader.addMultiplier(hit, row);
      else reader.addDice(hit, row);
      trace?.open('A coup de grace');
      takeHit(pools, body, hit, trace);
    };
  },
};

const ENDABLE = ['dazed', 'stunned', 'unconscious', 'bleeding', 'fatigued', 'exhausted', 'diseased'] as const;

const end = endEvent(ENDABLE, (pools: ArmorPools, body: ArmorBody, what, ended, trace) => {
  if (what === 'bleeding') return stopBleeding(pools, trace);
  const key = what === 'unconscious' ? 'knockout' : what;
  const had = Boolean(pools[key]);
  if (key === 'dazed' || key === 'stunned' || key === 'knockout') pools[key] = 0;
  else pools[key] = false;
  const stillTired = body.hasCon && conditionNames(tiredness(pools.hp, pools.maxHp)).includes(what);
  if (stillTired) trace?.cite(WAR.stillTired, what);
  else if (had || !ended) trace?.cite(COMMON.ended, what, had);
});

const SETTABLE = {
  hp: 'hp',
  wounds: 'wounds',
  temp: 'temp',
  'temp wounds': 'tempWounds',
  bleed: 'bleed',
  'armor hp': 'armorHp',
  'block hp': 'blockHp',
} as const;
const POOLS = ['hp', 'wounds', 'temp', 'temp wounds', 'bleed', 'armor hp', 'block hp'] as const;

/** The one way back from death: whatever else killed the creature is lifted, and `set` then gives its wounds. */
function clearFatalLoss(pools: ArmorPools, body: ArmorBody): void {
  if (!isDead(pools, body)) return;
  if (hasFatalConLoss(pools, body)) pools.conDamage = pools.conDrain = 0;
  if (isDrainedOfLife(pools, body)) pools.negativeLevels = 0;
  pools.maxHp = maxHpFor(pools, body);
  if (body.destroyedAtZero) pools.hp ||= 1;
  pools.bleed = pools.bleedClock = pools.dazed = pools.stunned = 0;
}

const set: Event = {
  name: 'set',
  synonyms: ['correct'],
  summary: 'A correction, or a repair. Setting wounds is the only way back from death.',
  amount: 'the new value; type zero for 0',
  details: POOLS,
  read(details) {
    const pool = exactlyOneOf(details, POOLS);
    const key = SETTABLE[pool];
    return (pools, body, row, trace) => {
      const { armor, block } = body.creature;
      trace?.open('A correction');
      if (pool === 'hp' && isDead(pools, body)) return trace?.cite(COMMON.dead);
      if (pool === 'wounds') clearFatalLoss(pools, body);
      const limits: Partial<Record<typeof key, number>> = {
        hp: pools.maxHp,
        wounds: pools.maxWounds,
        armorHp: armor?.hp ?? 0,
        blockHp: block?.hp ?? 0,
      };
      const value = atMost(row, pool, limits[key] ?? (key === 'bleed' && !body.hasCon ? 0 : LIMITS.amount));
      const felled = key === 'hp' && value === 0 && pools.hp > 0;
      if (key === 'temp') setTemporary(pools, value);
      else pools[key] = value;
      if (pools.bleed === 0) pools.bleedClock = 0;
      trace?.cite(COMMON.set, pool, value);
      if (felled) knockOut(pools, body, 0, trace);
      wake(pools, trace);
    };
  },
};

export const EVENTS: readonly Event[] = [
  damageEvent(['threat', 'flat-footed', 'helpless', 'block', 'disintegrate']),
  woundEvent('Wounds lost directly. They daze and bleed as a hit does.', takeWounds),
  energyEvent('negative', 'Negative energy, which costs the living hit points and heals the undead.', 'hit points'),
  coupDeGrace,
  energyEvent('heal', 'Healing to hit points. Only the heal spell also restores wounds.', 'hit points', [
    'heal spell',
    'hp',
  ]),
  firstAidEvent('A Heal check (DC 15) succeeded, which stops all bleeding.'),
  {
    ...restEvent('Nights of rest, each worth a Hit Die and the Con modifier.'),
    roll: 'the Hit Die, once for each night',
    rollsPerUnit: true,
  },
  {
    name: 'recover',
    synonyms: ['recovery'],
    summary:
      'Weeks of daily treatment, or months without it, each with a Con check to heal a wound. Their nights are rest too.',
    amount: 'periods; blank is 1',
    details: ['treated', 'untreated'],
    roll: 'a d20 for each period',
    rollsPerUnit: true,
    read(details) {
      const care = exactlyOneOf(details, ['treated', 'untreated']);
      return (pools, body, row, trace) => {
        trace?.open(counted(row.amount ?? 1, care === 'treated' ? 'treated week' : 'untreated month'));
        if (pools.hp < pools.maxHp && !largestHitDie(body.creature))
          row.remind('fill in its Hit Dice, without which these nights return no hit points');
        beginRest(pools, body, row, (row.amount ?? 1) * CARE[care].days, 'sleep', trace);
        recover(pools, body, row.amount ?? 1, care, row.chance, trace);
      };
    },
  },
  ...sharedEvents(WAR.temporary, {
    summary: 'Bleed damage, which costs as many wounds a minute.',
    amount: 'bleed damage',
  }),
  restoreEvent(
    'Restores ability damage (the default) or drain, and as many wounds; or lifts a penalty or negative levels.',
  ),
  {
    name: 'con increase',
    summary: 'Con gained by levelling, the one change that raises wound points.',
    amount: 'points',
    details: [],
    read: () => (pools, body, row, trace) => {
      const points = amountOf(row, 'the points of Con gained');
      trace?.open(`A Con increase of ${points}`);
      if (canTire(pools, body, trace)) shift(pools, body, 'conIncrease', points, trace);
    },
  },
  {
    name: 'exert',
    synonyms: ['exertion'],
    summary: 'Tiredness by effort, which costs hit points.',
    details: ['fatigued', 'exhausted'],
    read(details) {
      const to = exactlyOneOf(details, ['fatigued', 'exhausted']);
      return (pools, body, _, trace) => {
        trace?.open(`Effort until ${to}`);
        exert(pools, body, to, trace);
      };
    },
  },
  {
    name: 'condition',
    summary: 'Tiredness by magic, which costs no hit points, or a disease.',
    details: ['fatigued', 'exhausted', 'diseased'],
    read(details) {
      const condition = exactlyOneOf(details, ['fatigued', 'exhausted', 'diseased']);
      return (pools, body, _, trace) => {
        trace?.open(`Made ${condition}`);
        giveCondition(pools, body, condition, trace);
      };
    },
  },
  {
    name: 'cast',
    summary: 'A spell, which costs hit points while the spell-fatigue ruling is on.',
    amount: 'the rolled cost',
    details: [],
    read: () => (pools, body, row, trace) => {
      const die = body.rulings['spell-fatigue'];
      checkActionType(pools, body, 'standard');
      if (die !== 'off' && row.amount === undefined)
        refuseCell('amount', '', `the rolled cost, one ${die} for each level of the spell`);
      trace?.open('A spell');
      cast(pools, body, row.amount ?? 0, trace);
    },
  },
  {
    name: 'resize',
    synonyms: ['size', 'size change'],
    summary: 'A change of size. Give its own size to end it.',
    details: SIZES,
    read(details) {
      const size = exactlyOneOf(details, SIZES);
      return (pools, body, _, trace) => {
        trace?.open(`Becoming ${size}`);
        resize(pools, body, size, trace);
      };
    },
  },
  end,
  set,
];
