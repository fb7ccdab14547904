import { attempt, refuse, unwrap, type Result } from '../input/refusal.ts';
import { bodyOf } from '../rules/rule-set.ts';
import { Trace, type Step } from '../rules/trace.ts';
import { open, type CampaignInput } from './input.ts';

/** Where the pools of a roster's first creature come from, step by step. */
export function explainPools(campaign: Omit<CampaignInput, 'log'>): Result<Step[]> {
  return attempt(() => {
    const { rules, rulings, lines } = open(campaign).ledger;
    const { creature } = unwrap((lines[0] ?? refuse('roster', '', 'a creature')).body);
    const trace = new Trace();
    rules.profile(bodyOf(rules, rulings, creature, trace), trace);
    return trace.steps;
  });
}
