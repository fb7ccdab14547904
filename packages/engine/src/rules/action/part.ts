import type { Chance, Roll } from '../../chance/chance.ts';
import type { Consequence } from '../../creature/consequence.ts';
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
  readonly #roll: Roll;

  constructor(consequence: Consequence, name: string, how: { strike?: Strike; area?: boolean; atWounds?: boolean }) {
    this.consequence = consequence;
    this.name = name;
    this.strike = how.strike;
    this.dice =
      consequence.event === 'effect' ? consequence.time : 'dice' in consequence ? consequence.dice : undefined;
    this.area = consequence.save?.kind === 'ref' || how.area === true;
    this.atWounds = how.atWounds === true && mayAimAtWounds(consequence);
    this.#roll = rollFor(consequence);
    if (this.strike) this.strike.hit.area = this.area;
  }

  /** For anything but damage. */
  rollAmount(chance: Chance, trace?: Trace): void {
    const { consequence, dice } = this;
    if (!dice) this.amount = Infinity;
    else if (this.atWounds) this.amount = dice.count;
    else if (dice.min === dice.max) this.amount = dice.min;
    else {
      this.amount = chance.total(this.#roll, dice);
      trace?.cite(COMMON.damageRoll, dice.text, this.amount);
    }
    if (consequence.event === 'effect') this.amount = Math.max(1, this.amount) * consequence.roundsEach;
    else this.amount = Math.max(0, this.amount);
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

/** Where the rule set lets energy choose its pool. */
export function mayAimAtWounds(consequence: Consequence): boolean {
  return isEnergy(consequence) && 'dice' in consequence && consequence.dice.count > 0;
}
