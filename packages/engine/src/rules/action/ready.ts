import type { Consequence, CreatureAction } from '../../creature/consequence.ts';
import type { Damage, Weapon } from '../../creature/creature.ts';
import { isPhysical, isWeaponType } from '../../creature/damage-types.ts';
import { constant, type Dice } from '../../dice/index.ts';
import { cached } from '../../input/cached.ts';
import { Strike } from '../attack/strike.ts';
import { kindOfReach } from '../attack/to-hit.ts';
import { NO_HOOKS, type Hooks } from '../hooks.ts';
import { ActionPart } from './part.ts';

/** A weapon or an action, made ready to be used many times. */
export interface ReadyAction {
  readonly name: string;
  /** What attacks, with or without a roll. An action that always lands has none. */
  readonly weapon: Weapon | undefined;
  /** Of an attack, only the first can be a critical. The rest are its riders. */
  readonly parts: readonly ActionPart[];
  readonly hooks: readonly Hooks[];
  /** Present if it is an attack roll and its damage, and nothing more. */
  readonly plain: PlainWeapon | undefined;
}

/** All that the simulator's shortcut asks of a weapon. */
interface PlainWeapon {
  readonly reach: number;
  readonly threat: number;
  readonly dice: Dice;
  /** A hit deals lethal weapon damage, and no other. */
  readonly onlyWears: boolean;
}

function plainWeapon({ weapon, rolls }: Strike): PlainWeapon {
  const { plain: dice, part } = rolls[0]!;
  const onlyWears = rolls.length === 1 && isWeaponType(part.type) && !weapon.nonlethal;
  return { reach: kindOfReach(weapon), threat: weapon.threat, dice, onlyWears };
}

const NO_DAMAGE: Damage = { base: { dice: constant(0), type: 'spell' }, extra: [] };

/** An action's damage, or its bare attack roll, in the form that the attack rules take. */
function asWeapon(name: string, consequence: Consequence, roll?: CreatureAction['roll']): Weapon {
  const { damage, nonlethal = false } = consequence.event === 'damage' ? consequence : { damage: NO_DAMAGE };
  const { type } = damage.base;
  return {
    name,
    bonuses: roll ? [roll.bonus] : [],
    damage,
    threat: 20,
    multiplier: 2,
    ranged: roll?.ranged ?? false,
    touch: roll?.touch ?? false,
    incorporeal: false,
    grip: 'natural',
    nonlethal,
    qualities: isPhysical(type) ? [type] : [],
    riders: [],
    leftOut: [],
    hooks: NO_HOOKS,
  };
}

export function readyPart(consequence: Consequence, name: string, area = false, atWounds = false, by?: Weapon) {
  const strike = consequence.event === 'damage' ? new Strike(by ?? asWeapon(name, consequence)) : undefined;
  return new ActionPart(consequence, name, { strike, area, atWounds });
}

/** The blow of a weapon that is wielded, as against that of a spell. */
export function blowOf(strike: Strike): ActionPart {
  strike.wielded = true;
  const blow = new ActionPart({ event: 'damage', damage: strike.damage, save: undefined }, strike.weapon.name, {
    strike,
  });
  return Object.assign(blow, { isBlow: true });
}

/** A weapon is an action whose first part is its damage. */
export const readyWeapon = cached((weapon: Weapon): ReadyAction => {
  const { name, riders, hooks } = weapon;
  const strike = new Strike(weapon);
  const plain = riders.length + hooks.length === 0 && weapon.bonuses.length > 0 ? plainWeapon(strike) : undefined;
  return {
    name,
    weapon,
    parts: [blowOf(strike), ...riders.map((it) => readyPart(it, name))],
    hooks,
    plain,
  };
});

/** The same attack with another blow, and the same riders. */
export function withBlow({ name, weapon, parts, hooks }: ReadyAction, blow: ActionPart): ReadyAction {
  return { name, weapon, parts: [blow, ...parts.slice(1)], hooks, plain: undefined };
}

const readier = (atWounds: boolean) =>
  cached(({ name, roll, area, consequences, hooks = NO_HOOKS }: CreatureAction): ReadyAction => {
    const weapon = roll && asWeapon(name, consequences[0]!, roll);
    const parts = consequences.map((it, at) => {
      const isLesser = it.save?.result === 'leaves';
      const isBlow = roll !== undefined && (at === 0 || (at === 1 && isLesser));
      const part = readyPart(it, name, area && !roll, atWounds, isBlow ? asWeapon(name, it, roll) : undefined);
      // Which of two results is rolled depends on the save.
      const waits = isLesser || (it.save?.result === 'negates' && consequences[at + 1]?.save?.result === 'leaves');
      return Object.assign(part, { isBlow, rollsFirst: part.rollsFirst && !waits });
    });
    return { name, weapon, parts, hooks, plain: undefined };
  });

const [asWritten, aimedAtWounds] = [readier(false), readier(true)];

export function readyAction(action: CreatureAction, atWounds = false): ReadyAction {
  return atWounds ? aimedAtWounds(action) : asWritten(action);
}

/** The dice of an ordinary hit, or of one use. */
export function diceThrown({ parts }: ReadyAction): number {
  const rolled = parts.flatMap(({ strike, dice }) => strike?.rolls.map(({ plain }) => plain) ?? dice ?? []);
  return rolled.reduce((sum, { thrown }) => sum + thrown, 0);
}
