import { told } from './controls.tsx';
import type { Session } from './session.ts';

export function LastEntry({ session }: { session: Session }) {
  const line = session.undoable;
  const text = line ? told(line) : 'Nothing logged tonight.';
  return (
    <div class="last row">
      <p class="grow" role="status" aria-label="Last entry" title={text}>
        {text}
      </p>
      <button type="button" aria-disabled={!line} onClick={() => line && void session.undo()}>
        Undo
      </button>
    </div>
  );
}
