import type { CreatureAction } from '../creature/consequence.ts';
import type { Creature, Weapon } from '../creature/creature.ts';
import { damageText } from '../creature/damage.ts';
import { isListed } from '../creature/effect.ts';
import { leftOutOf } from '../creature/left-out.ts';
import type { SaveKind } from '../creature/save.ts';
import { LOSS_EVENTS, type LossKind, type Score } from '../creature/scores.ts';
import { featFor, mayPower } from '../mechanics/power-attack.ts';
import { hasPrecision } from '../mechanics/precision.ts';
import { mayAimAtWounds } from '../rules/action/part.ts';
import { cmbOf, cmdOf } from '../rules/attack/manoeuvre.ts';
import { swingsNow } from '../rules/attack/swing.ts';
import { armorClass } from '../rules/attack/to-hit.ts';
import { saveBonus } from '../rules/common/saves.ts';
import { pointsLost, scoreOf } from '../rules/common/scores.ts';
import { DEAD } from '../rules/conditions.ts';
import { canUse, leftIn, mostUses, roundsToRecharge, usesLeft } from '../rules/effects/uses.ts';
import { effectWithTime } from '../rules/effects/wording.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import { riderNames } from './attack-text.ts';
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
  /** What else a hit does: `grab`, `2 negative level`. */
  readonly riders: readonly string[];
  /** The feat with which it can trade attack for damage, if its creature has that. */
  readonly power?: 'Power Attack' | 'Deadly Aim';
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
  /** For one that wears out or runs a course: `3 images left`. */
  readonly left?: string;
}

export interface ActionStatus extends Pick<CreatureAction, 'name' | 'text' | 'helps' | 'self' | 'area' | 'takes'> {
  /** Absent for an action that has no limit. */
  readonly usesLeft?: number;
  /** How many it has when rested, if they are its own and not a pool's. */
  readonly mostUses?: number;
  /** Rounds until it has recharged. */
  readonly recharge: number;
  readonly ready: boolean;
  /** It is healing or negative energy that may be aimed at wounds. */
  readonly choosesPool: boolean;
  /** It may have more than one target. */
  readonly several: boolean;
  readonly rollsToHit: boolean;
  /** Nobody chooses it: it comes with a hit, a grapple or a foe's turn. */
  readonly byItself?: boolean;
}

/** What a creature can do, and what it takes to hit it, as things stand. A figure that the roster lacks is absent. */
export interface Card extends Readonly<
  Partial<Record<'ac' | 'touch' | 'flatFooted' | 'cmb' | 'cmd' | SaveKind, number>>
> {
  /** Each score that has lost something, with what it is now if the roster has it. */
  readonly losses: readonly {
    readonly score: Score;
    readonly kind: LossKind;
    readonly points: number;
    readonly now?: number;
  }[];
  /** The pools in its `Uses`. */
  readonly uses: readonly { readonly name: string; readonly left: number; readonly size: number }[];
  /** What it can do that is not run. */
  readonly leftOut: readonly string[];
  readonly weapons: readonly WeaponStatus[];
  readonly swings: readonly SwingStatus[];
  readonly effects: readonly EffectStatus[];
  readonly actions: readonly ActionStatus[];
}

export const BLANK_CARD: Card = {
  losses: [],
  uses: [],
  leftOut: [],
  weapons: [],
  swings: [],
  effects: [],
  actions: [],
};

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
    riders: riderNames(weapon),
    ...(mayPower(creature, weapon) && { power: featFor(weapon) }),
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
  const { name, text, helps, self, area, takes, consequences } = action;
  return {
    name,
    text,
    helps,
    self,
    area,
    takes,
    ...(mostUses(action) < Infinity && { usesLeft: usesLeft(pools, action) }),
    ...(mostUses(action) < Infinity && !action.spends && { mostUses: mostUses(action) }),
    recharge: roundsToRecharge(pools, action),
    ready: canUse(pools, action),
    choosesPool: body.rules.drain !== undefined && consequences.some(mayAimAtWounds),
    several: area || (action.targets ?? action.rays ?? 1) > 1,
    ...(action.trigger && { byItself: true }),
    rollsToHit: action.roll !== undefined,
  };
}

/** One for each name, with the longest time. */
export function effectStatuses(fighter: Fighter): EffectStatus[] {
  const { effects, modifiers } = fighter.pools;
  const listed = conditionsOf(fighter) & DEAD ? [] : effects.filter(({ effect }) => isListed(effect));
  return [...new Set(listed.map(({ effect }) => effect.key))].map((key) => {
    const all = listed.filter(({ effect }) => effect.key === key);
    const it = all.reduce((longest, other) => (other.rounds > longest.rounds ? other : longest));
    const left = modifiers.hooks.flatMap((hooks) => hooks.says?.(all.at(-1)!) ?? []).join(', ');
    return {
      name: all[0]!.effect.name,
      ...(it.rounds < Infinity && { rounds: it.rounds }),
      text: effectWithTime({ ...it, effect: all[0]!.effect }),
      changes: [...new Set(all.map(({ effect }) => effect.summary))].join('; '),
      source: it.source,
      ...(left && { left }),
    };
  });
}

/** AC is against melee. */
export function cardOf(fighter: Fighter): Card {
  const { pools, body } = fighter;
  const { ac, touch, fort, ref, will, attacks, actions } = body.creature;
  const [cmb, cmd] = [cmbOf(fighter), cmdOf(fighter)];
  const against = (touch: boolean, flatFooted: boolean) =>
    armorClass({ pools, body, flatFooted }, { touch, ranged: false });
  return {
    ...(ac !== undefined && { ac: against(false, false), flatFooted: against(false, true) }),
    ...(touch !== undefined && { touch: against(true, false) }),
    ...(fort !== undefined && { fort: saveBonus(pools, body, 'fort') }),
    ...(ref !== undefined && { ref: saveBonus(pools, body, 'ref') }),
    ...(will !== undefined && { will: saveBonus(pools, body, 'will') }),
    ...(cmb !== undefined && { cmb }),
    ...(cmd !== undefined && { cmd }),
    losses: [...LOSS_EVENTS.values()].flatMap((loss) => {
      const points = pointsLost(pools, loss);
      return points > 0 ? [{ ...loss, points, now: scoreOf(fighter, loss.score) ?? undefined }] : [];
    }),
    uses: (body.creature.cells.uses ?? []).map((pool) => ({
      name: pool.name,
      left: leftIn(pools, pool),
      size: pool.size,
    })),
    leftOut: leftOutOf(body.creature),
    weapons: attacks.flatMap((weapons, option) => weapons.map((weapon) => weaponStatus(body.creature, weapon, option))),
    swings: swingStatuses(fighter),
    effects: effectStatuses(fighter),
    actions: actions.map((action) => actionStatus(fighter, action)),
  };
}
