import { render } from 'preact';
import { Session } from '../session/session.ts';
import type { CampaignStore } from '../store/index.ts';
import { App, type Extras } from './app.tsx';

export interface Home extends Extras {
  readonly store: CampaignStore;
  /** The site's address, ending in a slash. */
  readonly site: string;
}

/** Puts the tracker in an element, which it fills. `render(null, root)` takes it away, and stops its session. */
export function mount(root: Element, { store, site, ...extras }: Home): Session {
  const session = new Session(store, site);
  render(<App session={session} {...extras} />, root);
  void session.start();
  return session;
}
