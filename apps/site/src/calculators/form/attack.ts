import { track, type RosterEntry } from '@woundbook/engine';
import { signed } from '@woundbook/ui/numbers';
import { problemsOf } from './creature.ts';
import type { Choices, Reading } from './reading.ts';

/** A calculator asks only for an attack, so someone unhurt is made up to swing it. */
export function attackerOf(text: string): RosterEntry {
  return { name: 'The attacker', con: 10, hp: 1, maxVigor: 1, attack: text };
}

export interface Swings {
  /** What in the attack was passed over. */
  readonly reminders: readonly string[];
  /** By their number, from 1. */
  readonly choices: Choices;
  readonly swings: readonly { readonly weapon: number; readonly bonus: number | undefined; readonly threat: number }[];
}

/** Every different swing in an attack as a stat block writes it. */
export function readSwings(reading: Reading, key: string): Swings {
  const attacker = attackerOf(reading.text(key));
  const [status] = reading.take(track({ roster: [attacker] }), key)?.creatures ?? [];
  const swings = (status?.weapons ?? []).flatMap(({ name, bonuses, threat }, weapon) =>
    (bonuses.length > 0 ? [...new Set(bonuses)] : [undefined]).map((bonus) => {
      const label = bonus === undefined ? name : `${name} ${signed(bonus)}`;
      return { weapon, bonus, threat, label };
    }),
  );
  for (const { message } of problemsOf(status)) reading.fault(key, message);
  if (swings.length === 0) {
    const typed = attacker.attack ? `"${attacker.attack}"` : 'blank';
    reading.fault(key, `Attack is ${typed}; expected a bonus and damage, such as longsword +5 (1d8+2/19-20).`);
  }
  return {
    swings,
    reminders: status?.remarks.map(({ message }) => message) ?? [],
    choices: Object.fromEntries(swings.map(({ label }, at) => [at + 1, label])),
  };
}
