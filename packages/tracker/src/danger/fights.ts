import type { CreatureStatus, Fight, RosterEntry } from '@woundbook/engine';
import { logRows, rosterEntries, RULE_SET_NAMES } from '@woundbook/workbook';
import { isAlive, isInPlay, isReadable } from '../creatures.ts';
import type { CampaignState } from '../session/campaign.ts';

export type Rules = NonNullable<Fight['rules']>;

export const COMPARED_NAMES: Readonly<Record<Rules, string>> = { ...RULE_SET_NAMES, hp: 'Plain hit points' };

/** Those who are here, or the party and an encounter. The dead stay dead. */
export function fighters(creatures: readonly CreatureStatus[], encounter: string): CreatureStatus[] {
  if (encounter === '') return creatures.filter(isInPlay);
  return creatures.filter((it) => (it.encounter === encounter ? isAlive(it) : isInPlay(it) && it.inParty));
}

/** The fight from full health under each rule set, the campaign's own first. */
export function freshFights({ book, creatures }: CampaignState, encounter: string): (Fight & { rules: Rules })[] {
  const entries = rosterEntries(book.roster);
  // With no Encounter to tell them apart, the party is the side that comes first.
  const roster = fighters(creatures, encounter)
    .toSorted((a, b) => Number(b.inParty) - Number(a.inParty))
    .map(
      ({ name, side, row }) =>
        ({ ...entries[row - 2], name, side, count: undefined, encounter: undefined }) as RosterEntry,
    );
  return [...new Set<Rules>([book.rules, ...(Object.keys(COMPARED_NAMES) as Rules[])])].map((rules) => ({
    rules,
    rulings: book.rulings,
    roster,
  }));
}

/** The fight from where the log leaves everyone. Those already dead take no part. */
export function fightFromNow({ book, creatures, open }: CampaignState, encounter: string): Fight & { rules: Rules } {
  const fighting = fighters(creatures, encounter);
  const moves = creatures.flatMap((it) =>
    isReadable(it) && fighting.includes(it) !== it.present
      ? [{ target: it.name, event: it.present ? 'leave' : 'join' } as const]
      : [],
  );
  const carried = open.carryForward({ skipRolls: true });
  // A log with a problem cannot be carried, and is replayed so that the simulation can name it.
  return {
    ...book,
    log: carried.ok ? [...carried.value, ...moves] : [...book.log, ...logRows(book.log[0] ?? [], moves)],
  };
}
