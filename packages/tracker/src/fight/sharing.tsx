import type { CreatureStatus } from '@woundbook/engine';
import { Button } from '../controls.tsx';
import { namesOf } from '../creatures.ts';
import type { Session } from '../session/session.ts';
import { someNames } from '../wording.ts';
import { rowsOf } from './entry.ts';

function Eye({ open }: { open: boolean }) {
  return (
    <svg class="eye" viewBox="0 0 16 16" aria-hidden="true">
      <path d="M1 8Q8 0 15 8Q8 16 1 8Z" />
      <circle cx="8" cy="8" r="1.5" />
      {!open && <path d="M2 14L14 2" />}
    </svg>
  );
}

/** Takes creatures off the players' view, or puts them back if none of them is on it. */
export function HideButton({ session, creatures }: { session: Session; creatures: readonly CreatureStatus[] }) {
  const [targets, hidden] = [namesOf(creatures), creatures.every((it) => it.hidden)];
  const label = hidden ? `Show ${someNames(targets)} to the players` : `Hide ${someNames(targets)} from the players`;
  const rows = rowsOf({ targets, event: hidden ? 'show' : 'hide' });
  return (
    <Button class="chip" aria-label={label} title={label} onPress={() => session.log(rows, label)}>
      <Eye open={!hidden} /> {hidden ? 'Show' : 'Hide'}
    </Button>
  );
}

/** Says whether the players see an effect, and changes that. */
export function ShareButton({
  session,
  creature,
  effect,
}: {
  session: Session;
  creature: CreatureStatus;
  effect: string;
}) {
  const shown = creature.shown.includes(effect);
  const label = `${shown ? 'Hide' : 'Share'} ${effect} on ${creature.name}`;
  const rows = rowsOf({ targets: [creature.name], event: shown ? 'hide' : 'show', details: effect });
  return (
    <Button
      class="share"
      aria-label={label}
      title={shown ? 'The players see this. Click to hide it.' : 'Only you see this. Click to share it.'}
      onPress={() => session.log(rows, label)}
    >
      <Eye open={shown} />
    </Button>
  );
}
