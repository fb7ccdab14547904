import type { Correction, Difference } from '@woundbook/engine/sheet';
import { capitalized } from '@woundbook/ui';
import { Button } from '../controls.tsx';
import type { Session } from '../session/session.ts';

function told({ what, was, now }: Difference): string {
  if (typeof now === 'number') return `${what} ${String(was)} → ${now}.`;
  return `${now ? 'Now' : 'No longer'} ${what}.`;
}

function Creature({ name, differences }: Correction) {
  const fixed = differences.flatMap(({ what, kept }) => (kept ? [] : what));
  return (
    <li class="panel">
      <b>{name}</b>
      <p>{differences.map(told).join(' ')}</p>
      {fixed.length > 0 && <p class="aside">Keeping does not put back: {capitalized(fixed.join(', '))}.</p>}
    </li>
  );
}

/** Takes the tracker's place until the GM has chosen, so that nothing is played on numbers that they have not seen. */
export function Corrections({ session, changed }: { session: Session; changed: readonly Correction[] }) {
  const off = session.state.pending.some(({ label }) => label);
  const canKeep = changed.some(({ differences }) => differences.some(({ kept }) => kept));
  return (
    <div class="view">
      <section class="page stack">
        <h2>Some numbers have changed</h2>
        <p>
          Woundbook's rules have been corrected since this campaign was last open, and tonight's log now comes out
          differently.{' '}
          {canKeep &&
            'Keeping things as they were adds rows to the log, and writes any old maximum in the roster. You can undo it.'}
        </p>
        <div class="chips">
          {canKeep && (
            <Button class="primary" off={off} onPress={() => session.settleCorrections('keep')}>
              Keep as it was
            </Button>
          )}
          <Button off={off} onPress={() => session.settleCorrections('accept')}>
            Use the new numbers
          </Button>
        </div>
        <ul class="stack">
          {changed.map((correction) => (
            <Creature {...correction} />
          ))}
        </ul>
      </section>
    </div>
  );
}
