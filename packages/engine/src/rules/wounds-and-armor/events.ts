import { SIZES } from '../../creature/creature.ts';
import { LIMITS } from '../../input/limits.ts';
import { refuse } from '../../input/refusal.ts';
import { counted } from '../../input/words.ts';
import { isDrainedOfLife } from '../common/afflictions.ts';
import { whatEnergyDoes } from '../common/life-energy.ts';
import { setTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { conditionNames } from '../conditions.ts';
import { exactlyOneOf, fillsArea, oneOf } from '../log/details.ts';
import { endEvent } from '../log/effect-events.ts';
import { amountOf, type LogEvent } from '../log/event.ts';
import { askForMind, atMost, checkActionType, passDays, restOf, sharedEvents } from '../log/shared-events.ts';
import { SAVE_ROLL, withSave } from '../log/with-save.ts';
import type { CombatRules } from '../rule-set.ts';
import { largestHitDie, type ArmorBody } from './body.ts';
import { ARMOR_COMBAT } from './combat.ts';
import { maxHpFor, resize, shift, shiftLevels } from './constitution.ts';
import { CARE, channel, cure, healSpell, recover, rest, restore } from './healing.ts';
import { HIT_EVENTS } from './hit-events.ts';
import { canTire, cast, exert, giveCondition, knockOut, wake } from './hit-points.ts';
import { hasFatalConLoss, isDead, tiredness, type ArmorPools } from './pools.ts';
import { stopBleeding } from './turn.ts';
import { WAR } from './wording.ts';

type Event = LogEvent<ArmorBody, ArmorPools>;

const RULES: CombatRules<ArmorBody, ArmorPools> = ARMOR_COMBAT;

const ENDABLE = ['dazed', 'stunned', 'unconscious', 'bleeding', 'fatigued', 'exhausted', 'diseased'] as const;

const end = endEvent(RULES, ENDABLE, (pools, body, what, ended, trace) => {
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
  ...HIT_EVENTS,
  {
    name: 'heal',
    synonyms: ['healing', 'healed', 'cure'],
    summary: 'Healing to hit points. Only the heal spell also restores wounds.',
    amount: 'hit points',
    details: ['positive', 'heal spell', 'half', 'area', 'hp'],
    checksFirst: true,
    saves: true,
    roll: SAVE_ROLL,
    read(details) {
      const { words, save } = details;
      const spell = words.has('heal spell');
      const positive = spell || words.has('positive') || save !== undefined;
      return withSave(RULES, 'heal', details, (pools, body, row, trace) => {
        const harms = positive && whatEnergyDoes(body.creature, 'positive') !== 'heals';
        // The spell's wounds need no number, so they need not wait for one.
        const points = spell && !harms ? (row.amount ?? 0) : amountOf(row, 'the hit points healed');
        if (row.amount === undefined && pools.hp < pools.maxHp)
          row.remind('put the hit points that the spell restores in Amount', { code: 'roll-needed', column: 'amount' });
        trace?.open(`${spell ? 'The heal spell' : harms ? 'Positive energy' : 'Healing'} for ${points}`);
        if (harms)
          channel(
            pools,
            body,
            {
              energy: 'positive',
              points,
              atWounds: false,
              half: words.has('half') || row.halved,
              area: fillsArea(details),
            },
            trace,
          );
        else if (spell) healSpell(pools, body, points, trace);
        else cure(pools, body, points, trace);
      });
    },
  },
  {
    name: 'first aid',
    summary: 'A Heal check (DC 15) succeeded, which stops all bleeding.',
    details: [],
    read: () => (pools, body, _, trace) => {
      trace?.open('First aid');
      if (isDead(pools, body)) trace?.cite(COMMON.dead);
      else stopBleeding(pools, trace);
    },
  },
  {
    name: 'rest',
    synonyms: ['sleep'],
    shorthands: ['bed rest'],
    summary: 'Nights of rest, each worth a Hit Die and the Con modifier.',
    amount: 'nights; blank is 1',
    units: ['night', 'nights', 'day', 'days'],
    details: ['interrupted', 'bed'],
    roll: 'the Hit Die, once for each night',
    rollsPerUnit: true,
    read(details) {
      const kind = restOf(details);
      return (pools, body, row, trace) => {
        trace?.open(`${counted(row.amount ?? 1, 'night')} of rest`);
        askForMind(row, body.creature);
        passDays(RULES, pools, body, row.amount ?? 1, kind !== 'interrupted', trace);
        rest(pools, body, row.amount ?? 1, kind, row.chance, trace);
      };
    },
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
        askForMind(row, body.creature);
        if (pools.hp < pools.maxHp && !largestHitDie(body.creature))
          row.remind('fill in its Hit Dice, without which these nights return no hit points');
        passDays(RULES, pools, body, (row.amount ?? 1) * CARE[care].days, true, trace);
        recover(pools, body, row.amount ?? 1, care, row.chance, trace);
      };
    },
  },
  ...sharedEvents(RULES, WAR.temporary, {
    summary: 'Bleed damage, which costs as many wounds a minute.',
    amount: 'bleed damage',
  }),
  {
    name: 'restore',
    synonyms: ['restoration'],
    summary:
      'Restores ability damage (the default) or drain, and as many wounds; or lifts a Con penalty or negative levels.',
    amount: 'ability points or levels',
    details: ['damage', 'drain', 'penalty', 'levels'],
    read(details) {
      const loss = oneOf(details, ['damage', 'drain', 'penalty', 'levels']) ?? 'damage';
      return (pools, body, row, trace) => {
        const points = amountOf(row, 'the ability points restored');
        trace?.open(`Restoration of ${points}`);
        if (isDead(pools, body)) trace?.cite(COMMON.dead);
        else if (loss === 'levels') shiftLevels(pools, body, -points, trace);
        else restore(pools, body, loss, points, trace);
      };
    },
  },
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
      checkActionType(RULES, pools, body, 'standard');
      if (die !== 'off' && row.amount === undefined)
        refuse('Amount', '', `the rolled cost, one ${die} for each level of the spell`);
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
