import { finish } from '@woundbook/engine';
import { expect, test } from 'vitest';
import { JOBS } from './jobs.ts';
import { NO_SURVEY, survey, type Lane } from './survey.ts';

const rosterWith = (rats: number, knightsAc = 20) => [
  ['Name', 'Encounter', 'Count', 'HD', 'Con', 'AC', 'Attack'],
  ['Knight', '', '', '10d10', 16, knightsAc, 'sword +30 (2d6+60)'],
  ['Rat', 'Cellar', rats, '1d6', 12, 14, 'bite +1 (1d2)'],
  ['Bat', 'Attic', 1, '1d6', 12, 14, 'bite +1 (1d2)'],
];

/** Gives the finished survey, and the encounters that were fought in full. */
async function surveyed(roster: ReturnType<typeof rosterWith>, before = NO_SURVEY) {
  const fought: string[] = [];
  const run = (job: string, question: [never, { encounters?: string[]; fixes?: boolean }]) => {
    if (job === 'day') {
      fought.push('the day');
      return Promise.resolve({ ok: false, error: { message: 'Not played' } });
    }
    const [fight, options] = question;
    if (options.fixes !== false) fought.push(...(options.encounters ?? []));
    return Promise.resolve(finish(JOBS.adventure([fight, { ...options, fights: 20 }])));
  };
  let last = before;
  const lane = { run } as Lane;
  await survey({ rules: 'wv', roster }, [lane, lane], ({ answer }) => (last = answer!), before);
  return { last, fought };
}

test('a change to one encounter fights that one again, and a change to the party fights them all', async () => {
  const first = await surveyed(rosterWith(2));
  const fewer = await surveyed(rosterWith(1), first.last);

  expect([first.fought, fewer.fought]).toEqual([
    ['the day', 'Cellar', 'Attic'],
    ['the day', 'Cellar'],
  ]);
  expect(fewer.last).toEqual((await surveyed(rosterWith(1))).last);
  expect((await surveyed(rosterWith(1, 10), fewer.last)).fought).toEqual(['the day', 'Cellar', 'Attic']);
});

test('an edit that leaves everyone as they were fights nothing again', async () => {
  const { last } = await surveyed(rosterWith(2));

  expect(await surveyed(rosterWith(2), last)).toEqual({ last, fought: [] });
});
