// This page opens no storage. It holds only what the GM's tracker sends it.
import type { PlayersView } from '@woundbook/engine';
import { PlayersScreen } from '@woundbook/tracker/players';
import { render } from 'preact';
import { playersChannel, type PlayersMessage } from './channel.ts';

const root = document.getElementById('root')!;
const channel = playersChannel(location.hash.slice(1));
const ask = () => channel.postMessage('ask' satisfies PlayersMessage);
let last: PlayersView | undefined;

function show(live: boolean): void {
  const waiting = last
    ? "The GM's tracker is closed. This follows it again when it opens."
    : "Open this view from the GM's tracker, in the same browser.";
  render(
    <main class="players">
      {last ? <PlayersScreen view={last} /> : <h1>The players' view</h1>}
      <div class="row">
        <p class="aside grow" role="status">
          {!live && waiting}
        </p>
        {document.fullscreenEnabled && (
          <button class="quiet aside full-screen" onClick={() => void document.documentElement.requestFullscreen()}>
            Full screen
          </button>
        )}
      </div>
    </main>,
    root,
  );
}

/** A screen that nobody touches would go to sleep. Not every browser allows this. */
function stayAwake(): void {
  navigator.wakeLock?.request().catch(() => {});
}

channel.onmessage = ({ data }: MessageEvent<PlayersMessage>) => {
  if (data === 'ask') return;
  // Another tab may have the same campaign open.
  if (data === 'closing') ask();
  else last = data;
  show(data !== 'closing');
};
addEventListener('hashchange', () => location.reload());
document.addEventListener('visibilitychange', stayAwake);
stayAwake();
show(false);
ask();
