import { useEffect, useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import type { Session } from '../session/session.ts';
import { keptTable } from './kept.ts';

export interface PlayersHome {
  /** Tells this campaign from the others that the browser has seen. */
  readonly campaign: string;
  /** The home has a players' view on the same device. */
  readonly hasScreen?: boolean;
}

/** The button that invites players, and the place where they are heard. Its code is fetched only once it is needed. */
export function usePlayers(session: Session, home: PlayersHome) {
  const [inviting, setInviting] = useState(false);
  const [loaded, setLoaded] = useState<typeof import('./desk.tsx')>();
  useEffect(() => {
    if (!inviting && !home.hasScreen && !keptTable(home.campaign)) return;
    import('./desk.tsx').then(setLoaded, () => {
      if (inviting) session.say({ text: 'That part could not be fetched. Reload when you are online.', failed: true });
      setInviting(false);
    });
  }, [inviting]);
  return {
    invite: (
      <Button class="quiet invite" onPress={() => setInviting(true)}>
        Invite players
      </Button>
    ),
    desk: loaded && <loaded.Desk session={session} home={home} inviting={inviting} onInviting={setInviting} />,
  };
}
