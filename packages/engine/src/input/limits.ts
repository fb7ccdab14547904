/** The most that any input may be. Past a limit, the input is refused before any work is done. */
export const LIMITS = {
  /** A pool, amount, level or count of Hit Dice. Anything larger is most likely a date that Excel made of `1/2`. */
  amount: 10_000,
  multiplier: 10,
  /** Characters in one roster or log cell. */
  cellText: 2_000,
  /** Characters in the `Target` of a group's initiative or turn, which cannot be split over rows. An Excel cell holds that many. */
  groupText: 32_000,
  /** Creatures in a roster, counting each copy. */
  creatures: 5_000,
  /** Characters in all the cells of a roster that are parsed. A published monster has about 200. */
  rosterText: 2_500_000,
  /** Rows in a log, down to the last one in use. */
  logRows: 500_000,
  /** Targets of all a log's rows together: every creature for a side or `all`, those whom a turn may change, and 20 for a reminder. */
  logTargets: 10_000_000,
  /** Cells of a log that cannot be read. One that is repeated counts once. */
  unreadCells: 50_000,
  /** Targets and reminders that one call explains, beyond the first of each row. In a sheet's history each counts as an eighth. */
  historySize: 200_000,
  /** Cells in one argument of a cell function, down to the last row in use. */
  rangeCells: 500_000,
  diceText: 500,
  dice: 1_000,
  sides: 1_000,
} as const;
