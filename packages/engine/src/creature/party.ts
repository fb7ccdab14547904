import { fold } from '../input/words.ts';

/** What a roster says of whom a creature fights for, and when. Either may be blank. */
export interface Allegiance {
  readonly side: string;
  readonly encounter: string;
}

/** Whether a `Side` is one of the party's names. */
export function saysParty(side: string): boolean {
  return /^(?:the)?(?:party|pcs?|players?|heroes)$/.test(fold(side));
}

/** Tells who is in the party, from the sides and encounters of a whole roster as they are written. */
export function partyOf(roster: readonly Allegiance[]): (creature: Allegiance) => boolean {
  if (roster.some(({ side }) => saysParty(side))) return ({ side }) => saysParty(side);
  if (roster.some(({ side, encounter }) => !side && !encounter)) return ({ side, encounter }) => !side && !encounter;
  const first = roster.find(({ encounter }) => !encounter);
  const key = (side: string) => fold(side) || side;
  return ({ side }) => first !== undefined && key(side) === key(first.side);
}
