import type { Creature } from '../creature/creature.ts';
import { nameKey } from './roster-lines.ts';

export interface Allegiance {
  readonly side: string;
  readonly encounter: string;
}

/** Gives each word the spelling that it first came in, so that `Party` and `party` are one. */
function firstSpelling(): (text: string) => string {
  const spellings = new Map<string, string>();
  return (text) => {
    const key = nameKey(text);
    if (!spellings.has(key)) spellings.set(key, text);
    return spellings.get(key)!;
  };
}

/**
 * Finds the side and encounter of each creature of a roster. Where `Side` is blank, the party is one side and each
 * encounter another. A GM who has typed `Party` for some did not mean it for the rest.
 */
export function allegiances(roster: readonly Creature[]): (written: Allegiance) => Allegiance {
  const [sides, encounters] = [firstSpelling(), firstSpelling()];
  const party = roster.some(({ side }) => nameKey(side) === 'party') ? 'Others' : 'Party';
  return (creature) => {
    const encounter = encounters(creature.encounter);
    return { side: sides(creature.side || encounter || party), encounter };
  };
}
