import { seededChance } from '../chance/seeded.ts';
import { parseDice } from '../dice/index.ts';
import { readSeed, readWhole } from '../input/cell.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import type { Member } from '../ledger/member.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { showsNumbers } from '../ledger/players.ts';
import type { RollNeeded } from '../ledger/row.ts';
import { fightStatus } from '../ledger/turns.ts';
import { actionIn } from './action.ts';
import { attackIn } from './attack.ts';
import { write } from './commands/write.ts';
import { yetToAct } from './commands/yet-to-act.ts';
import { logOf, type OpenCampaign } from './open.ts';
import { playersView } from './players.ts';
import type { ActionDone, AttackWaiting } from './rolling.ts';
import { seatDie } from './seat-dice.ts';
import { duesOf } from './seat.ts';
import { settleIn } from './settle.ts';
import { previewEntries } from './standing.ts';

/** What a player asks to have logged for their own character. */
export type Proposal = {
  /** Totals by the label of their die. Any that is needed and not here is rolled. */
  readonly rolls?: Readonly<Record<string, number>>;
} & (
  | { readonly kind: 'initiative'; readonly total: number }
  | { readonly kind: 'due'; readonly name: string; readonly round: number }
  | { readonly kind: 'damage' | 'heal'; readonly amount: string; readonly dice?: string; readonly details?: string }
  | { readonly kind: 'action'; readonly action: string; readonly targets: readonly string[]; readonly wounds?: boolean }
  | {
      readonly kind: 'attack';
      readonly target: string;
      readonly weapon: number;
      readonly bonus?: number;
      readonly attackBonus?: number;
      readonly damageBonus?: number;
      readonly precision?: boolean;
      readonly flatFooted?: boolean;
      readonly powerAttack?: boolean;
    }
);

/** What a proposal would do. It is for the GM alone, since it tells of ACs and pools. */
export interface Weighed extends ActionDone {
  /** Each die that counted, and whether the proposal gave it. */
  readonly dice: readonly { readonly label: string; readonly total: number; readonly given: boolean }[];
}

type Resolve = (rolls: readonly number[]) => AttackWaiting | ActionDone;

function asRow(log: OpenLog, entry: LogEntry): Resolve {
  return (rolls) => {
    const entries = [rolls.length > 0 ? { ...entry, roll: rolls.length > 1 ? rolls.join(', ') : rolls[0] } : entry];
    const after = previewEntries(log, entries);
    const { needs, text } = after.lines[0]!;
    return needs[0]
      ? { done: false, needs: needs[0], text }
      : { ...after, done: true, text, steps: [], rolls, entries };
  };
}

function resolverFor(log: OpenLog, member: Member, proposal: Proposal): Resolve {
  const { name } = member;
  const caughtOut = yetToAct(log.ledger);
  const inSight = (target: string) =>
    target === name || playersView(log).creatures.some((it) => it.name === target)
      ? target
      : refuse('The target', target, 'someone whom the players can see', { code: 'not-allowed' });
  switch (proposal.kind) {
    case 'attack': {
      const { target, weapon, bonus, attackBonus, damageBonus, precision = false, flatFooted, powerAttack } = proposal;
      const request = { attacker: name, target: inSight(target), weapon, bonus, attackBonus, damageBonus };
      return (rolls) =>
        attackIn(log, {
          ...request,
          precision,
          flatFooted: flatFooted || caughtOut.includes(target),
          powerAttack,
          rolls,
          pay: true,
        });
    }
    case 'action': {
      const targets = proposal.targets.map((it) => log.ledger.names.list.spell(inSight(it)));
      return (rolls) =>
        actionIn(log, {
          user: name,
          action: proposal.action,
          targets,
          wounds: proposal.wounds,
          flatFooted: caughtOut,
          rolls,
          pay: true,
        });
    }
    case 'due': {
      const fight = fightStatus(log.ledger);
      const isOwed =
        fight?.round === proposal.round && duesOf(log, member, fight).some((it) => it.name === proposal.name);
      if (!isOwed) refuse('The roll', proposal.name, 'one that is still owed this turn', { code: 'not-allowed' });
      const cost = proposal.name === 'act' && fight.due.find((it) => it.name === name);
      return cost
        ? asRow(log, cost.entry)
        : (rolls) => settleIn(log, { creature: name, name: proposal.name, rolls, pay: true });
    }
    case 'initiative':
      return asRow(log, write(log, { targets: [name], event: 'initiative', amount: proposal.total || 'zero' })[0]!);
    default: {
      const { kind: event, amount, dice, details } = proposal;
      const cell = /^\d{1,9}$/.test(amount) && Number(amount) ? Number(amount) : amount;
      return asRow(log, write(log, { targets: [name], event, amount: cell, dice, details })[0]!);
    }
  }
}

function weighIn(log: OpenLog, name: string, proposal: Proposal, seed: number | string): Weighed {
  const member = log.ledger.names.one(name, 'name');
  if (!showsNumbers(member)) refuse('name', name, 'one whose Side is Party', { code: 'not-allowed' });
  const resolve = resolverFor(log, member, proposal);
  const given = new Map(Object.entries(proposal.rolls ?? {}));
  const chance = seededChance(readSeed('seed', seed));
  const dice: Weighed['dice'][number][] = [];

  function labelOf(needs: RollNeeded): string {
    const whose = needs.purpose === 'save' && needs.creature && needs.creature !== member.name;
    const stem = `${whose ? `${needs.creature}'s ` : ''}${seatDie(needs).label}`;
    const earlier = dice.filter(({ label }) => label.startsWith(stem)).length;
    return earlier > 0 ? `${stem} ${earlier + 1}` : stem;
  }

  for (;;) {
    const state = resolve(dice.map(({ total }) => total));
    if (state.done) return { ...state, dice };
    const { needs } = state;
    const [label, drawn] = [labelOf(needs), chance.total(needs, parseDice(needs.dice))];
    dice.push({
      label,
      total: given.has(label) ? readWhole(label, given.get(label), needs) : drawn,
      given: given.has(label),
    });
  }
}

/** What a player's proposal for their character would do, with `seed` rolling the dice that it lacks. */
export function weighProposal(
  campaign: OpenCampaign,
  name: string,
  proposal: Proposal,
  seed: number | string,
): Result<Weighed> {
  return attempt(() => weighIn(logOf(campaign), name, proposal, seed));
}
