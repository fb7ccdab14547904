import { expect, test } from 'vitest';
import { unwrap } from '../input/refusal.ts';
import { explain, track } from './campaign.ts';
import type { CampaignInput } from './input.ts';
import { review } from './review.ts';

const ASH = { name: 'Ash', side: 'Party', hitDice: '5d10+10', hp: 42, con: 14 };
const LOG = [
  ['The marsh'],
  ['Target', 'Event', 'Amount', 'Dice', 'Details'],
  ['Ash', 'temp', 4],
  ['Nobody', '', 3],
  ['Nobody', '', 3],
  ['Ash', '', 31, '2d6', 'crit x3'],
  ['', 'rounds', 2],
  [''],
];

const pools = (campaign: CampaignInput) => unwrap(track(campaign)).creatures.map((it) => ({ ...it, problems: [] }));

test.each([0, 1, 3, 50])('a review of the latest %i rows agrees with the whole explanation', (latest) => {
  const campaign: CampaignInput = { rules: 'war', roster: [ASH], log: LOG };
  const { lines, ...whole } = unwrap(explain(campaign));

  expect(unwrap(review(campaign, latest))).toMatchObject({ ...whole, lines: lines.slice(Math.max(0, 5 - latest)) });
});

test.each(['wv', 'war'] as const)('the shortened campaign keeps the state despite a bad row (%s)', (rules) => {
  const campaign: CampaignInput = { rules, roster: [ASH], log: LOG };
  const { shortened } = unwrap(review(campaign));

  expect(shortened.log).toHaveLength(1);
  expect(pools(shortened)).toEqual(pools(campaign));
});

test('a creature with a twin in the roster keeps the damage that its side took', () => {
  const campaign: CampaignInput = { roster: [ASH, ASH], log: [{ target: 'Party', amount: 10 }] };

  expect(pools(unwrap(review(campaign)).shortened)[0]).toMatchObject({ vigor: 22 });
});
