import type { FullAttack, Weapon } from '../creature/creature.ts';
import { isWeaponType } from '../creature/damage-types.ts';
import type { Dice } from '../dice/index.ts';
import { ActionPart } from '../rules/action/part.ts';
import { readyRiders } from '../rules/action/run.ts';
import { hasPrecision, swingsNow, withoutPrecision } from '../rules/attack/full-attack.ts';
import { Strike } from '../rules/attack/strike.ts';
import { attackModifier, damageModifier, type Fighter } from '../rules/attack/swing.ts';
import type { CombatRules } from '../rules/rule-set.ts';

/** What a swing must get past. An automatic hit meets no AC at all. */
export const REACHES = ['automatic', 'melee', 'ranged', 'melee touch', 'ranged touch'] as const;

/** A swing with its strikes and riders, made ready to be made many times. */
export interface ReadySwing {
  /** With any precision dice. */
  readonly strike: Strike;
  /** Without them. It is `strike` itself if there are none. */
  readonly imprecise: Strike;
  readonly riders: readonly ActionPart[];
  /** For a weapon of negative energy alone: the same energy, to be aimed at wounds. */
  readonly drain: ActionPart | undefined;
  /** Its place in {@link REACHES}. */
  readonly reach: number;
  readonly bonus: number;
  readonly damageBonus: number;
  /** A hit with a natural roll below this is no threat, and deals lethal damage of one weapon type and no more. */
  readonly plainBelow: number;
  /** The weapon's own dice. */
  readonly dice: Dice;
}

function strikeOf(weapon: Weapon): Strike {
  const strike = new Strike(weapon);
  // Blocking costs nothing, so whoever can will.
  strike.hit.block = true;
  return strike;
}

function reachOf({ bonuses, ranged, touch }: Weapon): number {
  if (bonuses.length === 0) return REACHES.indexOf('automatic');
  return REACHES.indexOf(`${ranged ? 'ranged' : 'melee'}${touch ? ' touch' : ''}`);
}

function drainOf({ name, damage: { base, extra } }: Weapon): ActionPart | undefined {
  if (base.type !== 'negative' || extra.length > 0) return undefined;
  return new ActionPart({ event: 'negative', dice: base.dice, save: undefined }, name);
}

/** As the roster has them, before the attacker's state counts. */
export function swingsOf(attack: FullAttack): ReadySwing[] {
  return attack.flatMap((weapon) => {
    const strike = strikeOf(weapon);
    const imprecise = hasPrecision(weapon) ? strikeOf(withoutPrecision(weapon)) : strike;
    const [riders, drain, reach] = [readyRiders(weapon), drainOf(weapon), reachOf(weapon)];
    const bonuses = strike.hit.attackRoll ? weapon.bonuses : [0];
    const swing = {
      strike,
      imprecise,
      riders,
      drain,
      reach,
      bonus: 0,
      damageBonus: 0,
      plainBelow: 0,
      dice: strike.rolls[0]!.plain,
    };
    return bonuses.map((bonus) => ({ ...swing, bonus }));
  });
}

function plainBelow({ strike: { rolls, hit, weapon }, riders }: ReadySwing, bonus: number): number {
  const { part, plain } = rolls[0]!;
  const isPlain = rolls.length === 1 && riders.length === 0 && isWeaponType(part.type) && !hit.nonlethal;
  return isPlain && hit.attackRoll && plain.min + bonus > 0 ? weapon.threat : 0;
}

/** Those of its usual attack that the attacker's state allows it this turn, with its modifiers counted in. */
export function swingsOfTurn(rules: CombatRules, attacker: Fighter, swings: readonly ReadySwing[]): ReadySwing[] {
  const byWeapon = new Map(swings.map((swing) => [swing.strike.weapon, swing]));
  return swingsNow(rules, attacker, attacker.body.creature.attacks[0] ?? []).map(({ weapon, bonus = 0 }) => {
    const swing = byWeapon.get(weapon)!;
    const damageBonus = damageModifier(rules, attacker, weapon.ranged);
    bonus += attackModifier(rules, attacker, weapon.ranged);
    const { strike, imprecise, riders, drain, reach, dice } = swing;
    return {
      strike,
      imprecise,
      riders,
      drain,
      reach,
      bonus,
      damageBonus,
      plainBelow: plainBelow(swing, damageBonus),
      dice,
    };
  });
}

/** The damage dice of an ordinary hit. */
export function diceOf({ strike, riders }: ReadySwing): number {
  return strike.rolls.reduce((sum, { plain }) => sum + plain.thrown, diceOfParts(riders));
}

export function diceOfParts(parts: readonly ActionPart[]): number {
  const rolled = parts.flatMap(({ strike, dice }) => strike?.rolls.map(({ plain }) => plain) ?? dice ?? []);
  return rolled.reduce((sum, { thrown }) => sum + thrown, 0);
}
