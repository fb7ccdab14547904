import { rosterColumns, track, type Fix, type Range, type RosterChange, type Value } from '@woundbook/engine';
import { ROSTER_COLUMNS, toCell, type RosterKey } from '@woundbook/engine/sheet';
import { Segments, type Choice } from '@woundbook/ui';
import { DEFAULT_RULE_SET, Declined, headerOf, RULE_SETS, valueOf, VARIANTS, type Book } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Button, Dialog, type ViewProps } from '../controls.tsx';
import type { Splice } from '../session/session.ts';
import { AdventureReport } from './report.tsx';
import { asWritten, rememberWritten } from './written.ts';

export function splicesOf(roster: Range, changes: readonly RosterChange[]): Splice[] {
  const columns = valueOf(rosterColumns(roster[0] ?? []));
  return changes.map(({ row, set }) => {
    const cells = [...(roster[row - 1] ?? [])];
    for (const [key, value] of Object.entries(set) as [RosterKey, Value][]) {
      if (columns[key] < 0) throw new Declined(`The roster has no ${headerOf(key)} column. Add one, then try again.`);
      cells[columns[key]] = toCell(ROSTER_COLUMNS[key], value);
    }
    return { table: 'roster', at: row - 1, count: 1, rows: [cells] };
  });
}

const spliced = (roster: Range, splices: readonly Splice[]): Range =>
  splices.reduce((rows, { at, count, rows: added }) => rows.toSpliced(at, count, ...added), roster);

/** The log is replayed against the new pools, so a fix reaches back into a fight that has begun. */
export function warningsOf(book: Book, changes: readonly RosterChange[]): string[] {
  const before = valueOf(track(book)).creatures.filter(({ row }) => changes.some((it) => it.row === row));
  const after = valueOf(track({ ...book, roster: spliced(book.roster, splicesOf(book.roster, changes)) })).creatures;
  return before.flatMap(({ name, pools, conditions, present }) => {
    const now = after.find((it) => it.name === name);
    const isHurt = pools.some(({ value, max }) => value < max);
    if (!now) return isHurt || present ? `${name} is in the log, and would no longer be in the roster.` : [];
    const gained = now.conditions.filter((it) => !conditions.some((had) => had.name === it.name));
    const state =
      gained.length > 0 ? `, it would be ${gained.map((it) => it.name).join(' and ')}` : ', its pools would change';
    return isHurt ? `${name} is already hurt. With this fix${state}.` : [];
  });
}

export function AdventureView({ session, campaign: { book, creatures } }: ViewProps) {
  const { rulings, roster } = book;
  // A table that has yet to switch asks what switching would do.
  const [tried, setTried] = useState<string>(DEFAULT_RULE_SET);
  const { baseline } = RULE_SETS[book.rules];
  const rules = baseline ? VARIANTS.find(({ id }) => id === tried)!.id : book.rules;
  const fight = useMemo(() => ({ rules, rulings, roster }), [JSON.stringify([rules, rulings, roster])]);
  const written = useMemo(() => asWritten(roster), [fight]);
  const [doubt, setDoubt] = useState<{ warnings: readonly string[]; fix: Fix; encounter: string }>();

  async function apply(fix: Fix, encounter: string, warned = false) {
    try {
      const warnings = warned ? [] : warningsOf(book, fix.changes);
      setDoubt(warnings.length > 0 ? { warnings, fix, encounter } : undefined);
      if (warnings.length > 0) return;
      const splices = splicesOf(roster, fix.changes);
      rememberWritten(written, spliced(roster, splices));
      await session.edit(splices, `Fix ${encounter}`);
    } catch (thrown) {
      if (!(thrown instanceof Declined)) throw thrown;
      session.say({ text: `Not applied. ${thrown.message}`, failed: true });
    }
  }

  return (
    <div class="page wide stack">
      <h2>{baseline ? 'Which fights break if you switch?' : 'Which fights break?'}</h2>
      {baseline && (
        <Segments
          label="Switch to"
          value={tried}
          onValue={setTried}
          choices={VARIANTS.map((it): Choice => [it.id, it.shortName])}
        />
      )}
      {creatures.some(({ encounter }) => encounter) ? (
        <AdventureReport
          fight={fight}
          written={written}
          site={session.site}
          onFix={(fix, encounter) => void apply(fix, encounter)}
        />
      ) : (
        <p class="aside">
          Give each foe an Encounter in the roster. This page then sets every encounter beside the same fight under
          plain hit points.
        </p>
      )}
      {doubt && (
        <Dialog title="This fight has begun" onClose={() => setDoubt(undefined)}>
          <p>{doubt.warnings.join(' ')}</p>
          <Button class="primary" onPress={() => setDoubt(undefined)}>
            Leave it as it is
          </Button>
          <Button onPress={() => apply(doubt.fix, doubt.encounter, true)}>Apply anyway</Button>
        </Dialog>
      )}
    </div>
  );
}
