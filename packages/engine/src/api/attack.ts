import { die } from '../dice/index.ts';
import { attempt, type Result } from '../input/refusal.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { sourceOf, writeHit } from '../ledger/write-hit.ts';
import { deliverParts, readyRiders } from '../rules/action/run.ts';
import { withoutPrecision, type Swing } from '../rules/attack/full-attack.ts';
import { hasOwnCoupDeGrace, resolveAttack, type AttackOutcome, type Resolved } from '../rules/attack/resolve.ts';
import { Strike } from '../rules/attack/strike.ts';
import { COMMON } from '../rules/common/wording.ts';
import { DEAD, UNCONSCIOUS } from '../rules/conditions.ts';
import type { CreatureStatus, StatusUnder } from '../ledger/status.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { readAttack, type AttackRequest } from './attack-request.ts';
import { open, type CampaignInput } from './input.ts';
import { Rolling, type ActionDone, type AttackWaiting } from './rolling.ts';
import { previewEntries } from './standing.ts';

/** The attack is over. */
export interface AttackDone<Status = CreatureStatus> extends ActionDone<Status> {
  /** That of its last swing. */
  readonly outcome: AttackOutcome;
  /** One for each swing made. */
  readonly outcomes: readonly AttackOutcome[];
  /** The d8 of a graze: 1 is back toward the attacker, and the rest go clockwise. */
  readonly scatter?: number;
}

function rollSwing(log: OpenLog, rolling: Rolling, read: ReturnType<typeof readAttack>, swing: Swing): Resolved {
  const { rules, rulings } = log.ledger;
  const { attacker, target, bystander, coupDeGrace } = read;
  const weapon = read.precision ? swing.weapon : withoutPrecision(swing.weapon);
  // A coup de grace that goes straight to wounds counts its extra dice without rolling them.
  const counted = coupDeGrace && hasOwnCoupDeGrace(rules);
  const strike = new Strike(counted ? { ...weapon, damage: { ...weapon.damage, extra: [] } } : weapon);
  strike.hit.block = read.block;
  const attack = {
    ...read,
    attacker: attacker && rolling.copyOf(attacker),
    target: rolling.copyOf(target),
    bystander: bystander && rolling.copyOf(bystander),
    strike,
    bonus: swing.bonus ?? 0,
  };
  rolling.begin(`${attacker ? `${attacker.name}'s ${weapon.name || 'attack'}` : 'An attack'} on ${target.name}`);
  rolling.turnTo(attack.target);
  const resolved = resolveAttack(rules, rulings, attack, rolling.chance, rolling.trace);
  const { struck } = resolved;
  if (!struck) return resolved;

  const entry = writeHit(rules, resolved, weapon, strike.hit, struck, sourceOf(attacker?.body.creature, swing.weapon));
  rolling.entries.push(entry);
  const due = coupDeGrace ? previewEntries(log, [entry]).lines[0]?.needs[0] : undefined;
  if (due) entry.roll = rolling.chance.total(due.name, die(due.max));
  rules.hit(struck.pools, struck.body, strike.hit);
  if (weapon.riders?.length) rolling.trace.cite(COMMON.riders);
  deliverParts(rules, readyRiders(weapon), [struck], rolling.delivery(attacker, false), rolling.chance, rolling);
  return resolved;
}

export function attackIn(log: OpenLog, request: AttackRequest): AttackWaiting | AttackDone {
  const { rules } = log.ledger;
  const read = readAttack(log.ledger, request);
  const rolling = new Rolling(log, request);
  if (read.attacker) rolling.checkCanAct(read.attacker, 'standard');
  const { pools, body } = rolling.copyOf(read.target);
  const down = () => rules.conditions(pools, body) & (DEAD | UNCONSCIOUS);
  const before = down();
  return rolling.run(() => {
    const made: Resolved[] = [];
    for (const swing of read.swings) if (down() === before) made.push(rollSwing(log, rolling, read, swing));
    const { outcome, scatter } = made.at(-1)!;
    return { outcome, outcomes: made.map((it) => it.outcome), ...(scatter && { scatter }) };
  });
}

/** Resolves an attack and its riders under the campaign's rules, with your dice, seeded dice or some of each. */
export function attack<Rules extends RuleSetId = 'wv'>(
  campaign: CampaignInput<Rules>,
  request: AttackRequest,
): Result<AttackWaiting | AttackDone<StatusUnder<Rules>>> {
  return attempt(() => attackIn(open(campaign), request) as AttackWaiting | AttackDone<StatusUnder<Rules>>);
}
