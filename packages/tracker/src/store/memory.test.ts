import { describeStore } from '../../testing/contract.ts';
import { MemoryCampaign } from '../../testing/memory.ts';

describeStore('a campaign in memory', (book) => {
  const campaign = new MemoryCampaign(book);
  return {
    store: campaign.open(),
    another: () => campaign.open(),
    slow: (milliseconds) => (campaign.delay = milliseconds),
    fail() {
      campaign.failure = 'The store is full.';
      return () => (campaign.failure = undefined);
    },
  };
});
