import { refuse } from '../input/refusal.ts';
import { someOf } from '../input/words.ts';
import type { Member } from '../ledger/member.ts';
import { diceThrown, readyAction, type ReadyAction } from '../rules/action/ready.ts';
import { writtenSwings, type Swing } from '../rules/attack/swing.ts';
import { printedArmorClass } from '../rules/attack/to-hit.ts';
import { isSavedAgainst, saveBonus, shrugsOff } from '../rules/common/saves.ts';
import { DOWN } from '../rules/conditions.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import { FIGHT_LIMITS } from '../simulation/limits.ts';

const FLAT_FOOTED = 'Everyone starts flat-footed.';
const LEFT_OUT = 'Left out: movement, and whatever is in neither Attack nor Actions.';
/** What is assumed of any fight from its start. */
export const STANDING_NOTES: readonly string[] = [FLAT_FOOTED, LEFT_OUT];

export function checkMost(field: string, count: number, most: number): void {
  if (count > most) refuse(field, count, `at most ${most}`, { code: 'too-large' });
}

/** Refuses a target without an AC or a save that it may need, whether or not the dice would ever ask for it. */
export function checkDefence({ pools, body }: Fighter, { weapon, parts }: ReadyAction): void {
  if (weapon?.bonuses.length) printedArmorClass(body.creature, weapon.touch);
  for (const { consequence } of parts) {
    const { save } = consequence;
    if (save && !shrugsOff(pools, consequence) && isSavedAgainst(pools, body, consequence))
      saveBonus(pools, body, save.kind);
  }
}

export function checkRound(swings: readonly Swing[], actions: readonly ReadyAction[] = []): void {
  const dice = [...swings.map(({ action }) => action), ...actions].reduce((sum, it) => sum + diceThrown(it), 0);
  checkMost('The number of attacks in a round', swings.length, FIGHT_LIMITS.swings);
  checkMost('The number of actions', actions.length, FIGHT_LIMITS.actions);
  checkMost('The number of damage dice in a round', dice, FIGHT_LIMITS.dice);
}

/** Words in their rows that were passed over. */
export function remarksOf(members: readonly Member[]): string[] {
  const remarks = members.flatMap(({ group, body }) => body.creature.remarks.map((it) => `${group}: ${it.message}`));
  return [...new Set(remarks)];
}

/** What it may do to a foe. One that helps is never rolled against a foe's AC. */
function threatsOf(member: Member): ReadyAction[] {
  const actions = member.body.creature.actions.filter(({ self }) => !self);
  return [
    ...new Set(writtenSwings(member).map(({ action }) => action)),
    ...actions.map((action) => ({ ...readyAction(action), ...(action.helps && { weapon: undefined }) })),
  ];
}

/** Checks creatures that are to fight each other, and says what was assumed of them. */
export function checkFighters(members: readonly Member[], ready: boolean): string[] {
  checkRound(
    members.flatMap(writtenSwings),
    members.flatMap(({ body }) => body.creature.actions.map((action) => readyAction(action))),
  );
  const threats = members.map(threatsOf);
  for (const target of members)
    for (const [at, { side }] of members.entries())
      if (side !== target.side) for (const threat of threats[at]!) checkDefence(target, threat);
  const note = (text: string, by: 'name' | 'group', applies: (member: Member) => unknown) => {
    const named = new Set(members.filter(applies).map((member) => member[by]));
    return named.size > 0 ? [`${text}: ${someOf([...named])}.`] : [];
  };
  return [
    ...remarksOf(members),
    ...note('Only the attack before "or" is used', 'group', ({ body }) => body.creature.attacks[1]),
    ...note('Down from the start', 'name', (it) => conditionsOf(it) & DOWN),
    ...(ready ? [] : [FLAT_FOOTED]),
    LEFT_OUT,
  ];
}
