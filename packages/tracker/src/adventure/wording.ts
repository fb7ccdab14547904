import type { DayFigures, EncounterReport, Figures } from '@woundbook/engine';
import { counted, percent } from '@woundbook/ui';
import { someNames } from '../wording.ts';

export type Fought = Extract<EncounterReport, { readonly figures: Figures }>;

const MOST_REPEATED = 4;
/** A fight that is won this much less often in the day than when rested calls for a word of explanation. */
const WORN_DOWN = 0.1;

/** The verdicts in the order that a GM would want to hear of them, each with how far a fight has moved. */
const MOVED: Readonly<Record<string, (fight: Fought) => number>> = {
  deadlier: ({ figures, plain }) => figures.risk - plain.risk,
  slog: ({ figures, plain }) => figures.rounds - plain.rounds,
  safer: ({ figures, plain }) => plain.risk - figures.risk,
};

/** The one sentence that a GM can repeat to the table. */
export function headlineOf(rules: string, fought: readonly Fought[], all: number): string {
  const judged = fought.filter(({ verdicts }) => verdicts[0] !== 'cannot judge');
  const changed = judged.filter(({ verdicts }) => verdicts[0] !== 'similar');
  const aside = judged.length < all ? `, and ${counted(all - judged.length, 'fight')} cannot be judged` : '';
  const [worst] = Object.entries(MOVED).flatMap(([verdict, moved]) =>
    changed.filter(({ verdicts }) => verdicts[0] === verdict).sort((one, other) => moved(other) - moved(one)),
  );
  if (judged.length === 0) return 'No fight here can be judged.';
  const unchanged = aside ? counted(judged.length, 'fight') : all > 1 ? 'every fight' : 'the fight';
  if (!worst) return `Under ${rules}, ${unchanged} will play much as written${aside}.`;
  const { encounter, figures, plain, verdicts } = worst;
  const how =
    verdicts[0] === 'slog'
      ? `takes ${figures.rounds.toFixed(1)} rounds instead of ${plain.rounds.toFixed(1)}`
      : `goes from ${percent(plain.risk, 0)} to ${percent(figures.risk, 0)} risk of a death or defeat`;
  const count = `${changed.length} of ${counted(all, 'fight')} ${changed.length > 1 ? 'change' : 'changes'}`;
  return `Under ${rules}, ${all > 1 ? `${count}: ` : ''}“${encounter}” ${how}${aside}.`;
}

/** The old text of a changed cell, without a long ending that the new text repeats. */
export function untilAlike(from: string, to: string): string {
  const [old, now] = [from.split(' '), to.split(' ')];
  const last = old.findLastIndex((word, at) => word !== now.at(at - old.length));
  return old.length - last > MOST_REPEATED ? `${old.slice(0, last + 1).join(' ')} …` : from;
}

/** What was not run, by its names alone. */
export function notRunOf({ leftOut, foes }: EncounterReport, whose: 'party' | 'foes'): string {
  const theirs = leftOut.filter(({ creature }) => foes.some(({ name }) => name === creature) === (whose === 'foes'));
  return someNames([...new Set(theirs.flatMap(({ what }) => what.map((it) => it.replace(/ ?\(.*/s, ''))))]);
}

/** Why a day goes worse than its fights do one by one, and where it is likely to end. */
export function wearOf({ encounters }: DayFigures, fought: readonly Fought[]): string {
  const end = encounters.findIndex(({ wins }) => wins < 0.5);
  const ending =
    end > 0 ? `Without a night’s rest, most parties are beaten by the end of “${encounters[end]!.encounter}”.` : '';
  for (const [at, { encounter, wins }] of encounters.entries()) {
    const rested = fought.find((it) => it.encounter === encounter)?.figures.wins ?? 0;
    const tired = wins / (encounters[at - 1]?.wins ?? 1);
    if (at > 0 && rested - tired >= WORN_DOWN)
      return `The party wins “${encounter}” ${percent(rested, 0)} of the time when rested, but ${percent(tired, 0)} with the wounds and spent spells that it brings there. ${ending}`;
  }
  return ending;
}
