import { refuse } from '../../input/refusal.ts';
import { list } from '../../input/words.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import type { Member } from '../../ledger/member.ts';
import { conditionsOf } from '../../ledger/status.ts';
import type { RosterChange } from '../../simulation/changes.ts';
import type { Draft } from './draft.ts';
import { change, linesOf } from './roster.ts';

/** The log is replayed against the new pools, so a fix reaches back into a fight that has begun. */
function warningOf(before: Ledger, was: Member, after: Ledger, now: Member | undefined): string[] {
  const { rules } = before;
  const isHurt = rules.points(was.pools) < rules.points(rules.pools(was.body));
  if (!now) return isHurt || before.presence.isHere(was) ? [`${was.name} has fought, and would be gone.`] : [];
  if (!isHurt) return [];
  const had = conditionsOf(before, was).map(({ name }) => name);
  const has = conditionsOf(after, now).map(({ name }) => name);
  const [gained, lost] = [has.filter((it) => !had.includes(it)), had.filter((it) => !has.includes(it))];
  const state = gained[0] ? `be ${list(gained, 'and')}` : lost[0] && `no longer be ${list(lost)}`;
  return [
    `${was.name} is already hurt, and ${state ? `would ${state}` : 'the fight so far would be worked out again'}.`,
  ];
}

/** Rows are found by name, so that a fix outlasts a row added above them. */
export function applyFix(draft: Draft, changes: readonly RosterChange[]): string[] {
  if (!Array.isArray(changes)) refuse('changes', changes, "a fix's changes");
  const before = draft.before.ledger;
  const rows = changes.map(({ name, set }: RosterChange) => {
    const [{ row }] = linesOf(before, name);
    change(draft, row, set);
    return row;
  });
  const after = draft.replay();
  const warnings = rows.flatMap((row) => {
    const [was, now] = [before, after].map(({ everyone }) => everyone.filter((it) => it.row === row));
    return was!.flatMap((member, at) => warningOf(before, member, after, now![at]));
  });
  if (warnings.length > 0) draft.warnings.splice(0, Infinity, ...warnings);
  return [];
}
