import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/source-sans-3/wght.css';
import type { Book } from '@woundbook/workbook';
import { mount } from '../src/index.ts';
import { MemoryCampaign } from './memory.ts';
import '../src/styles/main.css';

declare global {
  var campaign: MemoryCampaign;
}

// The tracker over a campaign in memory, which outlives a reload as a real store would.
const { book, ...kept } = JSON.parse(sessionStorage.getItem('campaign')!) as { book: Book };
globalThis.campaign = Object.assign(new MemoryCampaign(book), kept);
addEventListener('pagehide', () => sessionStorage.setItem('campaign', JSON.stringify(campaign)));
document.documentElement.dataset.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
// Both homes keep the record of what is shown only after it has been drawn, so it is no part of an action's time.
const store = { ...campaign.open(), keepShown() {} };
mount(document.body, { store, site: location.href, players: { campaign: 'test' } });
