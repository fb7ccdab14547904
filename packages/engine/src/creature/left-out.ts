import type { Creature } from './creature.ts';

/** What a creature can do that is not run: its `Left Out`, and the parts of its usual attack and its actions. */
export function leftOutOf({ leftOut, attacks: [usual = []], actions }: Creature): string[] {
  const written = leftOut.split(/[;,](?![^(]*\))/).map((it) => it.trim());
  const ofActions = actions.flatMap(({ name, leftOut: parts = [] }) =>
    parts[0] ? `${name} (${parts.join('; ')})` : [],
  );
  return [...new Set([...written.filter(Boolean), ...usual.flatMap((weapon) => weapon.leftOut), ...ofActions])];
}
