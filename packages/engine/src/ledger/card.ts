import type { CreatureAction } from '../creature/consequence.ts';
import type { Creature, Weapon } from '../creature/creature.ts';
import { damageText } from '../creature/damage.ts';
import type { SaveKind } from '../creature/save.ts';
import { hasPrecision } from '../mechanics/precision.ts';
import { mayAimAtWounds } from '../rules/action/part.ts';
import { swingsNow } from '../rules/attack/swing.ts';
import { armorClass } from '../rules/attack/to-hit.ts';
import { saveBonus } from '../rules/common/saves.ts';
import { DEAD } from '../rules/conditions.ts';
import { canUse, roundsToRecharge, usesLeft } from '../rules/effects/uses.ts';
import { effectWithTime } from '../rules/effects/wording.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import { sourceOf } from './write-hit.ts';

/** One of a creature's attack forms. */
export interface WeaponStatus {
  readonly name: string;
  /** What a row's `Source` says to mean this attack. Blank if it shares its name with an earlier one. */
  readonly source: string;
  /** One for each swing of a full attack; empty for an automatic hit. */
  readonly bonuses: readonly number[];
  /** `2d6+9 plus 1d6 fire`. */
  readonly damage: string;
  readonly threat: number;
  readonly multiplier: number;
  /** Some of its dice are precision damage. */
  readonly precision: boolean;
  /** Which of the `or` alternatives it belongs to, from 0. A full attack uses the weapons of one. */
  readonly option: number;
}

/** A swing that the creature could make now. The staggered have one for each option, and the hasted an extra one. */
export interface SwingStatus {
  /** An index in its `weapons`. */
  readonly weapon: number;
  readonly option: number;
  /** As the roster has it; absent for an automatic hit. */
  readonly bonus?: number;
  /** What conditions and effects add to that. */
  readonly modifier: number;
}

export interface EffectStatus {
  readonly name: string;
  /** Rounds left; absent for one that lasts until it is ended. At 0 it ends when the turn that it began in comes. */
  readonly rounds?: number;
  /** `haste (4 rounds)`. */
  readonly text: string;
  /** What it does, in the words of an `effect` row. Empty for a label. */
  readonly changes: string;
  readonly source: string;
}

export interface ActionStatus extends Pick<CreatureAction, 'name' | 'text' | 'helps' | 'self' | 'area' | 'takes'> {
  /** Absent for an action that has no limit. */
  readonly usesLeft?: number;
  /** Rounds until it has recharged. */
  readonly recharge: number;
  readonly ready: boolean;
  /** It is healing or negative energy that may be aimed at wounds. */
  readonly choosesPool: boolean;
  /** It may have more than one target. */
  readonly several: boolean;
  readonly rollsToHit: boolean;
}

/** What a creature can do, and what it takes to hit it, as things stand. A figure that the roster lacks is absent. */
export interface Card extends Readonly<Partial<Record<'ac' | 'touch' | 'flatFooted' | SaveKind, number>>> {
  readonly weapons: readonly WeaponStatus[];
  readonly swings: readonly SwingStatus[];
  readonly effects: readonly EffectStatus[];
  readonly actions: readonly ActionStatus[];
}

export const BLANK_CARD: Card = { weapons: [], swings: [], effects: [], actions: [] };

function weaponStatus(creature: Creature, weapon: Weapon, option: number): WeaponStatus {
  const { name, bonuses, damage, threat, multiplier } = weapon;
  return {
    name,
    source: sourceOf(creature, weapon),
    bonuses,
    damage: damageText(damage),
    threat,
    multiplier,
    precision: hasPrecision(weapon),
    option,
  };
}

function swingStatuses(fighter: Fighter): SwingStatus[] {
  const { attacks } = fighter.body.creature;
  const weapons = attacks.flat();
  return attacks.flatMap((attack, option) =>
    swingsNow(fighter, attack).map(({ action: { weapon }, bonus, modifier }) => ({
      weapon: weapons.indexOf(weapon!),
      option,
      ...(weapon!.bonuses.length > 0 && { bonus }),
      modifier,
    })),
  );
}

function actionStatus({ pools, body }: Fighter, action: CreatureAction): ActionStatus {
  const { name, text, helps, self, area, takes, uses, consequences } = action;
  return {
    name,
    text,
    helps,
    self,
    area,
    takes,
    ...(uses !== undefined && { usesLeft: usesLeft(pools, action) }),
    recharge: roundsToRecharge(pools, action),
    ready: canUse(pools, action),
    choosesPool: body.rules.drain !== undefined && consequences.some(mayAimAtWounds),
    several: area || (action.targets ?? 1) > 1,
    rollsToHit: action.roll !== undefined,
  };
}

export function effectStatuses(fighter: Fighter): EffectStatus[] {
  const running = conditionsOf(fighter) & DEAD ? [] : fighter.pools.effects;
  return running.map((it) => ({
    name: it.effect.name,
    ...(it.rounds < Infinity && { rounds: it.rounds }),
    text: effectWithTime(it),
    changes: it.effect.summary,
    source: it.source,
  }));
}

/** AC is against melee. */
export function cardOf(fighter: Fighter): Card {
  const { pools, body } = fighter;
  const { ac, touch, fort, ref, will, attacks, actions } = body.creature;
  const against = (touch: boolean, flatFooted: boolean) => armorClass(fighter, { touch, ranged: false }, flatFooted);
  return {
    ...(ac !== undefined && { ac: against(false, false), flatFooted: against(false, true) }),
    ...(touch !== undefined && { touch: against(true, false) }),
    ...(fort !== undefined && { fort: saveBonus(pools, body, 'fort') }),
    ...(ref !== undefined && { ref: saveBonus(pools, body, 'ref') }),
    ...(will !== undefined && { will: saveBonus(pools, body, 'will') }),
    weapons: attacks.flatMap((weapons, option) => weapons.map((weapon) => weaponStatus(body.creature, weapon, option))),
    swings: swingStatuses(fighter),
    effects: effectStatuses(fighter),
    actions: actions.map((action) => actionStatus(fighter, action)),
  };
}
