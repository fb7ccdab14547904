import type { Fix, RosterChange } from '@woundbook/engine';
import { percent } from '@woundbook/ui';
import { Button } from '../controls.tsx';
import { untilAlike } from './wording.ts';

interface Props {
  readonly encounter: string;
  readonly onChange: (changes: readonly RosterChange[], label: string) => void;
}

function Edits({ name, edits }: Pick<RosterChange, 'name' | 'edits'>) {
  return (
    <p>
      {name}:{' '}
      {edits.map(({ column, from, to }, at) => (
        <span key={column + from}>
          {column} <small>{untilAlike(from, to)}</small> → <b>{to}</b>
          {at < edits.length - 1 && ';\u00a0'}
        </span>
      ))}
    </p>
  );
}

/** A fix, as what changes from what, and the fight that it gives. */
export function FixOffer({ fix: { clears, changes, figures, verdicts }, encounter, onChange }: Props & { fix: Fix }) {
  const still =
    verdicts[0] === 'similar' ? 'similar, but too short' : `still ${verdicts.join(' and ').replace('slog', 'a slog')}`;
  return (
    <div class="adv-fix">
      <div>
        <p>
          <b>{clears ? 'Fix:' : `No fix was found. The nearest is ${still}:`}</b> {percent(figures.risk, 0)} risk, in{' '}
          {figures.rounds.toFixed(1)} rounds.
        </p>
        {changes.map((it) => (
          <Edits key={it.name} {...it} />
        ))}
      </div>
      <button
        type="button"
        class="wb-button"
        aria-label={`Apply the fix to ${encounter}`}
        onClick={() => onChange(changes, `Fix ${encounter}`)}
      >
        Apply
      </button>
    </div>
  );
}

/** How an encounter differs from the author's. */
export function FixMade({ restore, encounter, onChange }: Props & { restore: readonly RosterChange[] }) {
  const label = `Put back ${encounter} as written`;
  return (
    <div class="adv-fix">
      <div>
        <p>
          <b>Changed from the author’s:</b>
        </p>
        {restore.map(({ name, edits }) => (
          <Edits key={name} name={name} edits={edits.map((it) => ({ ...it, from: it.to, to: it.from }))} />
        ))}
      </div>
      <Button once class="wb-button" aria-label={label} onPress={() => onChange(restore, label)}>
        Put back
      </Button>
    </div>
  );
}
