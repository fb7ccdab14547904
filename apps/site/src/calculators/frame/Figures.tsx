import { Table } from '@woundbook/ui';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

export interface FigureTable<Cell = string | number> {
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

const PAGE = 100;

/** A table whose first column names its rows. A long one is shown a page at a time. */
export function Figures({ title, header, rows }: FigureTable<ComponentChildren> & { readonly title: string }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <div class="calc-table" role="region" aria-label={title} tabIndex={0}>
        <Table title={title} header={header} rows={rows.slice(0, shown)} />
      </div>
      {rows.length > shown && (
        <div class="wb-actions">
          <button type="button" class="wb-button" onClick={() => setShown(shown * 4)}>
            Show more of the {rows.length.toLocaleString('en-US')} rows
          </button>
        </div>
      )}
    </>
  );
}

export interface Tile {
  readonly label: string;
  readonly figure: string | number;
  readonly note?: string | undefined;
  readonly color?: string | undefined;
}

export function Tiles({ tiles }: { readonly tiles: readonly Tile[] }) {
  return (
    <dl class="calc-tiles">
      {tiles.map(({ label, figure, note, color }, at) => (
        <div key={at} data-tile={label} style={color && `--tile: ${color}`}>
          <dt>{label}</dt>
          <dd>
            <b>{figure}</b> {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Section({ title, children }: { readonly title: string; readonly children: ComponentChildren }) {
  return (
    <section class="wb-panel calc-section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
