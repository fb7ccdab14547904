import { useAction } from '../rules/action/use.ts';
import { swingsNow } from '../rules/attack/swing.ts';
import { fighterOf, type Fighter } from '../rules/rule-set.ts';
import { ROUNDS_THAT_MATTER, TypicalChance, type Appraisal, type Harm } from './appraisal.ts';
import type { Combatant } from './combatant.ts';
import { appraiseFullAttack, type Boon } from './options.ts';

/** One kind of foe, with its weapons and each of its attacking actions. */
export interface Threat {
  readonly foe: Combatant;
  readonly count: number;
  readonly attacks: readonly Appraisal[];
}

const rested = ({ body }: Fighter) => fighterOf(body);

function blowsOf(fighter: Fighter): Appraisal {
  return appraiseFullAttack(fighter, swingsNow(fighter, fighter.body.creature.attacks[0] ?? []), fighter.pools);
}

/** The points that a boon adds to an ally's blows and takes from its foes', over the rounds that matter. */
export function worthOfBoon({ action }: Boon, user: Combatant, ally: Combatant, threats: readonly Threat[]): number {
  const [plain, blessed] = [rested(ally), rested(ally)];
  useAction(action, [blessed], { chance: new TypicalChance(), user: ally === user ? blessed : rested(user) });
  const [before, after] = [blowsOf(plain), blowsOf(blessed)];
  const hurt = ({ points, hindrance }: Harm) => points + hindrance * ally.fullPoints;
  const foes = threats.reduce((sum, { count }) => sum + count, 0);
  let eachRound = 0;
  for (const { foe, count, attacks } of threats) {
    const dealt = after.appraise(rested(foe)).points - before.appraise(rested(foe)).points;
    const worst = attacks.reduce((one, other) =>
      hurt(other.harmTo(ally, true)) > hurt(one.harmTo(ally, true)) ? other : one,
    );
    const spared = hurt(worst.harmTo(ally, true)) - hurt(worst.appraise(blessed));
    // Its blows go to one foe at a time, and the foes share theirs out among its side.
    eachRound += count * (Math.max(0, dealt) / foes + Math.max(0, spared) / ally.side.members.length);
  }
  const { pools, body } = blessed;
  const gained = Math.max(0, body.rules.points(pools) - ally.fullPoints);
  return gained + ROUNDS_THAT_MATTER * (eachRound + pools.modifiers.creature.fastHealing - body.creature.fastHealing);
}
