import { useEffect, useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import type { Session } from '../session/session.ts';
import { keptTable } from './kept.ts';
import { screenChannel, type ScreenMessage } from './screen-channel.ts';

export interface PlayersHome {
  /** Tells this campaign from the others that the browser has seen. */
  readonly campaign: string;
  /** The home has a players' view on the same device. */
  readonly hasScreen?: boolean;
}

/** Whether a players' view on this device has asked to follow. */
function useWatched({ campaign, hasScreen }: PlayersHome): boolean {
  const [watched, setWatched] = useState(false);
  useEffect(() => {
    if (!hasScreen || watched) return undefined;
    const channel = screenChannel(campaign);
    channel.onmessage = ({ data }: MessageEvent<ScreenMessage>) => data !== 'closing' && setWatched(true);
    // One may still be following a tracker that went without a word.
    channel.postMessage('closing' satisfies ScreenMessage);
    return () => channel.close();
  }, [watched]);
  return watched;
}

/** The button that invites players, and the place where they are heard. Its code is fetched only once it is needed. */
export function usePlayers(session: Session, home: PlayersHome) {
  const [inviting, setInviting] = useState(false);
  const [loaded, setLoaded] = useState<typeof import('./desk.tsx')>();
  const watched = useWatched(home);
  useEffect(() => {
    if (!inviting && !watched && !keptTable(home.campaign)) return;
    import('./desk.tsx').then(setLoaded, () => {
      if (inviting) session.say({ text: 'That part could not be fetched. Reload when you are online.', failed: true });
      setInviting(false);
    });
  }, [inviting, watched]);
  return {
    invite: (
      <Button class="quiet invite" onPress={() => setInviting(true)}>
        Invite players
      </Button>
    ),
    desk: loaded && <loaded.Desk session={session} home={home} inviting={inviting} onInviting={setInviting} />,
  };
}
