export type Point = readonly [x: number, y: number];

export interface Key {
  readonly name: string;
  /** A CSS colour, which may be a variable so that it follows the theme. */
  readonly color: string;
  /** Tells lines apart where colour does not. */
  readonly dash?: string | undefined;
}

export interface Series extends Key {
  readonly points: readonly Point[];
}

export interface Curves {
  readonly kind: 'lines' | 'columns';
  readonly series: readonly Series[];
  readonly x: string;
  readonly y: string;
  readonly percent?: boolean;
  /** The top of the y axis; the highest value if not given. */
  readonly top?: number;
  /** Stretches the start of the x axis, where one line ends long before another. */
  readonly stretch?: boolean;
  readonly guide?: { readonly axis: 'x' | 'y'; readonly at: number; readonly label: string } | undefined;
}

/** A bar for each row, split between the series. */
export interface Shares {
  readonly kind: 'shares';
  readonly series: readonly Key[];
  readonly rows: readonly { readonly name: string; readonly shares: readonly number[] }[];
}

/** A chart as plain data, which a worker can hand over and Plot need not be loaded to describe. */
export type Drawing = Curves | Shares;

const PENS = [
  { color: 'var(--wb-vigor)' },
  { color: 'var(--wb-hp)', dash: '7 4' },
  { color: 'var(--wb-temp)', dash: '2 4' },
  { color: 'var(--wb-wounds)', dash: '10 4 2 4' },
] as const;

export function pen(at: number): Omit<Key, 'name'> {
  return PENS[at % PENS.length] ?? PENS[0];
}
