import type { EventInfo } from '@woundbook/engine';
import { ROSTER_COLUMNS, ROSTER_GROUPS, type Column, type RosterKey } from '@woundbook/engine/sheet';
import { Fragment, type ComponentChildren } from 'preact';
import { SelectField, TextField, type FieldProps } from './fields.tsx';
import { Fold } from './fold.tsx';

/** One cell of a roster's or a log's row, as a form holds it. One of the GM's own columns has no key. */
export interface RowCell {
  readonly key?: string | undefined;
  readonly column?: Column | undefined;
  readonly field: FieldProps;
}

/** Column widths, in characters, from which a field takes two places in the grid, or the whole line. */
const [WIDE, WIDEST] = [18, 24];

function propsOf({ key, column, field }: RowCell) {
  const width = column?.width ?? WIDE;
  return {
    ...field,
    // Only a sheet needs a 0 spelt out.
    title: column?.holds?.replace(' Type +0 as zero.', ''),
    span: width >= WIDEST ? 'all' : width >= WIDE ? 2 : undefined,
    lines: key === 'actions' || field.value.includes('\n') ? 2 : undefined,
  } as const;
}

/** What a blank means, where that is worth saying. */
const BLANKS: Readonly<Partial<Record<string, string>>> = { size: 'Medium', count: '1' };
const OWN_GROUP = 'Your own columns';
const LONGEST_IN_GIST = 12;

const groupOf = ({ key }: RowCell) => (key ? ROSTER_COLUMNS[key as RosterKey].group : OWN_GROUP);

/** What is filled in, or else what could be. */
function gistOf(cells: readonly RowCell[]): string {
  const fields = cells.map(({ field }) => field);
  const filled = fields.filter(({ value }) => value);
  if (filled.length === 0) return fields.map(({ label }) => label).join(', ');
  return filled.map(({ label, value }) => (value.length > LONGEST_IN_GIST ? label : `${label} ${value}`)).join(', ');
}

interface CreatureProps {
  readonly cells: readonly RowCell[];
  /** The others are folded away, each in its group. */
  readonly inView: readonly RosterKey[];
  /** What goes after some of the fields. */
  readonly after?: Readonly<Partial<Record<RosterKey, ComponentChildren>>>;
  /** Goes under the fields in view. */
  readonly children?: ComponentChildren;
  /** More folds, to go with the groups. */
  readonly folds?: ComponentChildren;
}

export function CreatureFields({ cells, inView, after, children, folds }: CreatureProps) {
  const shown = inView.flatMap((key) => cells.filter((cell) => cell.key === key));
  const folded = cells.filter((cell) => !shown.includes(cell));
  const draw = (cell: RowCell, at: number) => {
    const { key = '', column } = cell;
    const sampled = column && (column.kind === 'text' || shown.includes(cell));
    const placeholder = BLANKS[key] ?? (sampled ? `e.g. ${column.sample}` : undefined);
    return (
      <Fragment key={key || at}>
        <TextField {...propsOf(cell)} digits={column?.kind === 'number'} placeholder={placeholder} />
        {after?.[key as RosterKey]}
      </Fragment>
    );
  };
  return (
    <>
      <div class="wb-fields">{shown.map(draw)}</div>
      {children}
      <div class="wb-folds">
        {[...ROSTER_GROUPS, OWN_GROUP].map((group) => {
          const inGroup = folded.filter((cell) => groupOf(cell) === group);
          if (inGroup.length === 0) return null;
          return (
            <Fold key={group} title={group} gist={gistOf(inGroup)} faulty={inGroup.some(({ field }) => field.problem)}>
              <div class="wb-fields">{inGroup.map(draw)}</div>
            </Fold>
          );
        })}
        {folds}
      </div>
    </>
  );
}

/** A row of the log. `events` are those on offer, of which the first is what a blank means. */
export function LogRowFields({ cells, events }: { cells: readonly RowCell[]; events: readonly EventInfo[] }) {
  const names = events.toSorted((a, b) => Number(!!a.rare) - Number(!!b.rare)).map(({ name }) => name);
  const event = cells.find(({ key }) => key === 'event')?.field.value || (names[0] ?? '');
  const details = events.find(({ name }) => name === event)?.details.join(', ');
  return (
    <div class="wb-fields">
      {cells.map((cell) =>
        cell.key === 'event' ? (
          <SelectField {...cell.field} value={event} choices={names} />
        ) : (
          <TextField {...propsOf(cell)} placeholder={cell.key === 'details' ? details : undefined} />
        ),
      )}
    </div>
  );
}
