import { readSeed } from '../../input/cell.ts';
import { attempt, refuse, type Result } from '../../input/refusal.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import type { LogEntry } from '../../ledger/log-columns.ts';
import { DEAD, DOWN, HELPLESS } from '../../rules/conditions.ts';
import { conditionsOf } from '../../rules/rule-set.ts';
import { Encounter } from '../../simulation/encounter.ts';
import { takeRespite } from '../../simulation/respite.ts';
import { Scribe } from '../../simulation/scribe.ts';
import { logOf, type OpenCampaign } from '../open.ts';

function patchUpRows({ everyone, presence, order }: Ledger, seed: number | string): LogEntry[] {
  if (order.round > 0) refuse('The fight', 'still on', 'it to have ended', { code: 'not-allowed' });
  const party = everyone.filter((it) => it.inParty && presence.isHere(it) && !(conditionsOf(it) & DEAD));
  if (party.every((it) => conditionsOf(it) & (DOWN | HELPLESS))) return [];
  const side = party[0]!.side;
  const encounter = new Encounter(
    party.map((it) => ({ ...it, side })),
    { targeting: 'random', ready: true },
  );
  const scribe = new Scribe(everyone, []);
  encounter.seed(seed, scribe);
  encounter.field.begin(false);
  takeRespite(encounter, encounter.field.sides[0]!);
  // One row is always there, for the minutes.
  return scribe.entries.length > 1 ? scribe.entries : [];
}

/**
 * The rows of what `wholeDay` has the party do between fights: first aid, the cures that are worth their uses, and ten
 * minutes. There are none if it has nothing to give. It is no method, so that a page need not carry the simulator.
 */
export function patchUp(campaign: OpenCampaign, options: { readonly seed: number | string }): Result<LogEntry[]> {
  return attempt(() => patchUpRows(logOf(campaign).ledger, readSeed('seed', options.seed)));
}
