import { orThrow, type Conversion, type ConvertedCreature, type RosterEntry } from '@woundbook/engine';
import { nameApart } from '@woundbook/engine/sheet';

/** What the GM has changed of a creature that was read. */
export interface Edit {
  readonly name?: string;
  readonly count?: string;
  readonly leftOut?: boolean;
}

export interface Found {
  readonly creature: ConvertedCreature;
  readonly edit: Edit;
  /** As it would be added. */
  readonly entry: RosterEntry;
  /** The chapter's encounter that it is in, or `''`. */
  readonly encounter: string;
}

/**
 * `edits` go by the names that were read. `taken` are the campaign's own names, which no encounter of a chapter may
 * have: the second chapter's Encounter 1 is not the first's.
 */
export function withEdits(
  { creatures, encounters }: Pick<Conversion, 'creatures' | 'encounters'>,
  edits: ReadonlyMap<string, Edit>,
  taken: readonly string[],
): Found[] {
  const labels = encounters.length > 0 ? [...new Set(taken.filter(Boolean)), ...encounters] : [];
  const apart = orThrow(nameApart(labels.map((name) => ({ name })))).slice(-encounters.length);
  const renamed = new Map<unknown, string>(encounters.map((name, at) => [name, apart[at]!.name]));
  return creatures.map((creature) => {
    const { entry } = creature;
    const edit = edits.get(entry.name) ?? {};
    const { name = '', count = entry.count } = edit;
    const encounter = renamed.get(entry.encounter) ?? '';
    const changes = { name: name.trim() || entry.name, count: Number(count) || count, ...(encounter && { encounter }) };
    return { creature, edit, encounter, entry: { ...entry, ...changes } };
  });
}

export const isUnreadable = ({ creature }: Found) => creature.problems.length > 0;

/** A fight with a foe missing is another fight, so it waits until the GM mends that foe or leaves it out. */
export function stoppedEncounters(found: readonly Found[]): Set<string> {
  return new Set(found.flatMap((it) => (isUnreadable(it) && !it.edit.leftOut && it.encounter) || []));
}
