import { partyOf, saysParty, type Allegiance } from '../creature/party.ts';
import { nameKey } from './roster-lines.ts';

/** A creature's side and encounter as the whole roster settles them. */
export interface Sided extends Allegiance {
  readonly inParty: boolean;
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
export function allegiances(roster: readonly Allegiance[]): (written: Allegiance) => Sided {
  const [sides, encounters] = [firstSpelling(), firstSpelling()];
  const unnamed = roster.some(({ side }) => saysParty(side)) ? 'Others' : 'Party';
  const isInParty = partyOf(roster);
  return (creature) => {
    const encounter = encounters(creature.encounter);
    return { side: sides(creature.side || encounter || unnamed), encounter, inParty: isInParty(creature) };
  };
}
