import type { Chance } from '../chance/chance.ts';
import { ROUNDS_A_MINUTE } from '../creature/time.ts';
import { D20 } from '../dice/index.ts';
import type { Member } from '../ledger/member.ts';
import { NameList } from '../ledger/name-list.ts';
import { rowsFor } from '../ledger/turns.ts';
import { ActionWriter } from '../ledger/write-action.ts';
import type { ActionType } from '../rules/conditions.ts';
import { firstAidRow } from '../rules/log/rest-events.ts';
import { conditionsOf } from '../rules/rule-set.ts';
import type { Combatant } from './combatant.ts';

/** The die that `work` rolled, if it rolled one. A check draws what it would have drawn with nobody watching. */
function rollOf(chance: Chance, work: (watched: Chance) => void): { roll?: number } {
  let roll: number | undefined;
  work({
    total: (asked, dice) => (roll = chance.total(asked, dice)),
    check: (asked, need, die = D20) => (roll = chance.total(asked, die)) >= need,
  });
  return roll === undefined ? {} : { roll };
}

/** A character leaves the fight or returns to it, for which a log has no row. */
export interface Withdrawal {
  readonly name: string;
  /** How many rows of the log come before it. */
  readonly after: number;
  readonly returns: boolean;
}

/** Writes a simulated fight down as the log that a GM would have kept of it. */
export class Scribe extends ActionWriter {
  readonly withdrawals: Withdrawal[] = [];
  readonly #withdrawn = new Set<Combatant>();

  constructor(members: readonly Member[], joining: readonly Member[]) {
    const list = new NameList(members.map(({ name }) => name));
    super(list, rowsFor(list, joining, { event: 'join' }));
  }

  /** First to last, since the earlier row wins a tie. */
  initiative(order: readonly Combatant[]): void {
    for (const { member, initiative } of order)
      this.entries.push({ target: member.name, event: 'initiative', amount: initiative || 'zero' });
  }

  turn({ member }: Combatant): void {
    this.entries.push({ target: member.name, event: 'turn' });
  }

  noteWithdrawals(order: readonly Combatant[]): void {
    for (const it of order) {
      if (it.withdrawn === this.#withdrawn.has(it)) continue;
      if (!this.#withdrawn.delete(it)) this.#withdrawn.add(it);
      if (it.withdrawn || !it.out)
        this.withdrawals.push({ name: it.member.name, after: this.entries.length, returns: !it.out });
    }
  }

  /** Pays for the turn, and writes a row if that cost anything. */
  pay(actor: Combatant, action: ActionType, chance: Chance): void {
    const { pools, body, member, points, conditions } = actor;
    const roll = rollOf(chance, (watched) => body.rules.act(pools, body, action, watched));
    if (actor.points !== points || conditionsOf(actor) !== conditions)
      this.entries.push({ target: member.name, event: 'act', details: action, ...roll });
  }

  pass(rounds: number): void {
    const minutes = rounds / ROUNDS_A_MINUTE;
    this.entries.push(minutes >= 1 ? { event: 'minutes', amount: minutes } : { event: 'rounds', amount: rounds });
  }

  firstAid({ member, body }: Combatant): void {
    this.entries.push({ target: member.name, ...firstAidRow(body.rules) });
  }

  end(): void {
    this.entries.push({ event: 'end fight' });
  }
}
