import { LIMITS } from '../../input/limits.ts';
import { refuse } from '../../input/refusal.ts';
import { counted } from '../../input/words.ts';
import { afterSave, getThrough, isImmune } from '../common/defences.ts';
import { Hit } from '../common/hit.ts';
import { endTemporary, setTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { exactlyOneOf, oneOf, type Details } from '../log/details.ts';
import { amountOf, diceOrCasterLevel, type Effect, type LogEvent } from '../log/event.ts';
import { HitReader, hitTitle } from '../log/read-hit.ts';
import { askForMind, atMost, restOf, sharedEvents } from '../log/shared-events.ts';
import type { Trace } from '../trace.ts';
import type { VigorBody } from './body.ts';
import { boostCon, drainLevels, loseCon, restoreCon } from './constitution.ts';
import {
  disintegrate,
  drainWounds,
  isCritical,
  loseVigorOnly,
  loseWounds,
  startBleeding,
  surviveCoupDeGrace,
  takeHit,
} from './damage.ts';
import { clearFatalLoss, heal, rest } from './healing.ts';
import { conditions, isDead, maxVigor, maxWounds, type VigorPools } from './pools.ts';
import { act, pass } from './turn.ts';
import { WV } from './wording.ts';

type Event = LogEvent<VigorBody, VigorPools>;
type Energy = 'positive' | 'negative';

/** Each energy heals one of the living and the undead, and harms the other. */
function channel(
  pools: VigorPools,
  body: VigorBody,
  energy: Energy,
  pool: 'vigor' | 'wounds',
  points: number,
  hit: Hit,
  harm: boolean,
  trace?: Trace,
): void {
  const { creature } = body;
  if (isDead(pools, body)) return trace?.cite(COMMON.dead);
  if (creature.kind === 'construct') return trace?.cite(COMMON.construct, energy);
  const undead = creature.kind === 'undead';
  if (undead) trace?.cite(COMMON.reversed, energy);
  if (undead === (energy === 'negative')) return heal(pools, body, pool, points, trace);

  if (pool === 'vigor') {
    hit.parts = [{ type: energy, amount: points }];
    return loseVigorOnly(pools, getThrough(hit, creature, 0, 0, trace).total, WV.negativeVigor, trace);
  }
  if (isImmune(creature, energy, hit.qualities)) return trace?.cite(COMMON.immune, energy, points);
  if (hit.half) trace?.cite(COMMON.save, points, afterSave(points, hit));
  drainWounds(pools, body, afterSave(points, hit), harm, trace);
}

/** Healing and negative energy are typed alike: an amount for vigor, or dice or a caster level for wounds. */
function readSpell(details: Details, energy: Energy | undefined): Effect<VigorBody, VigorPools> {
  const pool = oneOf(details, ['vigor', 'wounds']) ?? 'vigor';
  const harm = details.words.has('harm');
  const hit = new Hit();
  hit.half = details.words.has('half');
  return (pools, body, row, trace) => {
    const points =
      pool === 'wounds'
        ? diceOrCasterLevel(row, details)
        : amountOf(row, 'the points as rolled, or "wounds" in Details');
    trace?.open(
      `${energy === 'negative' ? 'Negative energy' : 'Healing'} for ${pool === 'wounds' ? counted(points, 'wound') : `${points} vigor`}`,
    );
    if (energy) channel(pools, body, energy, pool, points, hit, harm, trace);
    else heal(pools, body, pool, points, trace);
  };
}

const damage: Event = {
  name: 'damage',
  synonyms: ['hit', 'dmg', 'attack'],
  shorthands: ['crit', 'critical', 'critical hit', 'nonlethal', 'subdual'],
  summary: 'A hit or any other damage. A blank Event means this.',
  amount: 'the total as rolled, with a critical multiplied',
  typed: true,
  checksFirst: true,
  details: [
    'crit',
    'x3',
    'unmultiplied',
    'nonlethal',
    'half',
    'spell',
    'area',
    'attack',
    'ranged',
    'disintegrate',
    'coup de grace',
  ],
  roll: 'the d20 for the Fortitude save against a coup de grace',
  read(details) {
    const { words, multiplier, text } = details;
    const reader = new HitReader(details);
    const [disintegrates, coupDeGrace] = [words.has('disintegrate'), words.has('coup de grace')];
    if (multiplier && !words.has('crit') && !coupDeGrace)
      refuse('Details', text, `"crit x${multiplier}" for a critical, or no multiplier`);
    return (pools, body, row, trace) => {
      const { creature } = body;
      const hit = reader.hit(row, creature);
      if (hit.critical) reader.addMultiplier(hit, row);
      trace?.open(hitTitle(hit));
      const only = hit.parts.length === 1 ? hit.parts[0] : undefined;
      if (only?.type === 'negative' && creature.kind === 'undead')
        return channel(pools, body, 'negative', 'vigor', only.amount, hit, false, trace);
      const critical = isCritical(creature, hit);
      if (critical) reader.multiply(hit, row, trace);
      else reader.remindOfImmunity(hit, row, creature);
      const dealt = takeHit(pools, body, hit, trace);
      if (disintegrates && dealt > 0) disintegrate(pools, body, trace);
      if (coupDeGrace && critical && dealt > 0 && !hit.nonlethal)
        surviveCoupDeGrace(pools, body, dealt, row.chance, trace);
    };
  },
};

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
  damage,
  {
    name: 'wound',
    synonyms: ['wounds', 'wound damage'],
    summary: 'Wounds lost directly, whatever vigor is left.',
    amount: 'wounds lost',
    units: ['wound', 'wounds'],
    details: [],
    read: () => (pools, body, row, trace) => {
      trace?.open('Wound damage');
      loseWounds(pools, body, amountOf(row, 'the wounds lost'), trace);
    },
  },
  {
    name: 'heal',
    synonyms: ['healing', 'healed', 'cure'],
    summary: 'Healing to vigor, or to wounds by its Dice or caster level.',
    amount: 'vigor as rolled',
    details: ['wounds', 'vigor', 'caster level 12', 'positive', 'half'],
    checksFirst: true,
    read: (details) => readSpell(details, details.words.has('positive') ? 'positive' : undefined),
  },
  {
    name: 'negative',
    synonyms: ['negative energy'],
    summary: 'Negative energy to vigor, or to wounds by its Dice or caster level.',
    amount: 'vigor as rolled',
    details: ['wounds', 'vigor', 'caster level 12', 'harm', 'half'],
    read: (details) => readSpell(details, 'negative'),
  },
  {
    name: 'rest',
    synonyms: ['sleep'],
    shorthands: ['bed rest'],
    summary: 'Nights of sleep, or days of bed rest.',
    amount: 'nights; blank is 1',
    units: ['night', 'nights', 'day', 'days'],
    details: ['interrupted', 'bed'],
    read(details) {
      const kind = restOf(details);
      return (pools, body, row, trace) => {
        const days = row.amount ?? 1;
        trace?.open(kind === 'bed' ? `${counted(days, 'day')} of bed rest` : `${counted(days, 'night')} of rest`);
        if (pools.bleed > 0 && !isDead(pools, body))
          refuse(
            'Event',
            'rest',
            'first aid (log "end", "bleeding") or healing first',
            `but ${body.creature.name} is bleeding`,
          );
        askForMind(row, body.creature);
        rest(pools, body, days, kind, trace);
      };
    },
  },
  ...sharedEvents<VigorBody, VigorPools>({ conditions, act, pass, loseCon, boostCon }, WV.temporary),
  {
    name: 'restore',
    synonyms: ['restoration'],
    summary: 'Lifts Con damage (the default), drain, a penalty or negative levels.',
    amount: 'ability points or levels',
    details: ['damage', 'drain', 'penalty', 'levels'],
    read(details) {
      const loss = oneOf(details, ['damage', 'drain', 'penalty', 'levels']) ?? 'damage';
      return (pools, body, row, trace) => {
        const points = amountOf(row, 'the points restored');
        trace?.open(`Restoration of ${points}`);
        if (loss === 'levels') drainLevels(pools, body, -points, trace);
        else restoreCon(pools, body, loss, points, trace);
      };
    },
  },
  {
    name: 'bleed',
    summary: 'Starts bleed damage, taken at the end of each round.',
    amount: 'damage a round',
    details: [],
    read: () => (pools, body, row, trace) => {
      trace?.open('Bleed');
      startBleeding(pools, body, amountOf(row, 'the damage a round'), trace);
    },
  },
  {
    name: 'negative level',
    synonyms: ['negative levels', 'energy drain'],
    summary: 'Negative levels.',
    amount: 'levels; blank is 1',
    units: ['level', 'levels'],
    details: [],
    read: () => (pools, body, row, trace) => {
      trace?.open('Energy drain');
      drainLevels(pools, body, row.amount ?? 1, trace);
    },
  },
  {
    name: 'end',
    summary: "Ends a condition, or temporary vigor (only the Source's, if one is named).",
    details: ['unconscious', 'bleeding', 'temp'],
    read(details) {
      const what = exactlyOneOf(details, ['unconscious', 'bleeding', 'temp']);
      return (pools, _, row, trace) => {
        trace?.open(`End of ${what}`);
        if (what === 'temp') return endTemporary(pools, row.source, trace);
        const had = what === 'bleeding' ? pools.bleed > 0 : pools.unconscious;
        if (what === 'bleeding') pools.bleed = 0;
        else pools.unconscious = false;
        trace?.cite(COMMON.ended, what, had);
      };
    },
  },
  set,
];
