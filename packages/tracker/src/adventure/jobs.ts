import {
  openCampaign,
  orThrow,
  preview,
  startAdventure,
  startSampleFight,
  startSimulation,
  startWholeDay,
} from '@woundbook/engine';
import type {
  Fight,
  HistoryLine,
  Job,
  Result,
  RosterChange,
  SampleFight,
  SampleOptions,
  Simulation,
} from '@woundbook/engine';
import type { SoFar } from '@woundbook/ui/serve';
import { asPart } from '@woundbook/ui/slices';

/** A sample fight, with what each row of its log did. */
export interface ToldFight extends SampleFight {
  readonly lines: readonly (Pick<HistoryLine, 'text' | 'rules'> & { readonly targets: string })[];
}

/** A fight to tell, after any changes to its roster. */
export type SampleQuestion = readonly [Fight, SampleOptions, changes?: readonly RosterChange[]];

function* tellFight([asked, options, changes]: SampleQuestion): Job<Result<ToldFight | null>> {
  const edit = changes?.[0] && orThrow(openCampaign(asked)).applyFix(changes);
  if (edit && !edit.ok) return edit;
  const fight = edit ? edit.value.campaign : asked;
  const sample = yield* startSampleFight(fight, options);
  if (!sample.ok) return sample;
  if (!sample.value) return { ok: true, value: null };
  const told = preview(fight, sample.value.log);
  if (!told.ok) return told;
  const lines = told.value.lines.map(({ text, rules, targets }) => ({
    text,
    rules,
    targets: targets.map(({ name }) => name).join(', '),
  }));
  return { ok: true, value: { ...sample.value, lines } };
}

/** Simulates each fight in turn, and offers the verdicts as they come. */
function* simulateEach(
  questions: readonly Parameters<typeof startSimulation>[],
  soFar: SoFar<Result<Simulation>[]>,
): Job<Result<Simulation>[]> {
  const verdicts: Result<Simulation>[] = [];
  for (const [at, question] of questions.entries()) {
    verdicts.push(yield* asPart(startSimulation(...question), at, questions.length));
    soFar(() => verdicts);
  }
  return verdicts;
}

/** What the tracker's worker can be asked to do. */
export const JOBS = {
  adventure: (question: Parameters<typeof startAdventure>) => startAdventure(...question),
  day: (question: Parameters<typeof startWholeDay>) => startWholeDay(...question),
  danger: simulateEach,
  sample: tellFight,
};
