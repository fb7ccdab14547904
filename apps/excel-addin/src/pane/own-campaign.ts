import { openCampaign, type CreatureStatus, type RuleSetId } from '@woundbook/engine';
import type { OwnCreature } from '@woundbook/engine/sheet';
import { LOG_KEYS, newBook, rosterRows, toRows, valueOf, type Book } from '@woundbook/workbook';

/**
 * A new campaign of a GM's own characters, and how each of them starts. Hit points that they have already lost become
 * the log's first rows, so the roster needs no `Current HP`.
 */
export function ownCampaign(
  rules: RuleSetId,
  creatures: readonly OwnCreature[],
): { book: Book; creatures: readonly CreatureStatus[] } {
  const [header = []] = newBook(rules).roster;
  const hasSides = creatures.some(({ side }) => side);
  const entries = creatures.map((it) => (hasSides || it.encounter ? it : { ...it, side: 'Party' }));
  const roster = [header, ...rosterRows(header, entries)];
  const current = ['Current HP', ...creatures.map(({ currentHp = '' }) => currentHp)];
  const open = valueOf(openCampaign(newBook(rules, { roster: roster.map((row, at) => [...row, current[at]]) })));
  const opening = open.startAtCurrentHp();
  valueOf(open.append(opening));
  return { book: newBook(rules, { roster, log: toRows(LOG_KEYS, opening) }), creatures: open.standing().creatures };
}
