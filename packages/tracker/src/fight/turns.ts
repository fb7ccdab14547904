import type { LogEntry } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import { addressed } from '../entries.ts';
import { freshSeed } from '../rolling.ts';
import { andThen, type CampaignState } from '../session/campaign.ts';

/** A creature that puts off its turn carries one of these as an effect, which runs out when its next turn comes. */
export const WAITING = { delay: 'delaying', ready: 'readied' } as const;

export const nextTurn = ({ open }: CampaignState) => valueOf(open.nextTurn());
export const previousTurn = ({ open }: CampaignState) => valueOf(open.previousTurn());

export function nextRound(campaign: CampaignState): LogEntry[] {
  return andThen(campaign.open, [{ event: 'rounds', amount: 1 }], () => (campaign.fight ? nextTurn(campaign) : []));
}

export interface Arrival {
  /** Those who are away, and join first. */
  readonly joining: readonly string[];
  readonly totals?: Readonly<Record<string, number>>;
  readonly groups?: readonly string[];
}

/** Brings creatures in and rolls for whoever has no initiative. If no fight was on, the first turn begins. */
export function enterFight(campaign: CampaignState, { joining, ...given }: Arrival): LogEntry[] {
  const { open, fight } = campaign;
  return andThen(open, addressed({ event: 'join' }, joining), () =>
    andThen(open, valueOf(open.rollInitiative({ ...given, seed: freshSeed() })), () =>
      fight ? [] : nextTurn(campaign),
    ),
  );
}

export function bringIn(campaign: CampaignState, joining: readonly string[]): LogEntry[] {
  return campaign.fight ? enterFight(campaign, { joining }) : addressed({ event: 'join' }, joining);
}

export function wait(campaign: CampaignState, names: readonly string[], how: keyof typeof WAITING): LogEntry[] {
  const mark = addressed({ event: 'effect', amount: 1, details: WAITING[how] }, names);
  return andThen(campaign.open, mark, () => nextTurn(campaign));
}

/** One who delayed takes the next turn. One who readied acts within this one, and goes before it from now on. */
export function actNow(campaign: CampaignState, name: string, how: keyof typeof WAITING): LogEntry[] {
  const { open, fight } = campaign;
  const rows: LogEntry[] = [
    { target: name, event: 'end', details: WAITING[how] },
    ...valueOf(open[how](name, fight?.current[0] ?? '')),
  ];
  return how === 'delay' ? andThen(open, rows, () => nextTurn(campaign)) : rows;
}
