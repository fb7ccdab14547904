import type { Member } from '../src/ledger/member.ts';
import {
  attack,
  explain,
  orThrow,
  type AttackDone,
  type AttackRequest,
  type CampaignInput,
  type InputError,
  type LogEntry,
  type Result,
  type RosterEntry,
  type RuleSetId,
  type Rulings,
} from '../src/index.ts';

export const ok = orThrow;

export function refusal<T>(result: Result<T>): InputError {
  if (result.ok) throw new Error(`Not refused: ${JSON.stringify(result.value)}`);
  return result.error;
}

/** A log row for Ash. A number alone is damage. */
export type Row = number | LogEntry<string>;

function entries(rows: readonly Row[]): LogEntry<string>[] {
  return rows.map((row) => ({ target: 'Ash', ...(typeof row === 'number' ? { amount: row } : row) }));
}

/** The first creature after a campaign, with its lists joined into text, and what the last row said and cited. */
export function outcome(campaign: CampaignInput) {
  const { creatures, lines, problems } = ok(explain(campaign));
  const [status] = creatures;
  if (!status) throw new Error('The roster is empty');
  return {
    ...status,
    conditions: status.conditions.map(({ text }) => text).join(', '),
    reminders: status.reminders.join(' '),
    problems: [...status.problems, ...problems].join(' '),
    notes: status.notes.join(' '),
    said: lines.at(-1)?.text ?? '',
    cited: lines.at(-1)?.rules ?? [],
  };
}

function player(rules: RuleSetId, usual: RosterEntry) {
  const campaign = (
    changes: Partial<RosterEntry>,
    rows: readonly Row[],
    rulings?: Partial<Rulings>,
    others: RosterEntry[] = [],
  ): CampaignInput => ({
    rules,
    rulings,
    roster: [{ ...usual, ...changes }, ...others],
    log: entries(rows),
  });
  const troubled = (...args: Parameters<typeof campaign>) => outcome(campaign(...args));
  const play = (...args: Parameters<typeof campaign>) => {
    const result = troubled(...args);
    if (result.problems) throw new Error(result.problems);
    return result;
  };
  return Object.assign(play, { campaign, troubled });
}

/** Ash under Wounds and Vigor: level 5, 30 vigor, 28 wounds, threshold 14. Any problem fails the test; `.troubled` lets it through. */
export const wv = player('wv', { name: 'Ash', hitDice: '5d10', maxVigor: 30, con: 14 });

/** Ash under Wounds and Armor: level 5, 40 hit points, 20 wounds. */
export const war = player('war', { name: 'Ash', hitDice: '5d10', hp: 40, con: 10 });

/** Ash with plain hit points: level 5, 40 of them, Con 14. */
export const hp = player('hp', { name: 'Ash', hitDice: '5d10', hp: 40, con: 14 });

export const UNDEAD = { type: 'undead', con: '-', int: 10 };
export const CONSTRUCT = { type: 'construct', con: '-', int: '-' };

/** An attack on Ash that the given rolls carry to its end. */
export function swing(campaign: CampaignInput, request: Partial<AttackRequest>): AttackDone {
  const result = ok(attack(campaign, { target: 'Ash', ...request }));
  if (!result.done) throw new Error(`Still needs ${result.needs.name}: ${result.text}`);
  return result;
}

/** The same creature under rules without their hints: no state forgotten or split, and no two hits taken to be alike. */
export function unhinted(member: Member): Member {
  return { ...member, body: { ...member.body, rules: { ...member.body.rules, hints: undefined } } };
}
