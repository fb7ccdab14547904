import { openCampaign, sampleFight, simulate, useAction } from '../src/index.ts';
import type { ActionDone, ActionRequest, CampaignInput, LogEntry, RosterEntry, SuppliedRoll } from '../src/index.ts';
import { ok } from './play.ts';

export const effect = (details: string, amount?: number | string, source?: string): LogEntry<string> => ({
  event: 'effect',
  details,
  amount,
  source,
});
export const rounds = (amount: number): LogEntry => ({ event: 'rounds', amount });

/** With these, Ash can be attacked, tripped and made to save. */
export const READY = { ac: 18, touch: 12, flatFooted: 16, fort: 5, ref: 5, will: 5, cmb: 5, cmd: 20 };

export const foe = (entry: Partial<RosterEntry>): RosterEntry => ({
  name: 'Foe',
  side: 'Foes',
  level: 7,
  hp: 50,
  maxVigor: 50,
  con: 10,
  ...READY,
  ...entry,
});

/** The foe's first action, on Ash unless the request says otherwise. It must take exactly these rolls. */
export function cast(campaign: CampaignInput, rolls: SuppliedRoll[], request: Partial<ActionRequest> = {}): ActionDone {
  const action = ok(ok(openCampaign(campaign)).status('Foe')).actions[0]?.name ?? 'none was read';
  const done = ok(useAction(campaign, { user: 'Foe', action, targets: 'Ash', rolls, ...request }));
  if (!done.done) throw new Error(`Still needs ${done.needs.name}: ${done.text}`);
  if (done.rolls.length < rolls.length) throw new Error(`Some rolls were not needed: ${done.text}`);
  return done;
}

export const names = ({ creatures }: Pick<ActionDone, 'creatures'>, at = 0) =>
  creatures[at]!.conditions.map(({ name }) => name);

export const fights = (campaign: CampaignInput, count = 4000) => ok(simulate(campaign, { fights: count, ready: true }));

/** The rows of one simulated fight, without those that only keep its order and time. */
export function deeds(campaign: CampaignInput, seed = 1): LogEntry[] {
  const { log } = ok(sampleFight(campaign, { ready: true, seed }))!;
  return log.filter(({ event = '' }) => !['initiative', 'turn', 'rounds', 'end fight'].includes(event));
}
