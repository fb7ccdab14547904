import type { Consequence, CreatureAction } from '../creature/consequence.ts';
import type { Entrant } from '../fight/entrant.ts';
import { FIGHT_LIMITS } from '../fight/limits.ts';
import { diceOf, diceOfParts, type ReadySwing } from '../fight/swings.ts';
import { DOWN } from '../fight/turn.ts';
import { refuse } from '../input/refusal.ts';
import { someOf } from '../input/words.ts';
import { ReadyAction } from '../rules/action/run.ts';
import { printedArmorClass } from '../rules/attack/to-hit.ts';
import { isSavedAgainst, saveBonus } from '../rules/common/saves.ts';
import type { CombatRules } from '../rules/rule-set.ts';

const FLAT_FOOTED = 'Everyone starts flat-footed.';
const LEFT_OUT = 'Left out: movement, and whatever is in neither Attack nor Actions.';
/** What is assumed of any fight from its start. */
export const STANDING_NOTES: readonly string[] = [FLAT_FOOTED, LEFT_OUT];

export function checkMost(field: string, count: number, most: number): void {
  if (count > most) refuse(field, count, `at most ${most}`, { code: 'too-large' });
}

function checkSave(rules: CombatRules, { pools, body }: Entrant, consequence: Consequence): void {
  const { save, event } = consequence;
  const effect = event === 'effect' ? consequence.effect : undefined;
  if (save && isSavedAgainst(rules, pools, body, event, effect)) saveBonus(rules, pools, body, save.kind);
}

/** Refuses a target without an AC or a save that it may need, whether or not the dice would ever ask for it. */
export function checkDefence(
  rules: CombatRules,
  target: Entrant,
  swings: readonly ReadySwing[],
  actions: readonly CreatureAction[] = [],
): void {
  const { creature } = target.body;
  for (const { strike, riders } of swings) {
    if (strike.hit.attackRoll) printedArmorClass(creature, strike.weapon.touch);
    for (const { consequence } of riders) checkSave(rules, target, consequence);
  }
  for (const { roll, consequences, helps, self } of actions) {
    if (roll && !helps) printedArmorClass(creature, roll.touch);
    if (!self) for (const consequence of consequences) checkSave(rules, target, consequence);
  }
}

export function checkRound(swings: readonly ReadySwing[], actions: readonly CreatureAction[] = []): void {
  const ofActions = actions.reduce((sum, action) => sum + diceOfParts(new ReadyAction(action).parts), 0);
  const dice = swings.reduce((sum, swing) => sum + diceOf(swing), ofActions);
  checkMost('The number of attacks in a round', swings.length, FIGHT_LIMITS.swings);
  checkMost('The number of actions', actions.length, FIGHT_LIMITS.actions);
  checkMost('The number of damage dice in a round', dice, FIGHT_LIMITS.dice);
}

/** Words in their rows that were passed over. */
export function remarksOf(entrants: readonly Entrant[]): string[] {
  const remarks = entrants.flatMap(({ group, body }) => body.creature.remarks.map((it) => `${group}: ${it.message}`));
  return [...new Set(remarks)];
}

/** Checks creatures that are to fight each other, and says what was assumed of them. */
export function checkEntrants(rules: CombatRules, entrants: readonly Entrant[], ready: boolean): string[] {
  checkRound(
    entrants.flatMap(({ swings }) => swings),
    entrants.flatMap(({ body }) => body.creature.actions),
  );
  for (const target of entrants)
    for (const { side, swings, body } of entrants)
      if (side !== target.side) checkDefence(rules, target, swings, body.creature.actions);
  const note = (text: string, by: 'name' | 'group', applies: (entrant: Entrant) => unknown) => {
    const named = new Set(entrants.filter(applies).map((entrant) => entrant[by]));
    return named.size > 0 ? [`${text}: ${someOf([...named])}.`] : [];
  };
  return [
    ...remarksOf(entrants),
    ...note('Only the attack before "or" is used', 'group', ({ body }) => body.creature.attacks[1]),
    ...note('Down from the start', 'name', ({ pools, body }) => rules.conditions(pools, body) & DOWN),
    ...(ready ? [] : [FLAT_FOOTED]),
    LEFT_OUT,
  ];
}
