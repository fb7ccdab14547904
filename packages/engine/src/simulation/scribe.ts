import type { Chance } from '../chance/chance.ts';
import { D20 } from '../dice/index.ts';
import type { Entrant } from '../fight/entrant.ts';
import { payForTurn } from '../fight/turn.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import { rowsFor } from '../ledger/turns.ts';
import { writeHit } from '../ledger/write-hit.ts';
import type { Strike } from '../rules/attack/strike.ts';
import type { CombatRules, RuleSet } from '../rules/rule-set.ts';
import type { Combatant } from './combatant.ts';

/** Writes a simulated fight down as the log that a GM would have kept of it. */
export class Scribe {
  readonly log: LogEntry[];
  readonly #rules: CombatRules & Pick<RuleSet, 'events'>;

  constructor(rules: RuleSet, joining: readonly Entrant[]) {
    this.#rules = rules;
    this.log = rowsFor(joining, 'join');
  }

  /** First to last, since the earlier row wins a tie. */
  initiative(order: readonly Combatant[]): void {
    for (const { entrant, initiative } of order)
      this.log.push({ target: entrant.name, event: 'initiative', amount: initiative || 'zero' });
  }

  turn({ entrant }: Combatant): void {
    this.log.push({ target: entrant.name, event: 'turn' });
  }

  /** Call it before the hit is dealt. */
  hit(attacker: Combatant, target: Combatant, { weapon, hit }: Strike): void {
    this.log.push(writeHit(this.#rules, { outcome: 'hit' }, weapon, hit, target, attacker.entrant.name));
  }

  /** Pays for the turn, and writes a row if that cost anything. */
  pay(combatant: Combatant, swings: number, chance: Chance): void {
    const rules = this.#rules;
    const before = rules.points(combatant.pools);
    let roll: number | undefined;
    payForTurn(rules, combatant, swings, {
      total: (name, dice) => (roll = chance.total(name, dice)),
      check: (name, need) => (roll = chance.total(name, D20)) >= need,
    });
    if (rules.points(combatant.pools) === before) return;
    const details = swings > 1 ? 'full' : 'standard';
    this.log.push({ target: combatant.entrant.name, event: 'act', details, ...(roll && { roll }) });
  }

  pass(rounds: number): void {
    this.log.push({ event: 'rounds', amount: rounds });
  }

  end(): void {
    this.log.push({ event: 'end fight' });
  }
}
