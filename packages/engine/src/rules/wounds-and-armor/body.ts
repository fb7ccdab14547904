import { abilityModifier, type Creature, type Size } from '../../creature/creature.ts';
import { levelFor } from '../../creature/level.ts';
import { die, type Dice } from '../../dice/index.ts';
import { usualHitPoints } from '../common/hit-points.ts';
import type { Body, Profile } from '../rule-set.ts';
import type { Rulings } from '../switches.ts';
import type { Trace } from '../trace.ts';
import { WAR_BODY } from './body-wording.ts';

export interface ArmorBody extends Body {
  readonly hasCon: boolean;
  /** 10 without a score, which makes every modifier 0. */
  readonly con: number;
  readonly maxHp: number;
  readonly maxWounds: number;
  /** Damage reduction and resistance below this rise by 1. */
  readonly raiseBelow: number;
  readonly destroyedAtZero: boolean;
  readonly paysCombatFee: boolean;
}

const WOUNDS_PER_CON: Record<Size, number> = {
  Fine: 0,
  Diminutive: 0.5,
  Tiny: 1,
  Small: 2,
  Medium: 2,
  Large: 2,
  Huge: 4,
  Gargantuan: 8,
  Colossal: 16,
};

const WOUNDS_PER_HIT_DIE = 10;
const LOW_RESISTANCE = 5;

export function woundPoints(con: number, size: Size): number {
  return Math.max(1, Math.floor(con * WOUNDS_PER_CON[size]));
}

export function woundPointsWithoutCon(level: number): number {
  return Math.max(1, Math.floor(WOUNDS_PER_HIT_DIE * level));
}

export function raiseBelow(rulings: Rulings): number {
  return rulings['resistance-vs-wounds'] === 'divide' && rulings['raise-low-resistance'] === 'on' ? LOW_RESISTANCE : 0;
}

/** A swarm fills a Large space, whatever the size of its members. */
export function woundSize({ size, traits }: Creature): Size {
  return traits.has('swarm') ? 'Large' : size;
}

function woundsOf(creature: Creature, trace?: Trace): number {
  const { con, maxWounds } = creature;
  const size = woundSize(creature);
  if (maxWounds !== undefined) {
    trace?.cite(WAR_BODY.statedWounds, maxWounds);
    return maxWounds;
  }
  if (con === null) {
    const wounds = woundPointsWithoutCon(levelFor(creature, 'a creature without Con'));
    trace?.cite(WAR_BODY.woundsWithoutCon, wounds);
    return wounds;
  }
  const wounds = woundPoints(con, size);
  trace?.cite(WAR_BODY.wounds, con, size, wounds);
  return wounds;
}

export function armorBody(shared: Body, trace?: Trace): ArmorBody {
  const { creature, rulings } = shared;
  const { con } = creature;
  const maxHp = usualHitPoints(creature);
  trace?.cite(WAR_BODY.hitPoints, maxHp);
  return {
    ...shared,
    holdsOffDeath: con !== null && shared.holdsOffDeath,
    hasCon: con !== null,
    con: con ?? 10,
    maxHp,
    maxWounds: woundsOf(creature, trace),
    raiseBelow: raiseBelow(rulings),
    destroyedAtZero: con === null && rulings['no-con-at-zero'] === 'destroyed',
    paysCombatFee: con !== null && rulings['combat-fee'] === 'on',
  };
}

/** The die rolled after a night's rest, if the roster shows one. */
export function largestHitDie({ hitDice }: Creature): Dice | undefined {
  return hitDice && die(Math.max(...hitDice.terms.map((term) => term.sides)));
}

export function profile({ creature, hasCon, con, maxHp, maxWounds }: ArmorBody, trace?: Trace): Profile {
  const notes: string[] = [];
  if (!hasCon) notes.push('No Con: it has 10 wounds a Hit Die, and every hit wounds it.');
  if (creature.hp === undefined)
    notes.push(`No HP given: ${maxHp} is the average of its Hit Dice${abilityModifier(con) ? ', with Con' : ''}.`);
  trace?.cite(WAR_BODY.toKill, maxWounds);
  return { notes, warnings: [], toWound: maxHp, toKill: maxWounds };
}
