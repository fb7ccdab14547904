import type { HistoryLine } from '@woundbook/engine';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Citations, type ViewProps } from '../controls.tsx';
import { linesFrom } from '../session/campaign.ts';
import { told } from '../wording.ts';

const ROWS_SHOWN = 20;
/** As in fight.css. */
const WIDE = '(min-width: 68rem)';

function useWideScreen(): boolean {
  const [wide, setWide] = useState(false);
  useLayoutEffect(() => {
    const query = matchMedia(WIDE);
    const follow = () => setWide(query.matches);
    follow();
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, []);
  return wide;
}

/** The latest rows, newest first, on a screen with room for them. */
export function LogColumn({ session, campaign }: ViewProps) {
  const wide = useWideScreen();
  return useMemo(() => (wide ? <Latest session={session} campaign={campaign} /> : null), [campaign, wide]);
}

function Line({ session, line }: Pick<ViewProps, 'session'> & { line: HistoryLine }) {
  const ofTurns = line.targets.length === 0 && !line.error;
  return useMemo(
    () => (
      <li class={line.error ? 'problem' : ofTurns ? 'aside' : 'told'}>
        <p>{told(line)}</p>
        {!ofTurns && <Citations session={session} lines={[line]} />}
      </li>
    ),
    [line],
  );
}

function Latest({ session, campaign }: ViewProps) {
  // The engine keeps the lines that it has given. Asking from a round number spares most undos a replay.
  const from = ROWS_SHOWN * (Math.floor(campaign.open.nextRow / ROWS_SHOWN) - 2);
  const lines = linesFrom(campaign, from).slice(-ROWS_SHOWN);
  return (
    <section class="latest scroller stack" aria-label="Latest entries" tabIndex={0}>
      <h2>Tonight</h2>
      {lines.length === 0 && <p class="aside">What you log appears here, with the rules behind it.</p>}
      <ol>
        {lines.toReversed().map((line) => (
          <Line key={line.row} session={session} line={line} />
        ))}
      </ol>
    </section>
  );
}
