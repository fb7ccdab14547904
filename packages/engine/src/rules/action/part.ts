import type { Chance, Roll } from '../../chance/chance.ts';
import type { Consequence } from '../../creature/consequence.ts';
import { isA } from '../../creature/descriptors.ts';
import type { Effect } from '../../creature/effect.ts';
import type { Dice } from '../../dice/index.ts';
import type { Strike } from '../attack/strike.ts';
import { COMMON } from '../common/wording.ts';
import type { Trace } from '../trace.ts';

function rollFor({ event }: Consequence): Roll {
  if (event === 'effect') return { purpose: 'duration', name: 'duration' };
  const purpose = event === 'heal' ? 'healing' : event === 'negative' ? 'damage' : 'amount';
  return { purpose, name: event };
}

/** One consequence of an action or a weapon, made ready to happen many times. It holds what was last rolled for it. */
export class ActionPart {
  readonly consequence: Consequence;
  /** The action or weapon that it belongs to, which is the source of any temporary points. */
  readonly name: string;
  /** For damage. */
  readonly strike: Strike | undefined;
  /** For anything else. An effect until ended has none. */
  readonly dice: Dice | undefined;
  readonly area: boolean;
  /** It is energy that is aimed at wounds, so its dice are counted and not rolled. */
  readonly atWounds: boolean;
  /** What `dice` came to; for an effect, in rounds. */
  amount = 0;
  /** What the dice in an effect's changes came to. */
  strength = 0;
  /** It is what the attack roll delivers, and so may be a critical. */
  isBlow = false;
  /** At the table damage comes before the saves. Anything else waits until someone has failed. */
  rollsFirst: boolean;
  readonly #roll: Roll;

  constructor(consequence: Consequence, name: string, how: { strike?: Strike; area?: boolean; atWounds?: boolean }) {
    this.consequence = consequence;
    this.name = name;
    this.strike = how.strike;
    this.dice =
      consequence.event === 'effect' ? consequence.time : 'dice' in consequence ? consequence.dice : undefined;
    this.area = consequence.save?.kind === 'ref' || how.area === true;
    this.atWounds = how.atWounds === true && mayAimAtWounds(consequence);
    this.rollsFirst = !consequence.save || consequence.event === 'damage' || isEnergy(consequence);
    this.#roll = rollFor(consequence);
    if (!this.strike) return;
    this.strike.hit.area = this.area;
    this.strike.hit.disintegrates = isA(consequence, 'disintegrate');
  }

  /** It is the blow of an attack that does nothing but bring its riders. */
  get isEmpty(): boolean {
    const { strike } = this;
    return (
      strike !== undefined &&
      strike.rolls.length === 1 &&
      strike.damage.base.type === 'spell' &&
      strike.damage.base.dice.max === 0
    );
  }

  /** For anything but damage. */
  rollAmount(chance: Chance, trace?: Trace): void {
    const { consequence, dice } = this;
    if (!dice) this.amount = Infinity;
    else if (this.atWounds) this.amount = casterLevelOf(consequence) ?? dice.count;
    else if (dice.min === dice.max) this.amount = dice.min;
    else {
      this.amount = chance.total(this.#roll, dice);
      trace?.cite(COMMON.damageRoll, dice.text, this.amount);
      if (consequence.boost && consequence.event !== 'effect') {
        this.amount = consequence.boost(this.amount, dice);
        trace?.cite(COMMON.boosted, this.amount);
      }
    }
    const rolled = consequence.event === 'effect' && consequence.effect.rolled;
    if (rolled) {
      const total = chance.total({ purpose: 'amount', name: consequence.effect.name }, rolled.dice);
      this.strength = consequence.boost?.(total, rolled.dice) ?? total;
    }
    if (consequence.event === 'effect') this.amount = Math.max(1, this.amount) * consequence.roundsEach;
    else this.amount = Math.max(0, this.amount);
  }

  /** The effect that it starts. A save for half halves what was rolled for its changes, or else its time. */
  started(half: boolean): { effect: Effect; rounds: number } {
    const { effect } = this.consequence as Extract<Consequence, { event: 'effect' }>;
    return afterSave(effect, this.amount, this.strength, half);
  }

  /** A copy that keeps what has just been rolled. */
  frozen(): ActionPart {
    const { consequence, name, strike, area, atWounds, amount } = this;
    return Object.assign(new ActionPart(consequence, name, { strike: strike?.frozen(), area, atWounds }), { amount });
  }
}

export function isEnergy({ event }: Consequence): boolean {
  return event === 'heal' || event === 'negative';
}

export function afterSave(effect: Effect, rounds: number, strength: number, half: boolean) {
  if (effect.rolled) return { effect: effect.rolled.at(half ? Math.max(1, strength >> 1) : strength), rounds };
  return { effect, rounds: half ? Math.max(1, Math.floor(rounds / 2)) : rounds };
}

export function casterLevelOf(consequence: Consequence): number | undefined {
  return 'dice' in consequence && consequence.dice.count === 0 ? consequence.casterLevel : undefined;
}

/** Where the rule set lets energy choose its pool. */
export function mayAimAtWounds(consequence: Consequence): boolean {
  return isEnergy(consequence) && 'dice' in consequence && (casterLevelOf(consequence) ?? consequence.dice.count) > 0;
}
