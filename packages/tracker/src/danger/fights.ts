import type { CreatureStatus, Fight, RosterEntry, RuleSetId, SimulationOptions } from '@woundbook/engine';
import { logRows, rosterEntries, RULE_SET_LIST } from '@woundbook/workbook';
import { isAlive, isInPlay, isReadable } from '../creatures.ts';
import type { CampaignState } from '../session/campaign.ts';

/** Those who are here, or the party and an encounter. The dead stay dead. */
export function fighters(creatures: readonly CreatureStatus[], encounter: string): CreatureStatus[] {
  if (encounter === '') return creatures.filter(isInPlay);
  return creatures.filter((it) => (it.encounter === encounter ? isAlive(it) : isInPlay(it) && it.inParty));
}

/** An encounter that is still to come begins apart and flat-footed, as it does in the adventure report. */
export function openingOf(fighting: readonly CreatureStatus[], encounter: string, fromNow: boolean): SimulationOptions {
  // To name it would leave out an ally who came with another.
  const isNamed = encounter !== '' && !(fromNow && fighting.some((it) => it.encounter && it.encounter !== encounter));
  return isNamed ? { encounter } : { ready: fromNow && encounter === '' };
}

/** The fight from full health under each rule set, the campaign's own first. */
export function freshFights({ book, creatures }: CampaignState, encounter: string): (Fight & { rules: RuleSetId })[] {
  const entries = rosterEntries(book.roster);
  // Where no Encounter tells them apart, the party is the side that comes first.
  const roster = fighters(creatures, encounter)
    .toSorted((a, b) => Number(b.inParty) - Number(a.inParty))
    .map(
      ({ name, side, row, inParty }) =>
        ({ ...entries[row - 2], name, side, count: undefined, encounter: inParty ? '' : encounter }) as RosterEntry,
    );
  return [...new Set([book.rules, ...RULE_SET_LIST.map(({ id }) => id)])].map((rules) => ({
    rules,
    rulings: book.rulings,
    roster,
  }));
}

/** The fight from where the log leaves everyone. Those already dead take no part. */
export function fightFromNow(
  { book, creatures, open }: CampaignState,
  encounter: string,
): Fight & { rules: RuleSetId } {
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
