import { isBlank, readText, type Cell } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { someOf, Vocabulary } from '../input/words.ts';
import type { Member } from '../ledger/member.ts';
import { nameKey } from '../ledger/roster-lines.ts';
import { FIGHT_LIMITS } from '../simulation/limits.ts';
import { checkFighters, checkMost } from './fight-checks.ts';
import { isPresent, memberOf, type OpenFight } from './fight.ts';

/** Who fights, checked, with what was assumed of them. */
export interface LineUp {
  readonly members: readonly Member[];
  /** The party's side. */
  readonly party: string;
  /** It is a named encounter, which begins with a charge. */
  readonly apart: boolean;
  readonly notes: readonly string[];
}

const NO_SIDE = '(no side)';

/** In roster order. */
export function encountersOf({ encounters }: OpenFight): string[] {
  return [...new Set(encounters.values())].filter(Boolean);
}

export function findEncounter(opened: OpenFight, cell: Cell): string {
  const known = encountersOf(opened);
  const key = nameKey(readText('encounter', cell));
  const names = known.length > 0 ? `(${someOf(known)})` : 'which has none';
  const found = known.find((name) => nameKey(name) === key);
  if (found) return found;
  const suggestion = new Vocabulary(known).nearest(key);
  return refuse('encounter', cell, `a name from the roster's Encounter column ${names}`, { suggestion });
}

/** Without an encounter among them, blank sides cannot all be the party's, or there would be nobody to fight. */
function withBlankSides(members: readonly Member[], notes: string[]): Member[] {
  const blanks = members.filter(({ body }) => !body.creature.side).length;
  const byRow = blanks === members.length;
  if (blanks > 0)
    notes.push(byRow ? 'With no Side given, each row is a side.' : 'Those with no Side fight as one side.');
  return members.map((it) => (it.body.creature.side ? it : { ...it, side: byRow ? it.group : NO_SIDE }));
}

/** The party against one encounter, or else all who are present. */
export function lineUp(opened: OpenFight, cell: Cell, ready: boolean): LineUp {
  const { ledger, encounters } = opened;
  const chosen = isBlank(cell) ? undefined : findEncounter(opened, cell);
  const lines = ledger.lines.filter((line) =>
    chosen && encounters.get(line) ? encounters.get(line) === chosen : isPresent(opened, line),
  );
  checkMost('The number of creatures', lines.length, FIGHT_LIMITS.creatures);
  const notes = [...opened.notes];
  const away = encountersOf(opened);
  const listed = lines.map((line) => memberOf(ledger, line));
  // The party fights as one, whichever of its names each character's Side has.
  const together = listed.find(({ inParty }) => inParty)?.side;
  const united = listed.map((it) => (it.inParty && it.side !== together ? { ...it, side: together! } : it));
  const members = away.length > 0 ? united : withBlankSides(united, notes);
  const party = members.find(({ inParty }) => inParty);
  if (chosen && !party) refuse('The party', '', 'at least one creature with a blank Encounter');
  const sides = new Set(members.map(({ side }) => side)).size;
  if (sides < 2) {
    const foes = chosen || away.length === 0 ? '' : `, or an encounter to fight (${someOf(away)})`;
    refuse('The number of sides', sides, `two or more, named in the roster's Side column${foes}`);
  }
  const factions = [...new Set(members.filter(({ encounter }) => !encounter).map(({ side }) => side))];
  if (chosen && factions.length > 1)
    notes.push(`Those in no encounter are on sides that fight each other: ${someOf(factions)}.`);
  notes.push(...checkFighters(members, ready));
  return { members, party: (party ?? members[0]!).side, apart: chosen !== undefined, notes };
}
