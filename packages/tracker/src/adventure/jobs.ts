import { preview, startAdventure, startSampleFight, startWholeDay } from '@woundbook/engine';
import type { CampaignInput, Fight, HistoryLine, Job, Result, SampleFight, SampleOptions } from '@woundbook/engine';

/** A sample fight, with what each row of its log did. */
export interface ToldFight extends SampleFight {
  readonly lines: readonly Pick<HistoryLine, 'text' | 'rules'>[];
}

function* tellFight(fight: Fight, options: SampleOptions): Job<Result<ToldFight | null>> {
  const sample = yield* startSampleFight(fight, options);
  if (!sample.ok) return sample;
  if (!sample.value) return { ok: true, value: null };
  const told = preview(fight as CampaignInput, sample.value.log);
  if (!told.ok) return told;
  return { ok: true, value: { ...sample.value, lines: told.value.lines.map(({ text, rules }) => ({ text, rules })) } };
}

/** What a worker can be asked to do. */
export const JOBS = { adventure: startAdventure, day: startWholeDay, sample: tellFight };

export type JobName = keyof typeof JOBS;
export type OptionsOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type ResultOf<Name extends JobName> = ReturnType<(typeof JOBS)[Name]> extends Job<infer Value> ? Value : never;

export interface Request {
  readonly id: number;
  readonly job: JobName;
  readonly fight: Fight;
  readonly options: object | undefined;
}

export type Reply = { readonly id: number } & ({ readonly share: number } | { readonly result: unknown });
