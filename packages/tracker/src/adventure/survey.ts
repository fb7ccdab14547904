import {
  listEncounters,
  track,
  type EncounterReport,
  type Range,
  type RuleSetId,
  type Fight,
  type WholeDay,
} from '@woundbook/engine';
import type { Runner } from '@woundbook/ui';
import type { Report } from '@woundbook/ui/serve';
import { valueOf } from '@woundbook/workbook';
import type { JOBS } from './jobs.ts';

export type Lane = Pick<Runner<typeof JOBS>, 'run'>;

export type Roster = Omit<Fight, 'log'> & { readonly rules: RuleSetId; readonly roster: Range };

export interface Row {
  readonly encounter: string;
  /** All that its figures depend on. */
  readonly question: string;
  /** Absent until the first look at it is in. */
  readonly report?: EncounterReport;
  /** It is only that first look: few fights, and no fix. */
  readonly rough: boolean;
}

/** The report, as far as it has got. */
export interface Survey {
  readonly rows: readonly Row[];
  /** Or why the day cannot be played through. */
  readonly day?: WholeDay | string;
  readonly notes: readonly string[];
}

export const NO_SURVEY: Survey = { rows: [], notes: [] };

const FIRST_LOOK = { fights: 40, fixes: false };
/** The first job in full takes one in this many of a lane's encounters, so that verdicts come steadily. */
const STEPS = 4;

/** Every job reads the whole roster, so each takes a share of what is left. The last are short, and end together. */
function inBatches(names: readonly string[], parts: number): string[][] {
  const left = [...names];
  const batches: string[][] = [];
  while (left.length > 0) batches.push(left.splice(0, Math.ceil(left.length / parts)));
  return batches;
}

/** An encounter that is as it was keeps its figures, so that a fix or an edit costs only the fights that it touches. */
function rowsOf(fight: Roster, before: Survey): Row[] {
  const { rules, rulings, roster } = fight;
  const { creatures } = valueOf(track(fight));
  return valueOf(listEncounters(fight)).map((encounter) => {
    const fighting = creatures.filter((it) => it.encounter === '' || it.encounter === encounter);
    const question = JSON.stringify([
      encounter,
      rules,
      rulings,
      roster[0],
      fighting.map(({ row }) => [row, roster[row - 1]]),
    ]);
    return before.rows.find((row) => row.question === question && !row.rough) ?? { encounter, question, rough: true };
  });
}

/** Takes a first look at every encounter, then plays the day and fights each in full, in all the lanes at once. */
export async function survey(
  fight: Roster,
  lanes: readonly Lane[],
  show: (report: Report<Survey>) => void,
  before = NO_SURVEY,
) {
  const rows = rowsOf(fight, before);
  const isSame = rows.length === before.rows.length && rows.every((row, at) => row === before.rows[at]);
  let sofar: Survey = isSame ? before : { rows, notes: before.notes };
  const names = rows.flatMap(({ encounter, rough }) => (rough ? encounter : []));
  /** By job, in encounters fought. The day counts as one. */
  const progress = new Map<string | undefined, number>();
  const update = (changes: Partial<Survey> = {}) => {
    const share = [...progress.values()].reduce((sum, it) => sum + it, 0) / (names.length + 1);
    show({ share, answer: (sofar = { ...sofar, ...changes }) });
  };
  const progressOf =
    (encounters: readonly string[] = []) =>
    ({ share }: Report<unknown>) => {
      progress.set(encounters[0], share * (encounters.length || 1));
      update();
    };

  const fightThese = (encounters: string[], rough: boolean) => async (lane: Lane) => {
    const options = { encounters, ...(rough && FIRST_LOOK) };
    const found = valueOf(await lane.run('adventure', [fight, options], rough ? undefined : progressOf(encounters)));
    const withReport = (row: Row) => {
      const report = found.encounters.find(({ encounter }) => encounter === row.encounter);
      return report && row.rough ? { ...row, report, rough } : row;
    };
    update({ rows: sofar.rows.map(withReport), notes: found.notes });
  };
  const playDay = async (lane: Lane) => {
    const day = await lane.run('day', [fight], progressOf());
    update({ day: day.ok ? day.value : day.error.message });
  };

  // The first encounter goes alone, so that something shows at once.
  const looks = [names.slice(0, 1), names.slice(1)].filter(({ length }) => length > 0);
  const jobs = [
    ...looks.map((some) => fightThese(some, true)),
    ...(rows.length > 1 && !sofar.day ? [playDay] : []),
    ...inBatches(names, STEPS * lanes.length).map((some) => fightThese(some, false)),
  ];
  update();
  await Promise.all(
    lanes.map(async (lane) => {
      for (let job = jobs.shift(); job; job = jobs.shift()) await job(lane);
    }),
  );
}
