import { counted } from '../../input/words.ts';
import { CON_LOSSES } from '../common/constitution.ts';
import { daysUntil } from '../common/days-until.ts';
import { isImmuneToCriticals } from '../common/defences.ts';
import { usualHitPoints } from '../common/hit-points.ts';
import { gainsFromRest } from '../common/natural-healing.ts';
import { damageSignature } from '../common/signature.ts';
import { needed } from '../common/wording.ts';
import { DISABLED, DYING } from '../conditions.ts';
import type { Declared, RecoveryPlan, Reminder } from '../rule-set.ts';
import { act, checkDying, loseHitPoints, slay, stableNeed, takeHit } from './damage.ts';
import { CARRIED, EVENTS } from './events.ts';
import { cure, firstAid, isSettled, pass, rest, restore, shift } from './healing.ts';
import { conditions, conModifierChange, PlainPools, type PlainBody } from './pools.ts';
import { HP } from './wording.ts';

function reminders(pools: PlainPools, body: PlainBody): Reminder[] {
  if (pools.dead) return [];
  const now = conditions(pools, body);
  const due: Reminder[] = [];
  if (pools.bleed > 0)
    due.push(`Bleeds for ${pools.bleed} a round until it is healed or given first aid (Heal DC 15).`);
  if (now & DYING) {
    const check = `a Con check (${needed(stableNeed(pools, body))}), or it loses 1`;
    due.push({ message: `Log "ongoing" for dying on each of its turns: ${check}.`, event: 'ongoing' });
  }
  if (now & DISABLED) due.push({ message: 'Log "act" if it takes a standard action: 1 hit point.', event: 'act' });
  if (pools.negativeLevels > 0) due.push(`Negative levels put attacks, saves and checks at -${pools.negativeLevels}.`);
  return due;
}

function recovery(pools: PlainPools, body: PlainBody): RecoveryPlan[] {
  const { creature } = body;
  const obstacles = [
    pools.dead && 'It is dead.',
    !pools.dead && (pools.bleed > 0 || conditions(pools, body) & DYING) && 'Give first aid first.',
    !gainsFromRest(creature) && 'Rest does nothing for it.',
    creature.level === undefined && 'Rest needs Hit Dice or a Level in the roster.',
  ].filter(Boolean);
  return (['sleep', 'bed'] as const).map((kind) => {
    const spend = (it: PlainPools, days: number) => {
      firstAid(it);
      if (creature.level !== undefined) rest(it, body, days, kind);
    };
    const until = (reached: (it: PlainPools) => boolean) =>
      daysUntil(pools, body, spend, (it) => !it.dead && reached(it));
    return {
      method: kind === 'bed' ? 'bed rest' : kind,
      rule: 'hp.rest',
      daysWounded: until(({ hp }) => hp > 0),
      daysToWhole: until((it) => it.hp === it.maxHp && it.nonlethal + it.conDamage === 0),
      note: [kind === 'bed' ? 'Whole days in bed.' : 'Full nights of sleep.', ...obstacles].join(' '),
    };
  });
}

const FACTS = {
  id: 'hp',
  name: 'Plain Hit Points',
  shortName: 'Hit Points',
  summary: 'The core rules, for a table that has yet to switch. Disabled at 0, dying below it, and dead at minus Con.',
  credit: "Plain hit points are from Paizo's Core Rulebook (2009).",
  otherNames: [],
  drained: [{ key: 'hp', name: 'Hit points', max: 'maxHp', temp: 'temp', nonlethal: 'nonlethal' }],
  columns: ['hp', 'maxHp', 'temp', 'nonlethal'],
} as const;

/** The core rules, for a table that has yet to switch, and as the baseline that the variants are compared with. */
export const HIT_POINTS: Declared<typeof FACTS, PlainBody, PlainPools> = {
  ...FACTS,
  events: EVENTS,
  carried: CARRIED,
  bleeds: HP.bleeds,
  conditionRules: {
    disabled: 'hp.disabled',
    staggered: 'hp.disabled',
    bleeding: 'hp.bleed',
    unconscious: 'hp.dying',
    dying: 'hp.dying',
    stable: 'hp.dying',
    dead: 'hp.death',
  },
  body(shared, trace) {
    const { con, feats, traits } = shared.creature;
    const maxHp = usualHitPoints(shared.creature);
    trace?.cite(HP.usual, maxHp);
    return {
      ...shared,
      holdsOffDeath: con !== null && shared.holdsOffDeath,
      maxHp,
      diehard: feats.has('Diehard') || traits.has('ferocity'),
    };
  },
  pools: (body, from) => new PlainPools(body, from),
  values: ({ hp, maxHp, temp, nonlethal }) => ({ hp, maxHp, temp, nonlethal }),
  points: ({ hp, temp, nonlethal }) => hp + temp - nonlethal,
  conditions,
  isWounded: ({ hp, dead }) => hp <= 0 || dead,
  confirms: (pools, _, hit) => !isImmuneToCriticals(pools, hit),
  multiplies: (pools, _, hit) => hit.critical && !isImmuneToCriticals(pools, hit),
  hit: takeHit,
  heal: (pools, _, { points }, trace) => cure(pools, points, trace),
  slay,
  loseCon: (pools, body, loss, points, trace) => shift(pools, body, CON_LOSSES[loss], points, trace),
  restore,
  shiftConBonus: (pools, body, points, trace) => shift(pools, body, 'conBonus', points, trace),
  conModifierChange,
  shiftLevels: (pools, body, levels, trace) => shift(pools, body, 'negativeLevels', levels, trace),
  firstAid,
  checkDying,
  act,
  pass,
  isSettled,
  rest: (pools, body, nights, kind, _, trace) => rest(pools, body, nights, kind, trace),
  reminders,
  profile({ creature, maxHp }, trace) {
    const toKill = maxHp + (creature.con ?? 0);
    const average = `No HP given: ${counted(maxHp, 'hit point')} is the average of its Hit Dice.`;
    trace?.cite(HP.toKill, toKill);
    return { notes: creature.hp === undefined ? [average] : [], warnings: [], toWound: maxHp, toKill };
  },
  recovery,
  hints: {
    roundsLyingStill: (pools) => (isSettled(pools) ? Infinity : 0),
    cushion: ({ hp, nonlethal }) => hp - nonlethal - 1,
    wear: loseHitPoints,
    state: (it) => [
      it.hp,
      it.temp,
      it.nonlethal,
      it.nonlethalClock,
      +it.stable,
      +it.awake,
      +it.dead,
      +it.regenerationStopped,
    ],
    signature: (pools, _, hit) => damageSignature(hit, pools),
  },
};
