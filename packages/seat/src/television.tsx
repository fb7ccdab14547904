import type { PlayersView } from '@woundbook/engine';
import { screenChannel, type ScreenMessage } from '@woundbook/tracker/players';
import { render } from 'preact';
import { useEffect } from 'preact/hooks';
import { PlayersScreen } from './screen.tsx';
import { Seating, SYNC_MS } from './seating.ts';

export const TOO_LARGE = 'More creatures are here than can be sent.';

/** A screen that nobody touches would go to sleep. Not every browser allows this. */
function stayAwake(): void {
  navigator.wakeLock?.request().catch(() => {});
}

/** A seat with no character. */
export function Television({ view, note }: { view: PlayersView | undefined; note: string | false | undefined }) {
  useEffect(() => {
    stayAwake();
    document.addEventListener('visibilitychange', stayAwake);
    return () => document.removeEventListener('visibilitychange', stayAwake);
  }, []);
  return (
    <main class="players">
      {view ? <PlayersScreen view={view} /> : <h1>The players' view</h1>}
      <div class="row">
        <p class="aside grow" role="status">
          {note}
        </p>
        {document.fullscreenEnabled && (
          <button class="quiet aside full-screen" onClick={() => void document.documentElement.requestFullscreen()}>
            Full screen
          </button>
        )}
      </div>
    </main>
  );
}

/** Follows a tracker in the same browser, with no relay. It opens no storage. */
export function showTelevision(root: Element, campaign: string): void {
  const channel = screenChannel(campaign);
  const seating = new Seating((say) => channel.postMessage({ say } satisfies ScreenMessage), draw);

  function draw(): void {
    const { state, live } = seating;
    const waiting = state
      ? "The GM's tracker is closed. This follows it again when it opens."
      : "Open this view from the GM's tracker, in the same browser.";
    render(<Television view={state?.view} note={live ? state?.tooLarge && TOO_LARGE : waiting} />, root);
  }

  channel.onmessage = ({ data }: MessageEvent<ScreenMessage>) => {
    if (data !== 'closing') return 'told' in data && seating.hear(data.told);
    seating.lose();
    // Another tab may have the same campaign open.
    return seating.sync();
  };
  setInterval(() => seating.live || seating.sync(), SYNC_MS);
  draw();
  seating.sync();
}
