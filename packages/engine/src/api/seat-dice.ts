import { ATTACK, CONFIRM, type Chance, type Roll } from '../chance/chance.ts';
import { D20, type Dice } from '../dice/index.ts';
import { rollNeeded, type RollNeeded } from '../ledger/row.ts';
import type { ReadyAction } from '../rules/action/ready.ts';

/** A die that a player may roll. A proposal gives its total under its `label`. */
export interface SeatDie {
  /** `fire damage (1d6)`. */
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** It counts only if the d20 threatens a critical, or only with precision damage. */
  readonly only?: 'threat' | 'precision';
}

/** A save goes by its purpose alone, since its name may say what it is against. */
export function seatDie({ purpose, name, dice, min, max }: RollNeeded, only?: SeatDie['only']): SeatDie {
  return { label: `${purpose === 'save' ? purpose : name} (${dice})`, min, max, ...(only && { only }) };
}

/** All that an action could ask of its user, whatever it meets. To ask die by die would tell a hit from a miss. */
export function diceOf({ parts }: ReadyAction, rollsToHit: boolean): SeatDie[] {
  const die = (roll: Roll, dice: Dice, only?: SeatDie['only']) =>
    dice.min < dice.max ? [seatDie(rollNeeded(roll, dice), only)] : [];
  const landing: SeatDie[] = [];
  const noting: Chance = { total: (roll, dice) => landing.push(...die(roll, dice)), check: () => false };
  for (const part of parts) {
    if (!part.strike) part.frozen().rollAmount(noting);
    for (const roll of part.strike?.rolls ?? [])
      landing.push(...die(roll, roll.plain, roll.part.type === 'precision' ? 'precision' : undefined));
  }
  const blow = rollsToHit ? parts[0]?.strike?.rolls[0] : undefined;
  const critical = blow ? [...die(CONFIRM, D20, 'threat'), ...die(blow, blow.multiplied, 'threat')] : [];
  const all = [...(rollsToHit ? die(ATTACK, D20) : []), ...landing, ...critical];
  return all.filter(({ label }, at) => all.findIndex((it) => it.label === label) === at);
}
