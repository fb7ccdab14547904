import { rosterColumns, type Cell, type Range } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import { stored } from '../players/kept.ts';

// A fix changes the fight under hit points too, so this browser remembers the cells that the author wrote.

const KEY = 'fixed foes';
const FIXABLE = ['count', 'morale', 'hp', 'maxVigor', 'maxWounds', 'attack', 'actions'] as const;
const MOST_REMEMBERED = 300;

type Remembered = readonly (readonly [fixed: string, written: readonly Cell[]])[];

const recall = () => JSON.parse(stored(KEY) ?? '[]') as Remembered;

function readerOf(roster: Range) {
  const columns = valueOf(rosterColumns(roster[0] ?? []));
  const places = FIXABLE.map((key) => columns[key]);
  const keyOf = (row: readonly Cell[]) =>
    JSON.stringify([columns.name, columns.encounter, ...places].map((at) => row[at] ?? ''));
  return { places, keyOf };
}

/** The two rosters have the same rows, before and after some fixes. */
export function rememberWritten(written: Range, fixed: Range): void {
  const [before, after] = [readerOf(written), readerOf(fixed)];
  const known = new Map(recall());
  for (const [at, row] of written.entries()) {
    const key = after.keyOf(fixed[at]!);
    if (at > 0 && key !== before.keyOf(row))
      known.set(
        key,
        before.places.map((place) => row[place] ?? ''),
      );
  }
  stored(KEY, JSON.stringify([...known].slice(-MOST_REMEMBERED)));
}

/** The roster without its fixes. A foe that has been edited by hand since is the GM's own, and stays as it is. */
export function asWritten(roster: Range): Range {
  const { places, keyOf } = readerOf(roster);
  const known = new Map(recall());
  return roster.map((row) => {
    const cells = known.get(keyOf(row));
    return cells ? row.map((cell, at) => (places.includes(at) ? cells[places.indexOf(at)] : cell)) : row;
  });
}
