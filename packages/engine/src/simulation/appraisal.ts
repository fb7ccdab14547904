import type { Chance, Roll } from '../chance/chance.ts';
import { D20, mean, type Dice } from '../dice/index.ts';
import { dutiesOf, perform } from '../rules/action/duties.ts';
import type { Pools } from '../rules/common/pools.ts';
import { BLEEDING, DEAD, forbidding } from '../rules/conditions.ts';
import type { Modifiers } from '../rules/effects/modifiers.ts';
import { conditionsOf, fighterOf, type Fighter } from '../rules/rule-set.ts';
import type { Combatant } from './combatant.ts';

/** What an attack or an action does to an unhurt target, on average. */
export interface Harm {
  /** At its best, it does something. */
  readonly any: boolean;
  readonly points: number;
  /** The share of the target that its effects take out of the fight. */
  readonly hindrance: number;
}

/** Runs the real rules of an attack or an action against a stand-in for its target. */
export type Trial = (target: Fighter, chance: Chance) => void;

/** The share of a creature that each of these takes out of a fight. */
const HINDRANCE = {
  noAttacks: 1,
  lostTurns: 0.6,
  blindness: 0.4,
  oneAction: 0.3,
  negativeLevel: 0.1,
  pointOfPenalty: 0.03,
  bleeding: 0.05,
  otherCondition: 0.1,
};
/** An effect that is over sooner than this counts for less. */
export const ROUNDS_THAT_MATTER = 3;

/** For each face of the d20 in turn, with other dice at their mean. At 20 everything goes as well as it can. */
export class TypicalChance implements Chance {
  face = 1;
  readonly #means = new Map<Dice, number>();

  total({ purpose }: Roll, dice: Dice): number {
    if (dice === D20) return purpose === 'save' ? D20.max + 1 - this.face : this.face;
    if (!this.#means.has(dice)) this.#means.set(dice, Math.round(mean(dice)));
    return this.face === D20.max ? dice.max : this.#means.get(dice)!;
  }

  check(_: Roll, need: number, die = D20): boolean {
    return Math.ceil((this.face * die.max) / D20.max) >= need;
  }
}

function hindranceOf({ conditions, bonuses, given, effects }: Modifiers): number {
  if (forbidding(conditions, 'standard')) return HINDRANCE.noAttacks;
  const penalties = bonuses.reduce((sum, { by }) => sum - Math.min(0, by), 0);
  const lost = effects.reduce((sum, { loss }) => sum + (loss?.points ?? 0), 0);
  const slowed = forbidding(conditions, 'full') ? HINDRANCE.oneAction : conditions && HINDRANCE.otherCondition;
  const blind = given.includes('blinded') ? HINDRANCE.blindness : 0;
  return Math.min(HINDRANCE.noAttacks, slowed + blind + HINDRANCE.pointOfPenalty * (penalties + lost));
}

/** Plays what its next turns bring, such as poison, fire or confusion. Returns the hindrance of any turn that is lost. */
function playOn(standIn: Fighter, chance: Chance): number {
  let hindrance = 0;
  for (let round = 1; round < ROUNDS_THAT_MATTER; round++)
    for (const duty of dutiesOf(standIn))
      if (duty.when === 'start' && !duty.run && perform(duty, standIn, { chance })) hindrance = HINDRANCE.lostTurns;
  return hindrance;
}

function hindranceAdded(before: Pools, after: Pools): number {
  const started = after.effects.filter((it) => !before.effects.includes(it));
  const rounds = Math.min(ROUNDS_THAT_MATTER, Math.max(0, ...started.map((it) => it.rounds)));
  return (Math.max(0, hindranceOf(after.modifiers) - hindranceOf(before.modifiers)) * rounds) / ROUNDS_THAT_MATTER;
}

/** How much one attack or action harms each target. Only a change in a target's effects calls for a second look. */
export class Appraisal {
  readonly #trial: Trial;
  readonly #chance = new TypicalChance();
  /** By place, for those who have no effects. */
  readonly #unaffected: Harm[] = [];
  readonly #hurtsUnaffected: boolean[] = [];
  readonly #affected = new WeakMap<Modifiers, Harm>();

  constructor(trial: Trial) {
    this.#trial = trial;
  }

  harmTo(target: Combatant, withoutEffects = false): Harm {
    const { modifiers } = target.pools;
    if (withoutEffects || modifiers === target.body.unaffected)
      return (this.#unaffected[target.place] ??= this.appraise(fighterOf(target.body)));
    let harm = this.#affected.get(modifiers);
    if (!harm) this.#affected.set(modifiers, (harm = this.appraise(target)));
    return harm;
  }

  /** Whether it does anything at its best. That takes one trial, where an average takes twenty. */
  hurts(target: Combatant): boolean {
    if (target.pools.modifiers !== target.body.unaffected) return this.harmTo(target).any;
    return (this.#hurtsUnaffected[target.place] ??= this.appraise(fighterOf(target.body), D20.max).any);
  }

  appraise({ body, pools: { effects, modifiers } }: Fighter, fromFace = 1): Harm {
    const { rules } = body;
    const chance = this.#chance;
    const whole = Object.assign(rules.pools(body), { effects, modifiers });
    const full = rules.points(whole);
    let points = 0;
    let hindrance = 0;
    for (chance.face = fromFace; chance.face <= D20.max; chance.face++) {
      const standIn = fighterOf(body, whole, chance.face === D20.max);
      const { pools } = standIn;
      this.#trial(standIn, chance);
      if (pools.effects !== effects) {
        hindrance += hindranceAdded(whole, pools);
        // What it suffered from already is none of this attack's doing.
        if (dutiesOf({ body, pools: whole }).length === 0) hindrance += playOn(standIn, chance);
      }
      const conditions = conditionsOf(standIn);
      points += conditions & DEAD ? full : Math.max(0, full - rules.points(pools));
      hindrance += HINDRANCE.negativeLevel * pools.negativeLevels;
      if (conditions & BLEEDING) hindrance += HINDRANCE.bleeding;
    }
    return { points: points / D20.max, hindrance: hindrance / D20.max, any: points + hindrance > 0 };
  }
}
