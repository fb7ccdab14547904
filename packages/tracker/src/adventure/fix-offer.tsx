import type { Fix } from '@woundbook/engine';
import { percent } from '@woundbook/ui';

interface OfferProps {
  readonly fix: Fix;
  readonly encounter: string;
  readonly onApply: () => void;
}

/** A fix, as what changes from what, and the fight that it gives. */
export function FixOffer({ fix: { clears, changes, figures, verdicts }, encounter, onApply }: OfferProps) {
  if (changes.length === 0) return <p class="adv-fix">No fix was found.</p>;
  const still = verdicts[0] === 'similar' ? 'too short' : `still ${verdicts.join(' and ').replace('slog', 'a slog')}`;
  return (
    <div class="adv-fix">
      <div>
        <p>
          <b>{clears ? 'Fix:' : `No fix was found. The nearest is ${still}:`}</b> {percent(figures.risk, 0)} risk, in{' '}
          {figures.rounds.toFixed(1)} rounds.
        </p>
        {changes.map(({ name, edits }) => (
          <p key={name}>
            {name}:{' '}
            {edits.map(({ column, from, to }, at) => (
              <span key={column + from}>
                {at > 0 && '; '}
                {column} <small>{from}</small> → <b>{to}</b>
              </span>
            ))}
          </p>
        ))}
      </div>
      <button type="button" class="wb-button" aria-label={`Apply the fix to ${encounter}`} onClick={onApply}>
        Apply
      </button>
    </div>
  );
}
