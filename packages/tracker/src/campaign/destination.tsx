import type { RosterEntry } from '@woundbook/engine';
import { SelectField, TextField } from '@woundbook/ui';
import { useState } from 'preact/hooks';
import { partySide } from '../creatures.ts';
import type { CampaignState } from '../session/campaign.ts';

/** No encounter's name has a space at its end. */
const [PARTY, NEW] = ['party ', 'new '];

/** Where added creatures go: the fields that ask, and `place`, which gives an entry that side and encounter. */
export function useDestination({ creatures }: CampaignState, first: 'party' | 'foes') {
  const encounters = [...new Set(creatures.map(({ encounter }) => encounter))].filter(Boolean);
  const [choice, setChoice] = useState(first === 'party' ? PARTY : NEW);
  const [typed, setTyped] = useState('');
  let number = encounters.length + 1;
  while (encounters.includes(`Encounter ${number}`)) number++;
  const encounter = choice === PARTY ? '' : choice === NEW ? typed.trim() || `Encounter ${number}` : choice;
  const side = encounter
    ? (creatures.find((it) => it.encounter === encounter)?.side ?? 'Foes')
    : partySide(creatures) || 'Party';

  return {
    encounter,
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
          choices={[[PARTY, 'The party'], ...encounters, [NEW, 'A new encounter']]}
        />
        {choice === NEW && (
          <TextField label="Encounter's name" placeholder={`Encounter ${number}`} value={typed} onValue={setTyped} />
        )}
      </div>
    ),
  };
}
