import type { Range } from '@woundbook/engine';
import { Segments } from '@woundbook/ui';
import { inUse, type Night } from '@woundbook/workbook';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button, Dialog, Remarks, type ViewProps } from '../controls.tsx';
import { reasonOf } from '../session/session.ts';
import { cellsText, textOf } from './draft.ts';
import { usePage } from './pager.tsx';

const PARTS = { log: 'Log', status: 'Status', roster: 'Roster', rulings: 'Rulings' } as const;
const ROWS_A_PAGE = 100;

/** Leaves out the columns that are empty. */
function Cells({ label, table }: { label: string; table: Range }) {
  const [header = [], ...rows] = table;
  const columns = useMemo(() => header.flatMap((_, at) => (rows.some((row) => inUse([row[at]])) ? at : [])), [table]);
  const { shown, pager } = usePage(rows, ROWS_A_PAGE, label);
  if (rows.length === 0) return <p class="empty">Nothing was recorded.</p>;
  return (
    <>
      <div class="cells" role="region" aria-label={label} tabIndex={0}>
        <table class="wb-table">
          <thead>
            <tr>{columns.map((at) => (textOf(header[at]) ? <th scope="col">{textOf(header[at])}</th> : <td />))}</tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr>
                {columns.map((at) => (
                  <td class={textOf(row[at]).length > 30 ? 'long' : ''}>{textOf(row[at])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {pager}
    </>
  );
}

/** Each row's last cell is its sentence, which ends in the ids of its rules. */
function Sentences({ log }: { log: Range }) {
  const { shown, pager } = usePage(log.slice(1), ROWS_A_PAGE);
  return (
    <>
      <ol class="night-log" tabIndex={0} aria-label="Log">
        {shown.map((row) => (
          <li>
            {textOf(row.at(-1)).replace(/ \[[\w., -]+\]/, '')}{' '}
            <small class="aside">{cellsText(row.slice(0, -1))}</small>
          </li>
        ))}
      </ol>
      {pager}
    </>
  );
}

function NightDialog({ night, onClose }: { night: Night; onClose: () => void }) {
  const [part, setPart] = useState<keyof typeof PARTS>('log');
  return (
    <Dialog title={night.title} onClose={onClose}>
      <Segments
        label="Part"
        value={part}
        onValue={(it) => setPart(it as typeof part)}
        choices={Object.entries(PARTS)}
      />
      {part === 'log' ? <Sentences log={night.log} /> : <Cells label={PARTS[part]} table={night[part]} />}
    </Dialog>
  );
}

export function Nights({ session: { store }, campaign }: ViewProps) {
  const [titles, setTitles] = useState<readonly string[]>();
  const [night, setNight] = useState<Night>();
  const [problem, setProblem] = useState<string>();
  const fail = (thrown: unknown) => setProblem(reasonOf(thrown));
  useEffect(() => {
    setProblem(undefined);
    store.listNights().then(setTitles, fail);
  }, [campaign.book]);

  return (
    <section class="stack">
      <h2>Closed nights</h2>
      <Remarks kind="problem" texts={[problem]} />
      {titles?.length === 0 && <p class="aside">Each night that you close is kept here, as it stood.</p>}
      <ul class="tiles">
        {titles?.toReversed().map((title) => (
          <li>
            <Button class="tile" onPress={() => store.readNight(title).then(setNight, fail)}>
              {title}
            </Button>
          </li>
        ))}
      </ul>
      {night && <NightDialog night={night} onClose={() => setNight(undefined)} />}
    </section>
  );
}
