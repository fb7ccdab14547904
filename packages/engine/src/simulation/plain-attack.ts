import { D20, rollDice, rollDie, type Random } from '../dice/index.ts';
import type { Context } from '../rules/action/context.ts';
import { apply, confirm, land } from '../rules/action/pipeline.ts';
import { fullAttack } from '../rules/action/use.ts';
import type { Swing } from '../rules/attack/swing.ts';
import { HIT, hits } from '../rules/attack/to-hit.ts';
import type { Combatant } from './combatant.ts';
import type { Field } from './field.ts';

interface Fight extends Context {
  readonly field: Field;
  readonly random: Random;
  nextTarget(): Combatant | undefined;
}

/**
 * The simulator's one shortcut, for a user with no hooks whom nobody watches. It makes the swings of a full attack for
 * as long as they have no rider and their target no hook, and throws the dice that the pipeline would.
 */
export function plainAttack(swings: readonly Swing[], first: Combatant, fight: Fight): void {
  const { random } = fight;
  let target: Combatant | undefined = first;
  for (let at = 0; at < swings.length; at++) {
    if (target.out && !(target = fight.nextTarget())) return;
    const swing = swings[at]!;
    const { plain } = swing.action;
    if (!plain || target.hasHooks) return fullAttack(swings.slice(at), target, fight);
    const natural = rollDie(D20.max, random);
    const ac = target.stance.armorClass(target, plain.reach);
    if (!hits(natural, swing.bonus + swing.modifier, ac)) continue;
    if (natural < plain.threat && plain.onlyWears && plain.dice.min + swing.damageBonus > 0 && target.wearsDown) {
      target.wear(rollDice(plain.dice, random) + swing.damageBonus);
      if (target.cushion >= 0) continue;
    } else strike(swing, natural, ac, target, fight);
    fight.field.review(target);
  }
}

function strike(swing: Swing, natural: number, ac: number, target: Combatant, fight: Fight): void {
  const { action, bonus, modifier, damageBonus } = swing;
  const blow = action.parts[0]!;
  const outcome = natural < action.weapon!.threat ? HIT : confirm(blow.strike!, bonus + modifier, ac, target, fight);
  land(blow, target, outcome, damageBonus, fight);
  apply(blow, target, false, fight);
}
