import type { Creature, HitDice } from '../../creature/creature.ts';
import { averageOfHitDice } from '../../creature/hit-dice.ts';
import { levelFor } from '../../creature/level.ts';
import { refuse } from '../../input/refusal.ts';
import { counted, list } from '../../input/words.ts';
import { hitPointsFromCon, hitPointsFromToughness, usualHitPoints } from '../common/hit-points.ts';
import type { Body, Profile } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { WV_BODY } from './body-wording.ts';

export interface VigorBody extends Body {
  /** The Con score, or what stands in for it. It is also the wound threshold. */
  readonly con: number;
  readonly hasCon: boolean;
  readonly maxVigor: number;
  readonly maxWounds: number;
  /** Hit points that neither dice, Con nor Toughness explain. */
  readonly extraHitPoints: number;
  readonly keepsExtra: boolean;
  readonly diehard: boolean;
  readonly initiate: boolean;
  readonly master: boolean;
}

const STAND_IN_CON = 10;

export function woundPoints(con: number, toughnessLevel: number): number {
  return 2 * con + Math.floor(toughnessLevel);
}

export function averageVigor(hitDice: HitDice, firstDieFull: boolean): number {
  return hitDice.count < 1 ? 0 : Math.floor(averageOfHitDice(hitDice, firstDieFull));
}

function vigorOf(creature: Creature, trace?: Trace): { rolled: number; extra: number } {
  const { hp, hitDice, con, level } = creature;
  if (creature.maxVigor !== undefined) {
    trace?.cite(WV_BODY.statedVigor, creature.maxVigor);
    return { rolled: creature.maxVigor, extra: 0 };
  }
  if (level !== undefined && level < 1) {
    trace?.cite(WV_BODY.noVigor);
    return { rolled: 0, extra: 0 };
  }
  if (hp === undefined || level === undefined) {
    if (!hitDice)
      refuse('Hit Dice', level, 'dice such as 5d10, or HP with a Level, or Max Vigor', { column: 'hitDice' });
    const rolled = averageVigor(hitDice, creature.firstDieFull);
    trace?.cite(WV_BODY.averageVigor, rolled);
    return { rolled, extra: 0 };
  }
  const fromCon = hitPointsFromCon(creature, level);
  const fromToughness = hitPointsFromToughness(creature, level);
  const flat = hitDice?.bonus ?? (con === null ? 0 : fromCon + fromToughness);
  const extra = creature.kind === 'undead' ? 0 : Math.max(0, flat - Math.max(0, fromCon) - fromToughness);
  const rolled = Math.floor(hp - flat);
  trace?.cite(WV_BODY.rolledVigor, hp, rolled);
  return { rolled, extra: Math.floor(extra) };
}

function woundsOf(creature: Creature, con: number, trace?: Trace): number {
  if (creature.maxWounds !== undefined) {
    trace?.cite(WV_BODY.statedWounds, creature.maxWounds);
    return creature.maxWounds;
  }
  const fromCon = woundPoints(con, 0);
  trace?.cite(WV_BODY.wounds, con, creature.con !== null, fromCon);
  if (!creature.feats.has('Toughness')) return fromCon;
  const wounds = woundPoints(con, levelFor(creature, 'Toughness'));
  trace?.cite(WV_BODY.toughness, wounds - fromCon);
  return wounds;
}

/** Its hit points are its vigor, and it has nothing beneath them. */
function withoutWounds(shared: Body, trace?: Trace): VigorBody {
  const maxVigor = Math.max(1, shared.creature.maxVigor ?? usualHitPoints(shared.creature));
  trace?.cite(WV_BODY.noWounds, maxVigor);
  const feats = { diehard: false, initiate: false, master: false };
  return {
    ...shared,
    ...feats,
    holdsOffDeath: false,
    con: 0,
    hasCon: false,
    maxVigor,
    maxWounds: 0,
    extraHitPoints: 0,
    keepsExtra: false,
  };
}

export function vigorBody(shared: Body, trace?: Trace): VigorBody {
  const { creature, rulings } = shared;
  const { feats } = creature;
  if (creature.con === null && rulings['no-con-wounds'] === 'none') return withoutWounds(shared, trace);
  const con = creature.con ?? (creature.kind === 'undead' ? creature.cha : undefined) ?? STAND_IN_CON;
  const { rolled, extra } = vigorOf(creature, trace);
  const keepsExtra = rulings['extra-hit-points'] === 'keep';
  const master = feats.has('Deathless Master');
  const initiate = master || feats.has('Deathless Initiate');
  return {
    ...shared,
    con,
    hasCon: creature.con !== null,
    maxVigor: Math.max(0, keepsExtra ? rolled + extra : rolled),
    maxWounds: woundsOf(creature, con, trace),
    extraHitPoints: extra,
    keepsExtra,
    diehard: initiate || feats.has('Diehard') || creature.traits.has('ferocity'),
    initiate,
    master,
  };
}

/** Only what the roster shows to be missing: a blank Str, Base Attack or Race is given the benefit of the doubt. */
function unmetPrerequisites({ creature, master }: VigorBody): string[] {
  const { con, ancestry, feats } = creature;
  const { str, baseAttack } = creature.cells;
  const [leastCon, leastAttack] = master ? [15, 9] : [13, 6];
  const needs: [string, boolean][] = [
    ['Str 13', str !== undefined && (str ?? 0) < 13],
    [`Con ${leastCon}`, (con ?? 0) < leastCon],
    ['Deathless Initiate', !feats.has('Deathless Initiate')],
    ['Diehard', !feats.has('Diehard')],
    ['Endurance', !feats.has('Endurance')],
    ['Ironhide', master && !feats.has('Ironhide')],
    // A base attack bonus is never above the level.
    [`base attack +${leastAttack}`, (baseAttack ?? creature.level ?? leastAttack) < leastAttack],
    ['an orc or half-orc', !/^(?:humanoid)?$|\borc\b/i.test(ancestry)],
  ];
  return needs.filter(([, unmet]) => unmet).map(([need]) => need);
}

export function profile(body: VigorBody, trace?: Trace): Profile {
  const { creature, con, extraHitPoints, maxVigor, maxWounds } = body;
  const notes: string[] = [];
  if (maxWounds === 0) notes.push('No Con: it has no wounds, and is destroyed when its vigor is gone.');
  else if (!body.hasCon)
    notes.push(`No Con: ${creature.kind === 'undead' && creature.cha ? `Cha ${con}` : con} stands in for it.`);
  if (extraHitPoints > 0)
    notes.push(`${counted(extraHitPoints, 'extra hit point')} ${body.keepsExtra ? 'kept as vigor' : 'dropped'}.`);
  const unmet = body.initiate ? unmetPrerequisites(body) : [];
  const warnings =
    unmet.length > 0
      ? [
          `Deathless ${body.master ? 'Master' : 'Initiate'} applies, but its prerequisites include ${list(unmet, 'and')}.`,
        ]
      : [];
  const [toWound, toKill] = [maxVigor + Math.max(0, maxWounds - con), maxVigor + maxWounds];
  trace?.cite(WV_BODY.toWound, toWound, con);
  trace?.cite(WV_BODY.toKill, toKill);
  return { notes, warnings, toWound, toKill };
}
