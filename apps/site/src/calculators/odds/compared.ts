import type { CreatureStatus, Duel, Fight, Odds, RuleSetId, SampleOptions, Simulation } from '@woundbook/engine';
import { counted, percent, rounded } from '@woundbook/ui/numbers';
import { byRuleSet, DEFAULT_RULE_SET } from '@woundbook/workbook';
import { RULE_SET_IDS, SHORT_NAMES } from '../../rules/names.ts';
import { pen, type Drawing, type Point } from '../chart/drawing.ts';
import type { Form } from '../form/address.ts';
import type { Formula } from '../form/formula.ts';
import type { FigureTable, Tile } from '../frame/Figures.tsx';
import { RISKS } from './fields.ts';

export type Risk = keyof typeof RISKS;
export type Each<Value> = Readonly<Record<RuleSetId, Value>>;

/** One word for each: `Vigor`, `Armor`, `Plain`. */
export const SHORT = byRuleSet((_, it) => (it.baseline ? 'Plain' : it.shortName.split(' ').at(-1)));

export interface View {
  readonly title: string;
  readonly tiles: readonly Tile[];
  /** For a fight, the chance of a death among those whose victory `tiles` gives. */
  readonly deaths?: Pick<View, 'title' | 'tiles'>;
  readonly drawing: Drawing;
  readonly table: FigureTable;
}

/** One question's answers under every rule set, laid side by side. */
export interface Compared {
  /** The odds by round have a view for each risk; a fight has one. */
  readonly views: Readonly<Record<Risk, View>> | View;
  /** How each creature comes out of a fight, for each risk. */
  readonly fates?: Readonly<Partial<Record<Risk, FigureTable>>>;
  /** What was left out that could change the headline. */
  readonly caveats: readonly string[];
  readonly notes: readonly string[];
  /** For an encounter, what a sample fight is drawn from. */
  readonly sample?: Omit<Fight, 'rules'> & { readonly options: SampleOptions };
  /** Some of it is only a first estimate. */
  readonly rough: boolean;
  readonly formulas: Each<Formula>;
  /** Everyone before the first blow. */
  readonly pools: Each<readonly CreatureStatus[]>;
}

const each = <Value, To>(answers: Each<Value>, get: (answer: Value) => To) =>
  RULE_SET_IDS.map((id) => get(answers[id]));

const byRisk = <To>(get: (risk: Risk) => To) => ({
  wounded: get('wounded'),
  unconscious: get('unconscious'),
  dead: get('dead'),
});

const RULE_HEADERS = RULE_SET_IDS.map((id) => SHORT_NAMES[id]);

/** The rule sets whose answers are still first estimates. */
export type Rough = readonly RuleSetId[];

interface Finding {
  readonly chance: number;
  readonly margin?: number | undefined;
  readonly note: string;
}

/** A first estimate is not given the look of an exact figure. */
function figureOf(chance: number, isRough: boolean, places = 1): string {
  return isRough ? `~${rounded(chance * 100, 0)}%` : percent(chance, places);
}

/** One chance under each rule set. */
function figures<Value>(
  answers: Each<Value>,
  rough: Rough,
  places: number,
  get: (answer: Value) => number | undefined,
) {
  return RULE_SET_IDS.map((id) => figureOf(get(answers[id]) ?? 0, rough.includes(id), places));
}

function tilesOf<Value>(answers: Each<Value>, rough: Rough, get: (answer: Value) => Finding): Tile[] {
  return RULE_SET_IDS.map((id) => {
    const { chance, margin = 0, note } = get(answers[id]);
    const label = SHORT_NAMES[id];
    if (!rough.includes(id))
      return {
        label,
        figure: percent(chance),
        note: [margin > 0 && `±${percent(margin)}`, note].filter(Boolean).join(', '),
      };
    const figure = figureOf(chance, true);
    return { label, figure, note: margin > 0 ? `estimate ±${percent(margin, 0)}` : 'first estimate' };
  });
}

export function riskOf({ risk = '' }: Form): Risk {
  return Object.hasOwn(RISKS, risk) ? (risk as Risk) : 'dead';
}

export function headlineOf({ views }: Compared, risk: Risk): string {
  const view = 'title' in views ? views : views[risk];
  return [view, ...(view.deaths ? [view.deaths] : [])]
    .map(
      ({ title, tiles }) => `${title}: ${RULE_SET_IDS.map((id, at) => `${SHORT[id]} ${tiles[at]?.figure}`).join(', ')}`,
    )
    .join('. ');
}

/** A note that not every rule set makes says whose it is. */
function notesOf(answers: Each<{ readonly notes: readonly string[] }>): string[] {
  return [...new Set(each(answers, ({ notes }) => notes).flat())].map((note) => {
    const whose = RULE_SET_IDS.filter((id) => answers[id].notes.includes(note));
    return whose.length === RULE_SET_IDS.length ? note : `${whose.map((id) => SHORT_NAMES[id]).join(', ')}: ${note}`;
  });
}

function caveatsOf(answers: Each<{ readonly caveat?: string; readonly notes: unknown }>): string[] {
  return [...new Set(each(answers, ({ caveat }) => caveat ?? ''))].filter(Boolean);
}

export function byRound(answers: Each<Odds>, rough: Rough) {
  const { rounds } = answers[DEFAULT_RULE_SET];
  const views = byRisk((risk): View => {
    const lines = each(answers, (it) => it.rounds.map((row): Point => [row.round, row[risk]]));
    return {
      title: `${RISKS[risk]} after ${counted(rounds.length, 'round')}`,
      tiles: tilesOf(answers, rough, (it) => ({
        chance: it.rounds.at(-1)?.[risk] ?? 0,
        note: it.exact ? 'exact' : 'estimated',
      })).map((tile, at) => ({
        ...tile,
        color: pen(at).color,
      })),
      drawing: {
        kind: 'lines',
        series: RULE_HEADERS.map((name, at) => ({ name, ...pen(at), points: [[0, 0], ...(lines[at] ?? [])] })),
        x: 'Round',
        y: `Chance of being ${risk}`,
        percent: true,
      },
      table: {
        header: ['Round', ...RULE_HEADERS],
        rows: rounds.map(({ round }, at) => [round, ...figures(answers, rough, 2, (it) => it.rounds[at]?.[risk])]),
      },
    };
  });
  return { views, caveats: caveatsOf(answers), notes: notesOf(answers) };
}

interface Contest {
  readonly sides: readonly { readonly name: string; readonly wins: number; readonly margin: number }[];
  /** Of a death on the first side. */
  readonly death: Omit<Finding, 'note'>;
  readonly draw: number;
  readonly rounds: number;
}

const SIDE_COLORS = ['var(--wb-temp)', 'var(--wb-wounds)', 'var(--wb-hp)', 'var(--wb-vigor)'];
const DRAW = { name: 'Neither', color: 'var(--wb-muted)' };

function contest(answers: Each<Contest>, rough: Rough, dying: string): View {
  const names = answers[DEFAULT_RULE_SET].sides.map(({ name }) => name);
  return {
    title: `Victory for ${names[0]}`,
    tiles: tilesOf(answers, rough, ({ sides: [first], rounds }) => ({
      chance: first?.wins ?? 0,
      margin: first?.margin,
      note: counted(rounded(rounds), 'round'),
    })),
    deaths: { title: dying, tiles: tilesOf(answers, rough, ({ death }) => ({ ...death, note: '' })) },
    drawing: {
      kind: 'shares',
      series: [...names.map((name, at) => ({ name, color: SIDE_COLORS[at % SIDE_COLORS.length] ?? '' })), DRAW],
      rows: RULE_SET_IDS.map((id) => ({
        name: rough.includes(id) ? `${SHORT_NAMES[id]}, a first estimate` : SHORT_NAMES[id],
        shares: [...answers[id].sides.map(({ wins }) => wins), answers[id].draw],
      })),
    },
    table: {
      header: ['Winner', ...RULE_HEADERS],
      rows: [
        ...names.map((name, at) => [name, ...figures(answers, rough, 2, ({ sides }) => sides[at]?.wins)]),
        [DRAW.name, ...figures(answers, rough, 2, ({ draw }) => draw)],
        ['Rounds, on average', ...each(answers, ({ rounds }) => rounded(rounds, 2))],
      ],
    },
  };
}

function fate<Value>(
  answers: Each<Value>,
  rough: Rough,
  get: (answer: Value) => (readonly [string, number])[],
): FigureTable {
  return {
    header: ['Creature', ...RULE_HEADERS],
    rows: get(answers[DEFAULT_RULE_SET]).map(([name], at) => [
      name,
      ...figures(answers, rough, 1, (it) => get(it)[at]?.[1]),
    ]),
  };
}

export function ofDuel(answers: Each<Duel>, rough: Rough) {
  const views = contest(
    byRuleSet((id) => ({
      ...answers[id],
      sides: answers[id].fighters,
      death: { chance: answers[id].fighters[0]?.dead ?? 0 },
    })),
    rough,
    `${answers[DEFAULT_RULE_SET].fighters[0]?.name} dies`,
  );
  const dead = fate(answers, rough, ({ fighters }) => fighters.map((it) => [it.name, it.dead]));
  return { views, fates: { dead }, caveats: caveatsOf(answers), notes: notesOf(answers) };
}

export function ofEncounter(answers: Each<Simulation>, rough: Rough) {
  const { party } = answers[DEFAULT_RULE_SET];
  const contestOf = (id: RuleSetId): Contest => {
    const partyFirst = answers[id].sides.toSorted(
      (one, other) => Number(other.side === party) - Number(one.side === party),
    );
    const death = { chance: partyFirst[0]?.anyDead ?? 0, margin: partyFirst[0]?.anyDeadMargin };
    return { ...answers[id], sides: partyFirst.map((it) => ({ ...it, name: it.side })), death };
  };
  const views = contest(byRuleSet(contestOf), rough, `A death for ${party}`);
  const fates = byRisk((risk) => fate(answers, rough, ({ creatures }) => creatures.map((it) => [it.name, it[risk]])));
  const missing = each(answers, ({ leftOut }) => leftOut)
    .flat()
    .flatMap(({ creature, what, matters }) => (matters ? `${creature}: ${what.join(', ')}.` : []));
  const fights = each(answers, (it) => it.fights);
  const [fewest, most] = [Math.min(...fights), Math.max(...fights)];
  const sooner = fewest < most ? `, or ${fewest} for a first estimate` : '';
  const how = `From ${counted(most, 'fight')} under each rule set${sooner}. A margin holds the true chance 19 times in 20.`;
  return { views, fates, caveats: [...caveatsOf(answers), ...new Set(missing)], notes: [how, ...notesOf(answers)] };
}
