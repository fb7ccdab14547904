import { chancesAtLeast, diceDistribution, diceMean, LIMITS, preview, roll } from '@woundbook/engine';
import type { Distribution, HistoryLine } from '@woundbook/engine';
import { describeStatus, percent } from '@woundbook/ui/numbers';
import { pen, type Curves, type Point } from '../chart/drawing.ts';
import type { Form } from '../form/address.ts';
import { readCreature } from '../form/creature.ts';
import { formula } from '../form/formula.ts';
import { Reading, type Answer, type Outcome } from '../form/reading.ts';
import { readRules } from '../form/rules.ts';
import type { FigureTable } from '../frame/Figures.tsx';
import { DICE_LIST, type VIEWS } from './fields.ts';

export interface Summary {
  readonly notation: string;
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  /** Of the total asked for, or more. */
  readonly chance: number;
  readonly rolled: number;
}

export interface DiceOdds {
  readonly total: number;
  readonly dice: readonly Summary[];
  readonly views: Readonly<Record<keyof typeof VIEWS, { readonly drawing: Curves; readonly table: FigureTable }>>;
  /** Whether the chart and table leave totals out. */
  readonly thinned: boolean;
  /** The first dice as a hit and as a critical. */
  readonly hits: readonly Pick<HistoryLine, 'text' | 'rules' | 'reminders'>[];
}

interface Known extends Summary, Distribution {
  readonly atLeast: Float64Array;
}

const MOST_TOTALS = 200;
/** Where there are too many totals to show, tails with less than this chance go first. */
const NEGLIGIBLE = 1e-6;
const FARTHEST_TOTAL = 1e9;

function chanceOf({ min, chances }: Distribution, total: number): number {
  return chances[total - min] ?? 0;
}

function chanceFrom({ min, atLeast }: Pick<Known, 'min' | 'atLeast'>, total: number): number {
  return total < min ? 1 : (atLeast[total - min] ?? 0);
}

function readDice(reading: Reading, key: string, total: number): Known[] {
  const notation = reading.text(key);
  const odds = reading.take(diceDistribution(notation), key);
  const mean = odds && reading.take(diceMean(notation), key);
  const rolled = odds && reading.take(roll(notation, `${reading.text('seed')} ${key}`), key);
  if (!odds || mean === undefined || rolled === undefined) return [];
  const atLeast = chancesAtLeast(odds);
  const max = odds.min + odds.chances.length - 1;
  return [{ ...odds, atLeast, notation, max, mean, rolled, chance: chanceFrom({ ...odds, atLeast }, total) }];
}

/** The totals of some dice that are worth showing. */
function totalsOf({ min, chances, atLeast }: Known): { totals: number[]; thinned: boolean } {
  const possible: number[] = [];
  chances.forEach((chance, at) => chance > 0 && possible.push(at));
  const thinned = possible.length > MOST_TOTALS;
  const likely = (at: number) => (atLeast[at] ?? 0) > NEGLIGIBLE && (atLeast[at + 1] ?? 0) < 1 - NEGLIGIBLE;
  const kept = thinned ? possible.filter(likely) : possible;
  const stride = Math.ceil(kept.length / MOST_TOTALS);
  return { totals: kept.filter((_, at) => at % stride === 0).map((at) => min + at), thinned };
}

function view(dice: readonly Known[], totals: readonly number[][], total: number, cumulative: boolean) {
  const chance = cumulative ? chanceFrom : chanceOf;
  const all = [...new Set(totals.flat())].sort((a, b) => a - b);
  const series = dice.map((it, at) => ({
    name: it.notation,
    ...pen(at),
    points: (totals[at] ?? []).map((shown): Point => [shown, chance(it, shown)]),
  }));
  const inView = total >= (all[0] ?? 0) && total <= (all.at(-1) ?? 0);
  const span = (all.at(-1) ?? 0) - (all[0] ?? 0);
  const drawing: Curves = {
    kind: dice.length === 1 && span <= MOST_TOTALS ? 'columns' : 'lines',
    series,
    x: 'Total',
    y: cumulative ? 'Chance of at least' : 'Chance',
    percent: true,
    guide: inView ? { axis: 'x', at: total, label: String(total) } : undefined,
  };
  const rows = all.map((shown) => [shown, ...dice.map((it) => percent(chance(it, shown), 2))]);
  return { drawing, table: { header: [cumulative ? 'At least' : 'Total', ...dice.map((it) => it.notation)], rows } };
}

function asHits(reading: Reading, first: Summary | undefined): DiceOdds['hits'] {
  const table = readRules(reading);
  const multiplier = reading.whole('multiplier', 'Multiplier', 2, LIMITS.multiplier);
  const { entry } = readCreature(reading, 'creature', table);
  if (!first || reading.failed) return [];
  const hit = { target: entry.name, amount: Math.max(0, Math.floor(first.mean)), dice: first.notation };
  const tried = [hit, { ...hit, details: `crit x${multiplier}, unmultiplied` }].map((row) =>
    preview({ ...table, roster: [entry] }, [/^[+-]?\d+$/.test(first.notation) ? { ...row, dice: 1 } : row]),
  );
  const refusal = tried.find((result) => !result.ok);
  if (refusal)
    return [
      {
        text: `These dice cannot be a hit, whose ${refusal.error.field} is ${refusal.error.expected}.`,
        rules: [],
        reminders: [],
      },
    ];
  return tried.flatMap((result) => {
    const { lines = [], creatures = [] } = result.ok ? result.value : {};
    return lines.map(({ text, rules }) => ({
      text,
      rules,
      reminders: creatures.map((it) => `${describeStatus(it)}.`),
    }));
  });
}

function weigh(reading: Reading): Answer<DiceOdds> | undefined {
  const total = reading.whole('total', 'The total to reach', -FARTHEST_TOTAL, FARTHEST_TOTAL);
  const dice = reading.rows(DICE_LIST).flatMap((row) => readDice(reading, `${row}.notation`, total));
  const hits = asHits(reading, dice[0]);
  if (reading.failed) return undefined;
  const shown = dice.map(totalsOf);
  const totals = shown.map((it) => it.totals);
  const notations = dice.map(({ notation }) => [notation]);
  return {
    value: {
      total,
      dice: dice.map(({ notation, min, max, mean, chance, rolled }) => ({ notation, min, max, mean, chance, rolled })),
      views: { exactly: view(dice, totals, total, false), 'at-least': view(dice, totals, total, true) },
      thinned: shown.some((it) => it.thinned),
      hits,
    },
    headline: `${total} or more: ${dice.map(({ notation, chance }) => `${percent(chance, 2)} on ${notation}`).join(', ')}`,
    formula: formula('DICE_CHANCE', dice.length > 1 ? notations : dice[0]?.notation, total),
  };
}

export function answerDice(form: Form): Outcome<DiceOdds> {
  const reading = new Reading(form);
  return reading.outcome(weigh(reading));
}
