import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ViewProps } from '../controls.tsx';
import { lazy } from '../lazy.tsx';
import { usePlayers, type PlayersHome } from '../players/use-players.tsx';
import type { Session } from '../session/session.ts';
import { VIEWS, type View } from '../views.ts';
import { CurrentHpOffer } from './current-hp.tsx';
import { Keys } from './keys.tsx';
import { LastEntry } from './last-entry.tsx';
import { Notices } from './notices.tsx';

/** What a home adds to the tracker. */
export interface Extras {
  readonly players: PlayersHome;
  /** Goes beside the tabs. */
  readonly header?: (session: Session) => ComponentChildren;
  /** Goes with the notices. */
  readonly banner?: ComponentChildren;
  /** Further tabs. One with the name of a tab that is there already is drawn under it. */
  readonly views?: readonly View[];
}

const Corrections = lazy(async () => (await import('./corrections.tsx')).Corrections);

const TABS_ALWAYS_SHOWN = 4;

/** A view that is out of sight keeps what was typed in it, and is spared the work of following the campaign. */
function Tab({ views, shown, ...props }: ViewProps & { views: readonly View[]; shown: boolean }) {
  const drawn = useRef<ComponentChildren>(null);
  if (shown) drawn.current = views.map(({ View }) => <View {...props} />);
  else if (views.some(({ transient }) => transient)) drawn.current = null;
  return (
    <div class="view" hidden={!shown}>
      {drawn.current}
    </div>
  );
}

function useSession(session: Session) {
  const [, redraw] = useState(session.state);
  useLayoutEffect(() => {
    const warn = (event: Event) => session.state.pending.some(({ label }) => label) && event.preventDefault();
    session.subscribe(() => redraw(session.state));
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      session.stop();
    };
  }, [session]);
  return session.state;
}

export function App({ session, players, header, banner, views: own = [] }: Extras & { session: Session }) {
  const { campaign: stored, corrections, pending, unread } = useSession(session);
  const campaign = corrections ? undefined : stored;
  const [tab, setTab] = useState('Fight');
  const [allTabs, setAllTabs] = useState(false);
  const { invite, desk } = usePlayers(session, players);
  const views = [...VIEWS, ...own];
  const names = [...new Set(views.map(({ name }) => name))];

  function show(name: string) {
    setTab(name);
    setAllTabs(false);
  }

  return (
    <div class="tracker" data-busy={pending.length > 0 || !(stored || unread)}>
      <header class="top">
        <h1 class="unseen">Woundbook</h1>
        {header && <div class="row home">{header(session)}</div>}
        {campaign && (
          <nav aria-label="Views" data-all={allTabs}>
            {names.map((name, at) => (
              <Button
                class={at < TABS_ALWAYS_SHOWN ? '' : 'further'}
                aria-current={name === tab && 'page'}
                onPress={() => show(name)}
              >
                {name}
              </Button>
            ))}
            {names.length > TABS_ALWAYS_SHOWN && (
              <Button class="more" aria-expanded={allTabs} onPress={() => setAllTabs(!allTabs)}>
                More
              </Button>
            )}
          </nav>
        )}
        <Keys />
        {campaign && invite}
      </header>
      <main>
        {corrections && <Corrections session={session} changed={corrections.changed} />}
        {!stored && !unread && <p class="page aside">Opening the campaign…</p>}
        {!stored && unread && (
          <div class="page stack">
            <h2>This campaign cannot be opened</h2>
            <p class="problem">{unread}</p>
            <Button onPress={() => session.refresh()}>Try again</Button>
          </div>
        )}
        {campaign &&
          names.map((name) => (
            <Tab
              key={name}
              views={views.filter((it) => it.name === name)}
              shown={name === tab}
              session={session}
              campaign={campaign}
            />
          ))}
      </main>
      <footer>
        {banner}
        {desk}
        {campaign && <CurrentHpOffer session={session} campaign={campaign} />}
        <Notices session={session} />
        {campaign && <LastEntry session={session} campaign={campaign} />}
      </footer>
    </div>
  );
}
