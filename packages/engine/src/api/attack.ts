import { die } from '../dice/index.ts';
import { readYesNo } from '../input/cell.ts';
import { attempt, type Result } from '../input/refusal.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import type { CreatureStatus, StatusUnder } from '../ledger/status.ts';
import { hitsThisTurn } from '../ledger/this-turn.ts';
import type { Context } from '../rules/action/context.ts';
import { asMet, deliver, formOf } from '../rules/action/pipeline.ts';
import { blowOf, withBlow, type ReadyAction } from '../rules/action/ready.ts';
import { actionTypeFor, fullAttack } from '../rules/action/use.ts';
import { nameOutcome, type AttackOutcome } from '../rules/attack/outcome.ts';
import { asTotals, naturalBehind } from '../rules/attack/players-total.ts';
import { Strike } from '../rules/attack/strike.ts';
import type { Swing } from '../rules/attack/swing.ts';
import { armorClass, CRITICAL, HIT, MISS, type Outcome } from '../rules/attack/to-hit.ts';
import { hasOwnCoupDeGrace } from '../rules/common/coup-de-grace.ts';
import { COMMON } from '../rules/common/wording.ts';
import { DOWN } from '../rules/conditions.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { readAttack, type AttackRequest } from './attack-request.ts';
import { payForTurn } from './commands/pay.ts';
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

/** An attack at the table, where a miss may go astray and a player may give totals in place of dice. */
class TableAttack extends Rolling {
  readonly outcomes: AttackOutcome[] = [];
  scatter: number | undefined;
  readonly #asked: ReturnType<typeof readAttack>;
  readonly #target: Fighter;
  readonly #pays: boolean;
  #context: Context;

  constructor(log: OpenLog, request: AttackRequest) {
    const asked = readAttack(log.ledger, request);
    super(log, request, asked.attacker);
    if (asked.attacker) this.checkCanAct(asked.attacker, 'standard');
    const target = (this.#target = this.copyOf(asked.target, asked.flatFooted));
    const before = conditionsOf(target) & DOWN;
    const hasFallen = () => (conditionsOf(target) & DOWN) !== before;
    this.#asked = asked;
    this.#pays = readYesNo('pay', request.pay);
    this.#context = { ...this.context, precision: asked.precision, block: asked.block, hasFallen };
  }

  roll(): void {
    const { attacker, target, swings, attackBonus, damageBonus, total, coupDeGrace } = this.#asked;
    const made = swings.map((it) =>
      total === undefined
        ? { ...it, modifier: it.modifier + attackBonus, damageBonus: it.damageBonus + damageBonus }
        : this.#fromTotal(it, total),
    );
    if (coupDeGrace) this.#coupDeGrace(made[0]!);
    else fullAttack(made, this.#target, this.#context, attacker && hitsThisTurn(this.log, attacker, target));
    if (attacker && this.#pays) payForTurn(this, attacker, actionTypeFor(made.length)!);
  }

  aimed(swing: Swing, form: ReadyAction, natural: number, target: Fighter, outcome: Outcome): void {
    const { bystander } = this.#asked;
    const { misses } = target.body.rules;
    const name = nameOutcome(swing, form, natural, target, outcome, this.#context);
    this.scatter = name === 'graze' ? misses?.scatter(this.chance, this.trace) : undefined;
    const miss = { weapon: form.weapon!, natural, bonus: swing.bonus + swing.modifier };
    const struck = outcome === MISS && bystander && misses?.stray(miss, this.copyOf(bystander), this.trace);
    this.outcomes.push(struck ? 'stray' : name);
    if (!struck) return;
    const context = { ...this.#context, block: false };
    deliver(formOf(swing.action, struck, context), [struck], context, HIT, swing.damageBonus);
  }

  /** The total stands for the d20 and all of the attacker's own bonuses, and so do the rest of that player's rolls. */
  #fromTotal({ action, bonus, modifier }: Swing, total: number): Swing {
    const { attackBonus, damageBonus, coupDeGrace } = this.#asked;
    const weapon = action.weapon!;
    if (coupDeGrace || weapon.bonuses.length === 0) return { action, bonus, modifier, damageBonus };
    this.begins(action.name, [this.#target]);
    const ac = armorClass(asMet(this.#target, this.#context), weapon) - attackBonus;
    const natural = naturalBehind(total, bonus + modifier, ac, weapon.threat, this.chance);
    this.#context = { ...this.#context, chance: asTotals(this.chance, natural, total - natural) };
    return { action, bonus: total - natural, modifier: attackBonus, damageBonus };
  }

  #coupDeGrace({ action, damageBonus }: Swing): void {
    const target = this.#target;
    const form = formOf(action, target, this.#context);
    const { weapon, damage } = form.parts[0]!.strike ?? action.parts[0]!.strike!;
    // One that goes straight to wounds counts its extra dice without rolling them.
    const strike = new Strike(weapon, damage, !hasOwnCoupDeGrace(target.body.rules));
    strike.hit.coupDeGrace = true;
    this.begins(action.name, [target]);
    this.trace.cite(COMMON.automatic);
    this.outcomes.push('coup de grace');
    deliver(withBlow(form, blowOf(strike)), [target], this.#context, CRITICAL, damageBonus);
    const entry = this.entries[0]!;
    const due = previewEntries(this.log, [entry]).lines[0]?.needs[0];
    if (due) entry.roll = this.chance.total(due, die(due.max));
  }
}

export function attackIn(log: OpenLog, request: AttackRequest): AttackWaiting | AttackDone {
  const rolling = new TableAttack(log, request);
  return rolling.run(() => {
    rolling.roll();
    const { outcomes, scatter } = rolling;
    return { outcome: outcomes.at(-1)!, outcomes, ...(scatter && { scatter }) };
  });
}

/** Resolves an attack and its riders under the campaign's rules, with your dice, seeded dice or some of each. */
export function attack<Rules extends RuleSetId = 'wv'>(
  campaign: CampaignInput<Rules>,
  request: AttackRequest,
): Result<AttackWaiting | AttackDone<StatusUnder<Rules>>> {
  return attempt(() => attackIn(open(campaign), request) as AttackWaiting | AttackDone<StatusUnder<Rules>>);
}
