import type { Chance } from '../chance/chance.ts';
import { ROUNDS_A_MINUTE } from '../creature/time.ts';
import { D20 } from '../dice/index.ts';
import type { Entrant } from '../fight/entrant.ts';
import type { ReadySwing } from '../fight/swings.ts';
import type { HitObserver } from '../fight/turn.ts';
import { NameList } from '../ledger/name-list.ts';
import { rowsFor } from '../ledger/turns.ts';
import { ActionWriter } from '../ledger/write-action.ts';
import { sourceOf, writeHit } from '../ledger/write-hit.ts';
import type { Strike } from '../rules/attack/strike.ts';
import type { Fighter } from '../rules/attack/swing.ts';
import { Hit } from '../rules/common/hit.ts';
import type { ActionType } from '../rules/conditions.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { Combatant } from './combatant.ts';

/** Writes a simulated fight down as the log that a GM would have kept of it. */
export class Scribe extends ActionWriter implements HitObserver {
  readonly #rules: RuleSet;
  #actor: Combatant | undefined;

  constructor(rules: RuleSet, entrants: readonly Entrant[], joining: readonly Entrant[]) {
    const list = new NameList(entrants.map(({ name }) => name));
    super(rules, list, rowsFor(list, joining, { event: 'join' }));
    this.#rules = rules;
  }

  /** First to last, since the earlier row wins a tie. */
  initiative(order: readonly Combatant[]): void {
    for (const { entrant, initiative } of order)
      this.entries.push({ target: entrant.name, event: 'initiative', amount: initiative || 'zero' });
  }

  turn(actor: Combatant): void {
    this.#actor = actor;
    this.entries.push({ target: actor.entrant.name, event: 'turn' });
  }

  struck(target: Fighter, swing: ReadySwing, { weapon, hit }: Strike): void {
    const source = sourceOf(this.#actor?.body.creature, swing.strike.weapon);
    const met = Object.assign(new Hit(), hit, { block: target.body.creature.block !== undefined });
    this.entries.push(writeHit(this.#rules, { outcome: 'hit' }, weapon, met, target, source));
  }

  /** Pays for the turn, and writes a row if that cost anything. */
  pay({ pools, body, entrant }: Combatant, action: ActionType, chance: Chance): void {
    const before = this.#rules.points(pools);
    let roll: number | undefined;
    this.#rules.act(pools, body, action, {
      total: (name, dice) => (roll = chance.total(name, dice)),
      check: (name, need) => (roll = chance.total(name, D20)) >= need,
    });
    if (this.#rules.points(pools) === before) return;
    this.entries.push({ target: entrant.name, event: 'act', details: action, ...(roll && { roll }) });
  }

  pass(rounds: number): void {
    const minutes = rounds / ROUNDS_A_MINUTE;
    this.entries.push(minutes >= 1 ? { event: 'minutes', amount: minutes } : { event: 'rounds', amount: rounds });
  }

  firstAid({ entrant }: Combatant): void {
    const hasEvent = this.#rules.events.some(({ name }) => name === 'first aid');
    this.entries.push({
      target: entrant.name,
      ...(hasEvent ? { event: 'first aid' } : { event: 'end', details: 'bleeding' }),
    });
  }

  end(): void {
    this.entries.push({ event: 'end fight' });
  }
}
