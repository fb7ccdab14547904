import type { Cell, HistoryLine, Range } from '@woundbook/engine';
import { TextField } from '@woundbook/ui';
import { inUse, valueOf } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Button, Chip, type ViewProps } from '../controls.tsx';
import type { CampaignState } from '../session/campaign.ts';
import { told } from '../wording.ts';
import { cellsText, textOf, type Opened } from './draft.ts';
import { usePage } from './pager.tsx';
import { remarksOf } from './roster-rows.ts';
import { RowDialog } from './row-dialog.tsx';

const ROWS_A_PAGE = 30;

const holds = (cell: Cell, word: string) => cell !== '' && textOf(cell).toLowerCase().includes(word);

/** The indexes of the rows whose cells hold every word, newest first. A number also finds the row that has it. */
function rowsFound(log: Range, query: string): number[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const numbered = Number(/^\s*(?:row\s*)?(\d+)\s*$/i.exec(query)?.[1]) - 1;
  const found = numbered > 0 && inUse(log[numbered] ?? []) ? [numbered] : [];
  for (let at = log.length - 1; at > 0; at--) {
    const row = log[at] ?? [];
    if (at !== numbered && words.every((word) => row.some((cell) => holds(cell, word))) && inUse(row)) found.push(at);
  }
  return found;
}

/** Asks once for each run of neighbours, since the engine replays a little to reach any row. */
function linesAt({ open }: CampaignState, indexes: readonly number[]): Map<number, HistoryLine> {
  const wanted = new Set(indexes);
  const lines = new Map<number, HistoryLine>();
  for (const first of indexes.filter((at) => !wanted.has(at - 1))) {
    let last = first;
    while (wanted.has(last + 1)) last++;
    for (const line of valueOf(open.history(first + 1, last + 1))) lines.set(line.row - 1, line);
  }
  return lines;
}

export function LogView(props: ViewProps) {
  const { campaign } = props;
  const { log } = campaign.book;
  const [query, setQuery] = useState('');
  const [onlyFlagged, setOnlyFlagged] = useState(false);
  const [opened, setOpened] = useState<Opened>();
  const flagged = new Set(remarksOf(campaign).flatMap(({ table, row }) => (table === 'log' && row ? row - 1 : [])));
  const found = useMemo(() => rowsFound(log, query), [log, query]);
  const listed = onlyFlagged && flagged.size > 0 ? found.filter((at) => flagged.has(at)) : found;
  const { shown, pager } = usePage(listed, ROWS_A_PAGE, `${onlyFlagged} ${query}`, ['Newer', 'Older']);
  const lines = useMemo(() => linesAt(campaign, shown), [campaign, shown.join()]);

  return (
    <section class="page stack whole-log" aria-label="Log">
      <h2>
        Log <small>Press a row to mend it</small>
      </h2>
      <div class="row">
        <div class="grow">
          <TextField label="Find in the log" placeholder="A name, an event or a row" value={query} onValue={setQuery} />
        </div>
        {flagged.size > 0 && (
          <Chip on={onlyFlagged} onToggle={() => setOnlyFlagged(!onlyFlagged)}>
            {flagged.size} to look at
          </Chip>
        )}
      </div>
      {shown.length === 0 && <p class="empty">{query ? 'No row has that.' : 'Nothing has happened yet tonight.'}</p>}
      <ol>
        {shown.map((at) => {
          const [row = [], line] = [log[at], lines.get(at)];
          return (
            <li key={at}>
              <Button class="log-row" onPress={() => setOpened({ at, row })}>
                <span class="log-number">{at + 1}</span>{' '}
                <span class={line?.error && 'problem'}>{line && told(line)}</span>{' '}
                {line?.remarks.map(
                  ({ message }) => !line.text.includes(message) && <small class="problem">{message} </small>,
                )}
                <small class="clipped">{cellsText(row)}</small>
              </Button>
            </li>
          );
        })}
      </ol>
      {pager}
      {opened && <RowDialog {...props} opened={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
