import { useMemo, useState } from 'preact/hooks';
import { Button, Citations, Dialog, type ViewProps } from '../controls.tsx';
import { told, toldTogether } from '../wording.ts';

/** Undo and Redo never move, so that a second click does what the first did. */
export function LastEntry({ session, campaign }: ViewProps) {
  const [whole, setWhole] = useState(false);
  const { pending, report } = session.state;
  const entry = useMemo(() => session.lastEntry, [campaign]);
  const saving = pending.flatMap(({ label }) => label || []);
  const lines = typeof entry === 'string' ? [] : entry;
  const text = report ?? (typeof entry === 'string' ? entry : toldTogether(entry) || 'Nothing logged tonight.');
  const busy = saving.length > 0;
  return (
    <div class="last row">
      <div class="grow" role="status" aria-label="Last entry">
        {busy ? (
          <p class="saving">Saving: {saving.join('; ')}</p>
        ) : (
          <Button class="sentence" title="Read it in full" onPress={() => setWhole(true)}>
            <span>{text}</span>
          </Button>
        )}
      </div>
      <Button keys="U Control+Z Meta+Z" off={!busy && !session.can('undo')} onPress={() => session.undo()}>
        Undo
      </Button>
      <Button
        keys="Shift+U Control+Y Control+Shift+Z Meta+Shift+Z"
        off={!busy && !session.can('redo')}
        onPress={() => session.redo()}
      >
        Redo
      </Button>
      {whole && (
        <Dialog title="Last entry" onClose={() => setWhole(false)}>
          {report || lines.length === 0 ? <p>{text}</p> : lines.map((line) => <p>{told(line)}</p>)}
          {!report && <Citations session={session} lines={lines} />}
        </Dialog>
      )}
    </div>
  );
}
