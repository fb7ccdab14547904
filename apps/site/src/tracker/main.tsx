import { mount, type Session } from '@woundbook/tracker';
import { render } from 'preact';
import { href } from '../links.ts';
import { CampaignBar } from './campaign-bar.tsx';
import { CampaignList } from './campaign-list.tsx';
import { Database } from './storage/database.ts';
import { Shelf } from './storage/shelf.ts';
import { browserStore } from './storage/store.ts';

const root = document.getElementById('root')!;
const shelf = new Shelf(new Database());

/** Gives the way to leave it, which says whether the GM did. */
function showCampaign(id: string): () => boolean {
  const site = new URL(href(''), location.href).href;
  const header = (it: Session) => (
    <CampaignBar
      shelf={shelf}
      id={id}
      site={site}
      say={(notice) => it.say(notice)}
      waiting={it.state.pending.filter(({ label }) => label).length}
    />
  );
  const players = { campaign: id, hasScreen: true };
  const session = mount(root, { store: browserStore(shelf.database, id), site, header, players });
  const listening = new AbortController();
  // A browser tells a sleeping tab nothing of what others have done.
  document.addEventListener('visibilitychange', () => document.hidden || void session.refresh(), listening);
  return () => {
    if (session.state.stalled && !confirm('The last change has not been stored. Leave it behind?')) return false;
    listening.abort();
    return true;
  };
}

let shown: { id: string; leave: () => boolean } | undefined;

/** The address holds the open campaign's id, so Back, a reload and a bookmark all work. */
function route(): void {
  const id = location.hash.slice(1);
  if (id === shown?.id) return;
  if (shown && !shown.leave()) return void (location.hash = shown.id);
  render(null, root);
  document.title = 'Woundbook';
  if (!id) render(<CampaignList shelf={shelf} />, root);
  shown = { id, leave: id ? showCampaign(id) : () => true };
}

addEventListener('hashchange', route);
route();
