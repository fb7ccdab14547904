import { rosterColumns, type Fix, type Range, type RosterChange, type Value } from '@woundbook/engine';
import { ROSTER_COLUMNS, toCell, type RosterKey } from '@woundbook/engine/sheet';
import { Segments, type Choice } from '@woundbook/ui';
import { DEFAULT_RULE_SET, Declined, headerOf, RULE_SETS, valueOf, VARIANTS } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import type { ViewProps } from '../controls.tsx';
import type { Session, Splice } from '../session/session.ts';
import { AdventureReport } from './report.tsx';

/** From the foot of the roster up, so that a row that goes moves none that is still to change. */
export function splicesOf(roster: Range, changes: readonly RosterChange[]): Splice[] {
  const columns = valueOf(rosterColumns(roster[0] ?? []));
  return changes
    .toSorted((one, other) => other.row - one.row)
    .map(({ row, set }) => {
      const cells = [...(roster[row - 1] ?? [])];
      for (const [key, value] of Object.entries(set) as [RosterKey, Value][]) {
        if (columns[key] < 0) throw new Declined(`The roster has no ${headerOf(key)} column. Add one, then try again.`);
        cells[columns[key]] = toCell(ROSTER_COLUMNS[key], value);
      }
      return { table: 'roster', at: row - 1, count: 1, rows: [cells] };
    });
}

async function apply(session: Session, roster: Range, { changes, change }: Fix, encounter: string) {
  try {
    await session.edit(splicesOf(roster, changes), `${encounter}: ${change}`);
  } catch (thrown) {
    if (!(thrown instanceof Declined)) throw thrown;
    session.say({ text: `Not applied. ${thrown.message}`, failed: true });
  }
}

export function AdventureView({ session, campaign: { book, creatures } }: ViewProps) {
  const { rulings, roster } = book;
  // A table that has yet to switch asks what switching would do.
  const [tried, setTried] = useState<string>(DEFAULT_RULE_SET);
  const { baseline } = RULE_SETS[book.rules];
  const rules = baseline ? VARIANTS.find(({ id }) => id === tried)!.id : book.rules;
  const fight = useMemo(() => ({ rules, rulings, roster }), [JSON.stringify([rules, rulings, roster])]);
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
          site={session.site}
          onFix={(fix, encounter) => void apply(session, roster, fix, encounter)}
        />
      ) : (
        <p class="aside">
          Give each foe an Encounter in the roster. This page then sets every encounter beside the same fight under
          plain hit points.
        </p>
      )}
    </div>
  );
}
