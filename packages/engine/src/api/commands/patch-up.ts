import { plainEffect } from '../../creature/effect.ts';
import { ROUNDS_A_MINUTE } from '../../creature/time.ts';
import type { CreatureAction } from '../../creature/consequence.ts';
import { seededRandom } from '../../dice/index.ts';
import { readSeed } from '../../input/cell.ts';
import { attempt, refuse, type Result } from '../../input/refusal.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import type { LogEntry } from '../../ledger/log-columns.ts';
import { BLEEDING, DEAD, DOWN, DYING, HELPLESS } from '../../rules/conditions.ts';
import { startEffect } from '../../rules/effects/effects.ts';
import { running } from '../../rules/effects/running.ts';
import { conditionsOf, type Fighter } from '../../rules/rule-set.ts';
import { Encounter } from '../../simulation/encounter.ts';
import { takeRespite } from '../../simulation/respite.ts';
import { Scribe } from '../../simulation/scribe.ts';
import { logOf, type OpenCampaign } from '../open.ts';

const MINUTES = 10;

/** A respite tells nobody when its minutes pass, so the party carries a label that runs out then. */
const HOURGLASS = plainEffect('hourglass');

class RespiteScribe extends Scribe {
  #waited = false;

  override used(user: Fighter, action: CreatureAction, recharge: number | undefined): void {
    if (!user.pools.effects.some(({ effect }) => effect === HOURGLASS)) this.wait();
    super.used(user, action, recharge);
  }

  wait(): void {
    if (!this.#waited) this.pass(MINUTES * ROUNDS_A_MINUTE);
    this.#waited = true;
  }
}

function patchUpRows({ everyone, presence, order }: Ledger, seed: number | string): LogEntry[] {
  if (order.round > 0) refuse('The fight', 'still on', 'it to have ended', { code: 'not-allowed' });
  const party = everyone.filter((it) => it.inParty && presence.isHere(it) && !(conditionsOf(it) & DEAD));
  if (party.every((it) => conditionsOf(it) & (DOWN | HELPLESS))) return [];
  const side = party[0]!.side;
  const encounter = new Encounter(
    party.map((it) => ({ ...it, side })),
    { targeting: 'random', ready: true },
  );
  const scribe = new RespiteScribe(everyone, []);
  encounter.seed(seed, scribe);
  encounter.field.begin(false, seededRandom(seed));
  for (const it of encounter.field.combatants) {
    if (it.conditions & (BLEEDING | DYING)) scribe.firstAid(it);
    startEffect(it.pools, it.body, running(HOURGLASS, 1, ''));
  }
  takeRespite(encounter, encounter.field.sides[0]!);
  if (scribe.entries.length > 0) scribe.wait();
  return scribe.entries;
}

/**
 * The rows of what `wholeDay` has the party do between fights: first aid, the cures that are worth their uses, and ten
 * minutes. There are none if it has nothing to give. It is no method, so that a page need not carry the simulator.
 */
export function patchUp(campaign: OpenCampaign, options: { readonly seed: number | string }): Result<LogEntry[]> {
  return attempt(() => patchUpRows(logOf(campaign).ledger, readSeed('seed', options.seed)));
}
