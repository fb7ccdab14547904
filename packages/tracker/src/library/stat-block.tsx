import type { CreatureStatus } from '@woundbook/engine';
import { ROSTER_COLUMNS, type RosterKey } from '@woundbook/engine/sheet';
import { rosterEntries, type Monster } from '@woundbook/workbook';
import { useState } from 'preact/hooks';
import { Button, Dialog } from '../controls.tsx';
import type { Session } from '../session/session.ts';
import { useLibrary, type Library } from './library.ts';

/** What a book prints in bold: the words before a colon or an ability's kind, a heading, or the commonest labels. */
const LABEL =
  /^(?:[A-Z][\w /'’-]{1,30}(?::| \((?:Ex|Su|Sp)\):?)|[A-Z ]{4,}$|(?:Init|AC|hp|Fort|DR|Immune|Speed|Melee|Ranged|Str|Feats|Skills|Special Attacks)\b)/;

/** As it was printed, or else column by column. */
export function StatBlock({ monster: { entry, text } }: { monster: Monster }) {
  const columns = Object.entries(entry).flatMap(([key, value]) =>
    value === '' || value === undefined
      ? []
      : `${ROSTER_COLUMNS[key as RosterKey].headers[0]}: ${value === 'zero' ? 0 : value}`,
  );
  return (
    <div class="stat-block" role="region" aria-label="Stat block" tabIndex={0}>
      {(text ? text.split('\n') : columns).map((line) => {
        const [label = ''] = LABEL.exec(line) ?? [];
        return (
          <p>
            <b>{label}</b>
            {line.slice(label.length)}
          </p>
        );
      })}
    </div>
  );
}

/** `Goblin 3` is a Goblin. Of two with one name, it is the one whose Hit Dice the roster has. */
function monsterFor(library: Library, session: Session, { name, kind, row }: CreatureStatus): Monster | undefined {
  const named = [...library.named(kind), ...library.named(name)];
  if (named.length < 2) return named[0];
  const own = rosterEntries(session.state.campaign?.book.roster ?? [])[row - 2];
  return named.findLast(({ entry }) => entry.hitDice === own?.hitDice) ?? named.at(-1);
}

/** For a creature's card. It draws nothing for one that is not in the library. */
export function StatBlockButton({ session, creature }: { session: Session; creature: CreatureStatus }) {
  const monster = monsterFor(useLibrary(session), session, creature);
  const [open, setOpen] = useState(false);
  if (!monster) return null;
  return (
    <>
      <Button onPress={() => setOpen(true)}>Stat block</Button>
      {open && (
        <Dialog title={monster.entry.name} onClose={() => setOpen(false)}>
          <StatBlock monster={monster} />
        </Dialog>
      )}
    </>
  );
}
