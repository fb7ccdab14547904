import { readText, readYesNo } from '../input/cell.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { useAction as run } from '../rules/action/use.ts';
import type { StatusUnder } from '../ledger/status.ts';
import { checkUse, findAction } from '../rules/log/use-event.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { checkKeys, open, type CampaignInput } from './input.ts';
import { payForTurn } from './commands/pay.ts';
import { reached } from './commands/turns.ts';
import { Rolling, type ActionDone, type AttackWaiting, type Rolls } from './rolling.ts';

/** One use of something in a creature's `Actions`. */
export interface ActionRequest extends Rolls {
  readonly user: string;
  /** Its name. */
  readonly action: string;
  /** Names, sides or `all`, as in a `Target`. An action that is for its user alone needs none. */
  readonly targets?: string | readonly string[];
  /** Healing or negative energy goes to wounds, 1 for each die, where the rule set lets it. */
  readonly wounds?: boolean;
  /** For an attack roll: whether its targets are, or the names of those who are. */
  readonly flatFooted?: boolean | readonly string[];
}

const KEYS = ['user', 'action', 'targets', 'wounds', 'flatFooted', 'rolls', 'seed', 'pay'];

export function actionIn(log: OpenLog, request: ActionRequest): AttackWaiting | ActionDone {
  checkKeys('action', request, KEYS);
  const { ledger } = log;
  const user = ledger.names.one(readText('user', request.user), 'user');
  const action = findAction(user.body.creature, readText('action', request.action), 'action');
  const rolling = new Rolling(log, request, user);
  rolling.checkCanAct(user, action.takes === 'standard' ? 'standard' : 'swift');
  checkUse(user.pools, user.body, action, 'action');

  const named = [request.targets ?? []].flat().flatMap((text) => reached(ledger, 'targets', text));
  const members = action.self ? [user] : [...new Set(named)];
  if (members.length === 0) refuse('targets', '', `whom ${action.name} reaches`);
  const { flatFooted } = request;
  const isCaughtOut = (name: string) =>
    Array.isArray(flatFooted) ? flatFooted.includes(name) : readYesNo('flatFooted', flatFooted);
  const pays = readYesNo('pay', request.pay);
  const targets = members.map((member) => rolling.copyOf(member, isCaughtOut(member.name)));
  const atWounds = readYesNo('wounds', request.wounds) && ledger.rules.drain !== undefined;
  return rolling.run(() => {
    run(action, targets, rolling.context, atWounds);
    if (pays && action.takes !== 'free') payForTurn(rolling, user, action.takes);
    return {};
  });
}

/** Resolves a spell, a breath weapon or any other of a creature's actions, with your dice, seeded dice or some of each. */
export function useAction<Rules extends RuleSetId = 'wv'>(
  campaign: CampaignInput<Rules>,
  request: ActionRequest,
): Result<AttackWaiting | ActionDone<StatusUnder<Rules>>> {
  return attempt(() => actionIn(open(campaign), request) as AttackWaiting | ActionDone<StatusUnder<Rules>>);
}
