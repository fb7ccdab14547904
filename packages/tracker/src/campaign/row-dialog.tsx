import { openCampaign, type LogEntry } from '@woundbook/engine';
import { LogRowFields } from '@woundbook/ui';
import { eventsFor, inUse, logEntries, valueOf } from '@woundbook/workbook';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, Citations, Dialog, Form, Remarks, type ViewProps } from '../controls.tsx';
import { told } from '../wording.ts';
import { editOpened, fieldsOf, type Opened } from './draft.ts';
import { useRowForm } from './use-row-form.ts';

type Props = ViewProps & { readonly opened: Opened; readonly onClose: () => void };

function RowForm({ session, campaign: { book }, opened, onClose, onInsert }: Props & { onInsert?: () => void }) {
  const { at } = opened;
  const header = book.log[0] ?? [];
  const fields = useMemo(() => fieldsOf('log', header), [header]);
  const form = useRowForm(onInsert ? opened.row : header.map(() => ''), fields);
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => grid.current?.querySelector('input')?.focus(), []);
  const before = useMemo(() => valueOf(openCampaign({ ...book, log: book.log.slice(0, at) })), [book, at]);
  const previewed = inUse(form.cells) ? before.preview(logEntries([header, form.cells]) as LogEntry[]) : undefined;
  const lines = previewed?.ok ? previewed.value.lines : [];
  const remarks = previewed?.ok === false ? [previewed.error.problem] : lines.flatMap((line) => line.remarks);
  const { cells, unplaced } = form.showing(remarks);

  function change(count: number, rows: (typeof form.cells)[], label: string) {
    void editOpened(session, opened, [{ table: 'log', at, count, rows }], `${label} row ${at + 1}`);
    onClose();
  }

  function save() {
    if (Object.keys(form.draft).length === 0) onClose();
    else if (previewed?.ok) change(onInsert ? 1 : 0, [form.cells], onInsert ? 'Mend' : 'Insert');
  }

  return (
    <Form onSubmit={save}>
      <div ref={grid}>
        <LogRowFields cells={cells} events={eventsFor(book.rules)} />
      </div>
      <div class="stack outcome" role="status">
        {lines.map((line) => (
          <p>{told(line)}</p>
        ))}
        <Remarks kind="problem" texts={unplaced} />
        <Citations session={session} lines={lines} />
      </div>
      <div class="row dialog-foot">
        <button class="primary" aria-disabled={!previewed?.ok}>
          Apply
        </button>
        {onInsert && <Button onPress={onInsert}>Insert a row before</Button>}
        {onInsert && <Button onPress={() => change(1, [], 'Delete')}>Delete the row</Button>}
      </div>
    </Form>
  );
}

/** Mends or deletes a row of the log, or puts a forgotten one before it. */
export function RowDialog(props: Props) {
  const [inserting, setInserting] = useState(false);
  const number = props.opened.at + 1;
  return (
    <Dialog title={inserting ? `A new row before row ${number}` : `Row ${number}`} onClose={props.onClose}>
      <RowForm key={inserting} {...props} {...(!inserting && { onInsert: () => setInserting(true) })} />
    </Dialog>
  );
}
