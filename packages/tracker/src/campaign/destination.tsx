import type { RosterEntry } from '@woundbook/engine';
import { SelectField, TextField } from '@woundbook/ui';
import { useMemo, useState } from 'preact/hooks';
import type { CampaignState } from '../session/campaign.ts';
import type { Command } from '../session/commands.ts';
import type { Session } from '../session/session.ts';
import { someNames } from '../wording.ts';

export type Role = 'character' | 'foe';

/** No encounter's name starts with a space, so one before a side's name tells the two apart. */
const sideChoice = (side: string) => ` ${side}`;
const NEW = '';

/** The fields that ask where foes go, and the way to add them, or characters. */
export function useDestination(session: Session, { creatures, open }: CampaignState) {
  const foes = creatures.filter((it) => it.readable && !it.inParty);
  const encounters = new Set(foes.flatMap(({ encounter }) => encounter || []));
  const sides = new Set(foes.flatMap(({ side, encounter }) => (encounter ? [] : side)));
  const [choice, setChoice] = useState(NEW);
  const [typed, setTyped] = useState('');
  const unnamed = useMemo(() => open.newEncounter, [open]);
  const where = choice.startsWith(' ') ? { side: choice } : { encounter: choice || typed.trim() || unnamed };

  const adding =
    (role: Role, entries: readonly RosterEntry[], exactNames = false): Command =>
    (now) =>
      role === 'foe'
        ? now.open.addFoes(entries, { ...where, exactNames })
        : now.open.addCharacters(entries, { exactNames });

  return {
    adding,
    add(role: Role, entries: readonly RosterEntry[], exactNames = false) {
      const label = `Add ${someNames(entries.map(({ name }) => name))}`;
      void session.command(label, adding(role, entries, exactNames), 'Not added');
      // A new encounter stays chosen once it has its first creatures.
      if (role === 'foe' && where.encounter) setChoice(where.encounter);
      setTyped('');
    },
    fields: (
      <div class="destination">
        <SelectField
          label="Foes go to"
          value={choice}
          onValue={setChoice}
          choices={[...[...sides].map((it) => [sideChoice(it), it] as const), ...encounters, [NEW, 'A new encounter']]}
        />
        {choice === NEW && (
          <TextField label="Encounter's name" placeholder={unnamed} value={typed} onValue={setTyped} />
        )}
      </div>
    ),
  };
}
