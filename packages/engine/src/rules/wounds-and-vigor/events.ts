import { LIMITS } from '../../input/limits.ts';
import { refuse } from '../../input/refusal.ts';
import { counted } from '../../input/words.ts';
import { asNegativeHealing, type Energy } from '../common/life-energy.ts';
import { setTemporary } from '../common/temporary.ts';
import { isUndeadToEnergy } from '../common/traits.ts';
import { COMMON } from '../common/wording.ts';
import { exactlyOneOf, fillsArea, oneOf, type Details } from '../log/details.ts';
import { endEvent } from '../log/effect-events.ts';
import { amountOf, diceOrCasterLevel, type ApplyRow, type LogEvent } from '../log/event.ts';
import { HitReader, hitTitle } from '../log/read-hit.ts';
import { askForMind, atMost, passDays, restOf, sharedEvents } from '../log/shared-events.ts';
import { SAVE_ROLL, withSave } from '../log/with-save.ts';
import type { CombatRules } from '../rule-set.ts';
import type { VigorBody } from './body.ts';
import { VIGOR_COMBAT } from './combat.ts';
import { restoreCon, shiftLevels } from './constitution.ts';
import { isCritical, loseWounds, surviveCoupDeGrace, takeHit } from './damage.ts';
import { channel, clearFatalLoss, heal, rest } from './healing.ts';
import { isDead, maxVigor, maxWounds, type VigorPools } from './pools.ts';
import { WV } from './wording.ts';

type Event = LogEvent<VigorBody, VigorPools>;

const RULES: CombatRules<VigorBody, VigorPools> = VIGOR_COMBAT;

/** Healing and negative energy are typed alike: an amount for vigor, or dice or a caster level for wounds. */
function readSpell(details: Details, energy: Energy | undefined): ApplyRow<VigorBody, VigorPools> {
  const pool = oneOf(details, ['vigor', 'wounds']) ?? 'vigor';
  const atWounds = pool === 'wounds';
  const [harm, half] = [details.words.has('harm'), details.words.has('half')];
  return withSave(RULES, energy === 'negative' ? energy : 'heal', details, (pools, body, row, trace) => {
    const points = atWounds
      ? diceOrCasterLevel(row, details)
      : amountOf(row, 'the points as rolled, or "wounds" in Details');
    const harms = energy === 'positive' && isUndeadToEnergy(body.creature);
    trace?.open(
      `${energy === 'negative' ? 'Negative energy' : harms ? 'Positive energy' : 'Healing'} for ${atWounds ? counted(points, 'wound') : `${points} vigor`}`,
    );
    if (energy)
      channel(
        pools,
        body,
        { energy, points, atWounds, half: half || row.halved, area: fillsArea(details) },
        trace,
        harm,
      );
    else heal(pools, body, pool, points, trace);
  });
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
    'automatic',
    'attack',
    'ranged',
    'environment',
    'disintegrate',
    'coup de grace',
    'riders logged',
  ],
  saves: true,
  roll: `${SAVE_ROLL}; or the d20 for the Fortitude save against a coup de grace`,
  read(details) {
    const { words, multiplier, text } = details;
    const reader = new HitReader(details, { energyIsSpell: false });
    const coupDeGrace = words.has('coup de grace');
    if (multiplier && !words.has('crit') && !coupDeGrace)
      refuse('Details', text, `"crit x${multiplier}" for a critical, or no multiplier`);
    return withSave(RULES, 'damage', details, (pools, body, row, trace) => {
      const { creature } = pools.modifiers;
      const hit = reader.hit(row, pools.modifiers);
      if (hit.critical) reader.addMultiplier(hit, row);
      reader.remindOfRiders(hit, row);
      trace?.open(hitTitle(hit));
      const healing = asNegativeHealing(hit, creature);
      if (healing) return channel(pools, body, healing, trace);

      const critical = isCritical(pools, hit);
      if (critical) reader.multiply(hit, row, trace);
      else reader.remindOfImmunity(hit, row, pools);
      const dealt = takeHit(pools, body, hit, trace);
      if (coupDeGrace && critical && dealt > 0 && !hit.nonlethal)
        surviveCoupDeGrace(pools, body, dealt, row.chance, trace);
    });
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
    saves: true,
    roll: SAVE_ROLL,
    read: (details) =>
      withSave(RULES, 'wound', details, (pools, body, row, trace) => {
        trace?.open('Wound damage');
        loseWounds(pools, body, amountOf(row, 'the wounds lost') >> Number(row.halved), trace);
      }),
  },
  {
    name: 'heal',
    synonyms: ['healing', 'healed', 'cure'],
    summary: 'Healing to vigor, or to wounds by its Dice or caster level.',
    amount: 'vigor as rolled',
    details: ['wounds', 'vigor', 'caster level 12', 'positive', 'half', 'area'],
    saves: true,
    roll: SAVE_ROLL,
    checksFirst: true,
    read: (details) => readSpell(details, details.words.has('positive') || details.save ? 'positive' : undefined),
  },
  {
    name: 'negative',
    synonyms: ['negative energy'],
    summary: 'Negative energy to vigor, or to wounds by its Dice or caster level.',
    amount: 'vigor as rolled',
    details: ['wounds', 'vigor', 'caster level 12', 'harm', 'half', 'area'],
    saves: true,
    roll: SAVE_ROLL,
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
        passDays(RULES, pools, body, days, kind !== 'interrupted', trace);
        rest(pools, body, days, kind, trace);
      };
    },
  },
  ...sharedEvents(RULES, WV.temporary, {
    summary: 'Starts bleed damage, taken at the end of each round.',
    amount: 'damage a round',
  }),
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
        if (isDead(pools, body)) trace?.cite(COMMON.dead);
        else if (loss === 'levels') shiftLevels(pools, body, -points, trace);
        else restoreCon(pools, body, loss, points, trace);
      };
    },
  },
  endEvent(RULES, ['unconscious', 'bleeding'], (pools, _, what, ended, trace) => {
    const had = what === 'bleeding' ? pools.bleed > 0 : pools.unconscious;
    if (what === 'bleeding') pools.bleed = 0;
    else pools.unconscious = false;
    if (had || !ended) trace?.cite(COMMON.ended, what, had);
  }),
  set,
];
