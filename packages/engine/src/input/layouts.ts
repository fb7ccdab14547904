// The ways that GMs lay out characters, each brought to a plain table.
import { isBlank, type Cell, type Range } from './cell.ts';
import { transposed } from './sideways.ts';
import { foldRow } from './table.ts';
import { fold } from './words.ts';

export interface Labels {
  /** Whether folded text is the header of the names, and whether it is any header at all. */
  readonly isName: (folded: string) => boolean;
  readonly isKnown: (folded: string) => boolean;
}

function textOf(cell: Cell): string {
  return typeof cell === 'string' ? cell.trim() : '';
}

/** The row and column of the first header of names. */
function nameLabel(cells: Range, { isName }: Labels): [row: number, column: number] | undefined {
  const row = cells.findIndex((it) => foldRow(it).some(isName));
  return row < 0 ? undefined : [row, foldRow(cells[row]).findIndex(isName)];
}

/** Starts another block wherever that header stands again in its column. */
function cutDown(cells: Range, labels: Labels): Range[] {
  const [first, column] = nameLabel(cells, labels) ?? [];
  if (first === undefined || column === undefined) return [cells];
  const labelOf = (row: readonly Cell[] | undefined) => fold(textOf(row?.[column]));
  const starts = cells.flatMap((row, at) => (at > first && labelOf(row) === labelOf(cells[first]) ? at : []));
  return [0, ...starts].map((start, nth) => cells.slice(start, starts[nth]));
}

/** One character's form, with each figure to the right of its label and labels in more than one column. */
function fromForm(cells: Range, labels: Labels): Range | undefined {
  const [top, left] = nameLabel(cells, labels) ?? [];
  const pairs = cells.flatMap((row, down) => {
    const folded = foldRow(row);
    return folded.flatMap((label, across) => {
      const isPair = labels.isKnown(label) && (labels.isName(label) || !labels.isKnown(folded[across + 1] ?? ''));
      return isPair ? { down, across, label: row[across], figure: row[across + 1] } : [];
    });
  });
  const under = pairs.filter(({ down, across }) => across === left && down !== top);
  const beside = pairs.filter(({ across, figure }) => across > left! + 1 && !isBlank(figure));
  if (under.length < 2 || !beside.some(({ down }) => down !== top)) return undefined;
  return [pairs.map(({ label }) => label), pairs.map(({ figure }) => figure)];
}

/** Words that say which figure of the heading above them a column has, and mean nothing without it. */
const isQualifier = (text: string) =>
  /^(?:cur(?:r|rent)?|now|left|remaining|max(?:imum)?|temp|mod(?:ifier)?)$/.test(fold(text));

/** `HP` over `Max` and `Current`, as merged cells leave it: only the first of a span has the text. */
function joinedHeader(upper: readonly Cell[], lower: readonly Cell[], { isKnown }: Labels): Cell[] {
  let span = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const [over, under] = [textOf(upper[at]), textOf(lower[at])];
    span = over || (under && span);
    if (!span || !under) return over || under;
    const readings = [
      `${span} ${under}`,
      `${under} ${span}`,
      ...(isQualifier(under) ? [] : [under]),
      ...(/^(?:total|normal)$/i.test(under) ? [span] : []),
    ];
    return readings.find((it) => isKnown(fold(it))) ?? `${span} ${under}`;
  });
}

function withOneHeader(cells: Range, labels: Labels): Range {
  const [row, column] = nameLabel(cells, labels) ?? [];
  if (row === undefined || column === undefined) return cells;
  const isWords = (it: readonly Cell[] | undefined) =>
    it &&
    isBlank(it[column]) &&
    it.some(textOf) &&
    it.every((cell) => !/\d/.test(`${typeof cell === 'number' ? cell : textOf(cell)}`));
  const top = isWords(cells[row + 1]) ? row : isWords(cells[row - 1]) ? row - 1 : -1;
  if (top < 0) return cells;
  const header = joinedHeader(cells[top]!, cells[top + 1]!, labels);
  const known = (it: readonly Cell[] | undefined) => foldRow(it).filter(labels.isKnown).length;
  const qualifies = top === row && cells[row + 1]!.map(textOf).some(isQualifier);
  return qualifies || known(header) > Math.max(2, known(cells[row])) ? cells.toSpliced(top, 2, header) : cells;
}

/** Each table or card in some cells, as a table with one row or one column of headers. */
export function plainTables(cells: Range, labels: Labels): Range[] {
  return cutDown(cells, labels)
    .flatMap((band) => cutDown(transposed(band), labels).map(transposed))
    .map((block) => fromForm(block, labels) ?? withOneHeader(block, labels));
}
