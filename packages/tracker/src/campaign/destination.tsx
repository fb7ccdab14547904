import { logColumns, type Cell, type Range, type RosterEntry } from '@woundbook/engine';
import { SelectField, TextField } from '@woundbook/ui';
import { valueOf } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { isPartySide, isReadable, partySide } from '../creatures.ts';
import type { CampaignState } from '../session/campaign.ts';
import { textOf } from './draft.ts';

/** No encounter's name starts with a space, so one before a side's name tells the two apart. */
const sideChoice = (side: string) => ` ${side}`;
const NEW = '';

/** The index of a row that has an encounter join by its name. The tracker's own rows name each creature. */
function joinOf(log: Range, encounter: string): number {
  const { event, target } = valueOf(logColumns(log[0] ?? []));
  const says = (cell: Cell, word: string) =>
    textOf(cell)
      .split(/[,;]/)
      .some((part) => part.trim().toLowerCase() === word.toLowerCase());
  return log.findIndex((row) => row[event] && says(row[event], 'join') && says(row[target], encounter));
}

/** Where added creatures go: the fields that ask, and `place`, which gives an entry that side and encounter. */
export function useDestination({ creatures, book }: CampaignState, first: 'party' | 'foes') {
  const encounters = [...new Set(creatures.map(({ encounter }) => encounter))].filter(Boolean);
  const sides = [...new Set(creatures.filter((it) => isReadable(it) && !it.encounter).map(({ side }) => side))];
  const party = sides.find(isPartySide) ?? 'Party';
  const [choice, setChoice] = useState(first === 'party' ? sideChoice(partySide(creatures) || party) : NEW);
  const [typed, setTyped] = useState('');
  let number = encounters.length + 1;
  while (encounters.includes(`Encounter ${number}`)) number++;
  const encounter = choice === NEW ? typed.trim() || `Encounter ${number}` : choice.startsWith(' ') ? '' : choice;
  const side = encounter ? (creatures.find((it) => it.encounter === encounter)?.side ?? 'Foes') : choice.trim();
  const joinedAt = useMemo(() => (encounter ? joinOf(book.log, encounter) : -1), [book.log, encounter]);

  return {
    /** A table that says where its creatures belong is believed. */
    place: (entry: RosterEntry): RosterEntry =>
      entry.encounter ? entry : { ...entry, side: entry.side || side, encounter },
    /** Keeps a new encounter chosen once it has its first creatures. */
    settle() {
      if (encounter) setChoice(encounter);
      setTyped('');
    },
    fields: (
      <div class="destination">
        <SelectField
          label="Add to"
          value={choice}
          onValue={setChoice}
          choices={[
            [sideChoice(party), 'The party'],
            ...sides.filter((it) => it !== party).map((it) => [sideChoice(it), it] as const),
            ...encounters,
            [NEW, 'A new encounter'],
          ]}
        />
        {choice === NEW && (
          <TextField label="Encounter's name" placeholder={`Encounter ${number}`} value={typed} onValue={setTyped} />
        )}
        {joinedAt >= 0 && (
          <p class="problem">
            Row {joinedAt + 1} of the log brings in all of {encounter}, so these would be there from that row on. Put
            late arrivals in a new encounter.
          </p>
        )}
      </div>
    ),
  };
}
