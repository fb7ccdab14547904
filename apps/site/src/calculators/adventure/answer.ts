import { convert, nameApart, orThrow, type ConvertedCreature, type RosterEntry, type Value } from '@woundbook/engine';
import { counted } from '@woundbook/ui/numbers';
import type { Form } from '../form/address.ts';
import { rosterCells } from '../form/creature.ts';
import { formula } from '../form/formula.ts';
import { Reading, type Answer, type Outcome } from '../form/reading.ts';
import { readRules, VARIANT_NAMES, type Table } from '../form/rules.ts';
import { readFixes, withFixes, type Taken } from './fixes.ts';

export interface Chapter {
  readonly fight: Table & { readonly roster: Value[][] };
  readonly entries: readonly RosterEntry[];
  /** The same before any fix. */
  readonly asWritten: readonly RosterEntry[];
  readonly taken: readonly Taken[];
  /** Those of them that are in force. */
  readonly made: readonly Taken[];
  /** What was assumed in reading each creature. */
  readonly notes: readonly string[];
}

const HEADING = /^[ \t#*]*encounter[ \t]*(?:\d+[ \t]*)?:(.*)$/im;

function readCreatures(reading: Reading, key: string, text: string, table: Table): ConvertedCreature[] {
  const creatures = (text.trim() && reading.take(convert(text, table), key)?.creatures) || [];
  for (const { entry, problems } of creatures)
    if (problems.length > 0) reading.fault(key, `${entry.name || 'A stat block'}: ${problems.join(' ')}`);
  return creatures;
}

/** Each foe, under the heading above it. One with no heading and no Encounter of its own fights alone. */
function readFoes(reading: Reading, table: Table): ConvertedCreature[] {
  const parts = ['', ...reading.raw('chapter').split(HEADING)];
  const headings = new Set<string>();
  return parts.flatMap((text, at) => {
    if (at % 2 === 0) return [];
    const heading = (parts[at - 1] ?? '').replaceAll('*', '').trim();
    const foes = readCreatures(reading, 'chapter', text, table);
    if (at > 1 && (!heading || foes.length === 0 || headings.has(heading.toLowerCase())))
      reading.fault('chapter', `"Encounter: ${heading}" needs a name of its own, and a stat block under it.`);
    headings.add(heading.toLowerCase());
    return foes.map((foe) => ({ ...foe, entry: { ...foe.entry, encounter: heading || foe.entry.encounter } }));
  });
}

function readChapter(reading: Reading): Answer<Chapter> | undefined {
  const table = readRules(reading, VARIANT_NAMES);
  if (reading.failed) return undefined;
  const party = readCreatures(reading, 'party', reading.raw('party'), table);
  const foes = readFoes(reading, table);
  if (party.length === 0) reading.fault('party', 'There is no character here yet; expected a stat block or a table.');
  if (foes.length === 0) reading.fault('chapter', 'There is no foe here yet; expected a stat block or a table.');
  const taken = readFixes(reading.raw('fixes')) ?? reading.fault('fixes', 'The fixes in this address cannot be read.');
  if (!taken || reading.failed) return undefined;

  const creatures = [...party, ...foes];
  const written = orThrow(nameApart(creatures.map(({ entry }) => entry))).map((entry, at) =>
    at < party.length
      ? { ...entry, side: 'Party', encounter: '' }
      : { ...entry, side: '', encounter: entry.encounter || entry.name },
  );
  const { entries, made } = withFixes(written, taken, table.rules);
  const roster = rosterCells(entries);
  const encounters = new Set(written.map(({ encounter }) => encounter)).size - 1;
  const notes = creatures.flatMap(({ entry, notes }) => (notes.length > 0 ? `${entry.name}: ${notes.join(' ')}` : []));
  return {
    value: { fight: { ...table, roster }, entries, asWritten: written, taken, made, notes },
    headline: `${party.map(({ entry }) => entry.name).join(', ')} against ${counted(encounters, 'encounter')}`,
    formula: formula('WOUNDS_ADVENTURE', roster, undefined, undefined, table.rules, table.rulings),
  };
}

export function answerAdventure(form: Form): Outcome<Chapter> {
  const reading = new Reading(form);
  return reading.outcome(readChapter(reading));
}
