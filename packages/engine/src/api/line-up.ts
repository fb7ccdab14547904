import type { Entrant } from '../fight/entrant.ts';
import { FIGHT_LIMITS } from '../fight/limits.ts';
import { isBlank, readText, type Cell } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { someOf, Vocabulary } from '../input/words.ts';
import { nameKey } from '../ledger/roster-lines.ts';
import { checkEntrants, checkMost } from './fight-checks.ts';
import { enter, type Listed, type OpenFight } from './fight.ts';

/** Who fights, checked, with what was assumed of them. */
export interface LineUp {
  readonly entrants: readonly Entrant[];
  /** The party's side. */
  readonly party: string;
  readonly notes: readonly string[];
}

const NO_SIDE = '(no side)';

/** In roster order. */
export function encountersOf({ roster }: OpenFight): string[] {
  return [...new Set(roster.map(({ encounter }) => encounter).filter(Boolean))];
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
function enterWithoutEncounter(listed: readonly Listed[], notes: string[]): Entrant[] {
  const entrants = listed.map((it) => enter(it));
  const blanks = entrants.filter(({ body }) => !body.creature.side).length;
  const byRow = blanks === entrants.length;
  if (blanks > 0)
    notes.push(byRow ? 'With no Side given, each row is a side.' : 'Those with no Side fight as one side.');
  return entrants.map((it) => (it.body.creature.side ? it : { ...it, side: byRow ? it.group : NO_SIDE }));
}

/** The party against one encounter, or else all who are present. */
export function lineUp(opened: OpenFight, cell: Cell, ready: boolean): LineUp {
  const chosen = isBlank(cell) ? undefined : findEncounter(opened, cell);
  const listed = opened.roster.filter(({ encounter, present }) =>
    chosen && encounter ? encounter === chosen : present,
  );
  checkMost('The number of creatures', listed.length, FIGHT_LIMITS.creatures);
  const notes = [...opened.notes];
  const away = encountersOf(opened);
  const entrants = away.length > 0 ? listed.map((it) => enter(it)) : enterWithoutEncounter(listed, notes);
  const ofParty = entrants.filter(({ body }) => !body.creature.encounter);
  if (chosen && ofParty.length === 0) refuse('The party', '', 'at least one creature with a blank Encounter');
  const sides = new Set(entrants.map(({ side }) => side)).size;
  if (sides < 2) {
    const foes = chosen || away.length === 0 ? '' : `, or an encounter to fight (${someOf(away)})`;
    refuse('The number of sides', sides, `two or more, named in the roster's Side column${foes}`);
  }
  const factions = [...new Set(ofParty.map(({ side }) => side))];
  if (chosen && factions.length > 1)
    notes.push(`Those in no encounter are on sides that fight each other: ${someOf(factions)}.`);
  notes.push(...checkEntrants(opened.rules, entrants, ready));
  return {
    entrants,
    party: factions.find((side) => nameKey(side) === 'party') ?? factions[0] ?? entrants[0]!.side,
    notes,
  };
}
