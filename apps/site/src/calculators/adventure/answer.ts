import { convert, orThrow, type ConvertedCreature, type RosterEntry, type Value } from '@woundbook/engine';
import { nameApart } from '@woundbook/engine/sheet';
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
  readonly taken: readonly Taken[];
  /** Those of them that are in force. */
  readonly made: readonly Taken[];
  /** What was assumed in reading each creature. */
  readonly notes: readonly string[];
}

interface Foe extends Pick<ConvertedCreature, 'entry' | 'notes'> {
  readonly encounter: string;
  readonly leftOut: boolean;
  /** Why its encounter cannot be fought. */
  readonly problem: string | undefined;
}

export interface AsRead {
  readonly foes: readonly Foe[];
  readonly passedOver: readonly string[];
}

const NO_PARTY = 'There is no character here yet. Paste a stat block, or a table of them.';
const NO_FOE = 'There is no foe here yet. Paste a stat block, or a table of them.';

const problemOf = ({ entry, problems }: ConvertedCreature) =>
  problems.length > 0 ? `${entry.name}: ${problems.join(' ')}` : undefined;

function readText(reading: Reading, key: string, table: Table) {
  return reading.text(key) ? reading.take(convert(reading.raw(key), table), key) : undefined;
}

/** A foe with no heading above it and no Encounter of its own fights alone. */
function readFoes(reading: Reading, table: Table): AsRead {
  const { creatures = [], passedOver = [] } = readText(reading, 'chapter', table) ?? {};
  const without = new Set(reading.raw('without').split('\n'));
  const foes = creatures.map((it) => {
    const leftOut = without.has(it.entry.name);
    const encounter = String(it.entry.encounter ?? it.entry.name);
    return { ...it, encounter, leftOut, problem: leftOut ? undefined : problemOf(it) };
  });
  return { foes, passedOver };
}

function readChapter(reading: Reading, table: Table, everyone: readonly Foe[]): Answer<Chapter> | undefined {
  const party = readText(reading, 'party', table)?.creatures ?? [];
  const unread = party.length > 0 ? party.map(problemOf).find(Boolean) : NO_PARTY;
  if (unread) reading.fault('party', unread);
  const faulty = everyone.filter(({ problem }) => problem);
  const stopped = new Set(faulty.map(({ encounter }) => encounter));
  const foes = everyone.filter(({ encounter, leftOut }) => !leftOut && !stopped.has(encounter));
  if (foes.length === 0) reading.fault('chapter', faulty[0]?.problem ?? NO_FOE);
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
  const unfought = stopped.size > 0 ? `, and ${stopped.size} that cannot be read` : '';
  return {
    value: { fight: { ...table, roster }, entries, taken, made, notes },
    headline: `${party.map(({ entry }) => entry.name).join(', ')} against ${counted(encounters, 'encounter')}${unfought}`,
    formula: formula('WOUNDS_ADVENTURE', roster, undefined, undefined, table.rules, table.rulings),
  };
}

export function answerAdventure(form: Form): Outcome<Chapter> & { readonly asRead?: AsRead } {
  const reading = new Reading(form);
  const table = readRules(reading, VARIANT_NAMES);
  if (reading.failed) return { problems: reading.problems };
  const asRead = readFoes(reading, table);
  return { ...reading.outcome(readChapter(reading, table, asRead.foes)), asRead };
}
