import type { RosterEntry } from '@woundbook/engine';
import { inUse, rosterEntries } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Button, Remarks, type ViewProps } from '../controls.tsx';
import { groupBy } from '../creatures.ts';
import { ImportDialog } from '../library/import-dialog.tsx';
import type { CampaignState } from '../session/campaign.ts';
import { AddCreature, EditCreature } from './creature-dialogs.tsx';
import type { Role } from './destination.tsx';
import type { Opened } from './draft.ts';
import { usePage } from './pager.tsx';
import { remarksOf } from './roster-rows.ts';
import { summaryOf } from './summary.ts';

const ROWS_A_PAGE = 120;

/** The roster's rows, each under its encounter or else its side. */
function linesOf(campaign: CampaignState) {
  const { roster } = campaign.book;
  const statuses = new Map(campaign.creatures.map((it) => [it.row, it]));
  const remarks = new Map(groupBy(remarksOf(campaign), ({ table, row }) => table === 'roster' && row));
  const lines = rosterEntries(roster).flatMap((cells, index) => {
    const [entry, at] = [cells as Partial<RosterEntry>, index + 1];
    const row = roster[at] ?? [];
    if (!inUse(row)) return [];
    const name = String(entry.name ?? '').trim();
    const status = statuses.get(at + 1);
    const heading = String(status?.encounter || status?.side || entry.encounter || entry.side || 'Party');
    return { at, row, entry, name, status, heading, remarks: remarks.get(at + 1) ?? [] };
  });
  return groupBy(lines, ({ heading }) => heading).flatMap(([, group]) => group);
}

export function CreaturesView(props: ViewProps) {
  const { campaign } = props;
  const [dialog, setDialog] = useState<Role | 'import' | Opened>();
  const lines = useMemo(() => linesOf(campaign), [campaign]);
  const { shown, pager } = usePage(lines, ROWS_A_PAGE);
  const onClose = () => setDialog(undefined);
  const ofHeader = campaign.remarks.filter(({ table, row = 1 }) => table === 'roster' && row === 1);

  return (
    <div class="page wide stack">
      <div class="chips">
        <h2 class="grow">Creatures</h2>
        <Button class="primary" onPress={() => setDialog('character')}>
          Add a character
        </Button>
        <Button onPress={() => setDialog('foe')}>Add a foe</Button>
        <Button onPress={() => setDialog('import')}>From stat blocks</Button>
      </div>
      <Remarks kind="problem" texts={ofHeader.map(({ message }) => message)} />
      {lines.length === 0 && <p class="empty">Nobody is here yet. A character needs only a name, Hit Dice and Con.</p>}
      {groupBy(shown, ({ heading }) => heading).map(([heading, group]) => (
        <section key={heading} class="stack">
          <h3>{heading}</h3>
          <ul class="tiles">
            {group.map(({ at, row, entry, name, status, remarks }) => (
              <li key={at}>
                <Button class="tile" onPress={() => setDialog({ at, row })}>
                  <b>
                    {name || 'No name'} {Number(entry.count) > 1 && `×${entry.count}`}
                  </b>{' '}
                  <small>{summaryOf(entry, campaign.book.rules, status)}</small>{' '}
                  {entry.attack && <small class="clipped">{entry.attack}</small>}{' '}
                  {remarks[0] && <small class="problem">{remarks[0].message}</small>}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {pager}
      {(dialog === 'character' || dialog === 'foe') && <AddCreature {...props} role={dialog} onClose={onClose} />}
      {dialog === 'import' && <ImportDialog {...props} forRoster onClose={onClose} />}
      {typeof dialog === 'object' && <EditCreature {...props} opened={dialog} onClose={onClose} />}
    </div>
  );
}
