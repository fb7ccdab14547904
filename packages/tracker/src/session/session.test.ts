import { track, type LogEntry } from '@woundbook/engine';
import { logEntries, logRows, newBook, rosterRows, shownFor, valueOf, type Book } from '@woundbook/workbook';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { MemoryCampaign } from '../../testing/memory.ts';
import type { CampaignStore } from '../store/index.ts';
import { carryOut, type Command } from './commands.ts';
import { Session } from './session.ts';

const GOBLIN = { name: 'Goblin', hitDice: '1d10+1', hp: 6, con: 12, side: 'Foes' };
const ASH = { name: 'Ash', side: 'Party', hitDice: '9d10', maxVigor: 500, con: 14 };

function fresh(): MemoryCampaign {
  const book = newBook('wv');
  const rows = rosterRows(book.roster[0]!, [ASH, { ...GOBLIN, count: 2 }]).map((row) => row.map((cell) => cell ?? ''));
  return new MemoryCampaign({ ...book, roster: [...book.roster, ...rows] });
}

async function start(campaign: MemoryCampaign, store: CampaignStore = campaign.open()): Promise<Session> {
  const session = new Session(store, 'https://example.test/');
  await session.start();
  return session;
}

const hit = (amount: number): LogEntry[] => [{ target: 'Ash', amount }];
const amounts = ({ book }: { book: Book }) => logEntries(book.log).map(({ amount }) => amount);
const names = ({ state }: Session) => state.campaign?.creatures.map(({ name }) => name);
const addGoblins = (session: Session, ...counts: number[]) =>
  session.command('Add', ({ open }) =>
    open.addFoes(
      counts.map((count) => ({ ...GOBLIN, count })),
      { side: 'Foes' },
    ),
  );
const stalled = (session: Session) => vi.waitFor(() => expect(session.state.stalled).toBeDefined());

describe('entries', () => {
  test('show only once they are stored, in the order that they were made', async () => {
    const campaign = fresh();
    const session = await start(campaign);
    campaign.delay = 400;
    const both = [session.log(hit(5), 'Ash 5'), session.log(hit(7), 'Ash 7')];
    expect(session.state.pending.map(({ label }) => label)).toEqual(['Ash 5', 'Ash 7']);
    expect(session.state.campaign?.creatures[0]?.vigor).toBe(500);
    expect(await Promise.all(both)).toEqual([true, true]);
    expect(amounts(campaign)).toEqual([5, 7]);
    expect(session.state.campaign?.creatures[0]?.vigor).toBe(488);
  });

  test('wait behind one that cannot be stored, until it is tried again or given up', async () => {
    const campaign = fresh();
    const session = await start(campaign);
    campaign.failure = 'The store is full.';
    const all = [5, 7, 9].map((amount) => session.log(hit(amount), `Ash ${amount}`));
    await stalled(session);
    expect(session.state.stalled).toBe('The store is full.');
    session.resume(false);
    await stalled(session);
    campaign.failure = undefined;
    session.resume(true);
    expect(await Promise.all(all)).toEqual([false, true, true]);
    expect(amounts(campaign)).toEqual([7, 9]);
  });

  test("go after a second tab's, which an Undo made in ignorance leaves alone", async () => {
    const campaign = fresh();
    const [one, other] = [
      await start(campaign),
      await start(campaign, { ...campaign.open(), subscribe: () => () => {} }),
    ];
    await one.log(hit(5), 'Ash 5');
    expect(await other.log(hit(7), 'Ash 7')).toBe(true);
    await one.log(hit(9), 'Ash 9');
    await other.undo();
    expect(amounts(campaign)).toEqual([5, 7, 9]);
  });

  test('do not pass a turn that a second tab has just passed', async () => {
    const campaign = fresh();
    const [one, other] = [
      await start(campaign),
      await start(campaign, { ...campaign.open(), subscribe: () => () => {} }),
    ];
    const pass = (session: Session) =>
      session.log([{ event: 'rounds', amount: 1 }], 'Next round', { passesTurn: true });
    expect([await pass(one), await pass(other)]).toEqual([true, false]);
    expect(other.state.notice?.text).toContain('changed somewhere else');
    expect(amounts(campaign)).toEqual([1]);
  });

  test('that the rules refuse are named, and not stored', async () => {
    const campaign = fresh();
    const session = await start(campaign);
    expect(await session.log([{ target: 'Nobody', amount: 3 }], 'Nobody 3')).toBe(false);
    expect(session.state.notice?.text).toMatch(/^Not logged: Nobody 3\. /);
    expect(amounts(campaign)).toEqual([]);
  });

  test('announce what runs out, and not what the GM ends', async () => {
    const session = await start(fresh());
    const effect = (details: string, amount: number): LogEntry => ({
      target: 'Ash, Goblin 1',
      event: 'effect',
      details,
      amount,
    });
    await session.log([effect('haste', 1), effect('bless', 5)], 'Effects');
    await session.log([{ event: 'rounds', amount: 1 }], 'Next round');
    expect(session.state.notice?.text).toBe('Ran out: haste on Ash, Goblin 1.');
    await session.log([{ target: 'Ash', event: 'end', details: 'bless' }], 'End');
    expect(session.state.notice).toBeUndefined();
  });
});

describe('undo and redo', () => {
  const change = fc.oneof(
    fc.record({ log: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 }) }),
    fc.record({ add: fc.integer({ min: 1, max: 2 }) }),
    fc.record({ row: fc.nat(), count: fc.nat(1), put: fc.nat(2) }),
  );

  test('go through any night and back, entry by entry, with a reload at every step', () =>
    fc.assert(
      fc.asyncProperty(fc.array(change, { maxLength: 12 }), async (changes) => {
        const campaign = fresh();
        const books = [campaign.book];
        let session = await start(campaign);
        for (const it of changes) {
          const { log } = campaign.book;
          if ('log' in it)
            await session.log(
              it.log.map((amount) => ({ target: 'all', amount })),
              'Hits',
            );
          else if ('add' in it) await addGoblins(session, it.add);
          else if (log.length === 1 || it.count + it.put === 0) continue;
          else {
            const rows = logRows(
              log[0]!,
              Array.from({ length: it.put }, () => ({ target: 'Ash', amount: 4 })),
            );
            await session.edit([{ table: 'log', at: 1 + (it.row % (log.length - 1)), count: it.count, rows }], 'Mend');
          }
          books.push(campaign.book);
        }
        for (const [direction, path] of [
          ['undo', books.toReversed()],
          ['redo', books],
        ] as const) {
          for (const book of path.slice(1)) {
            session.stop();
            session = await start(campaign);
            await session[direction]();
            expect(campaign.book).toEqual(book);
            expect(session.state.campaign?.creatures).toEqual(valueOf(track(book)).creatures);
          }
          expect(session.can(direction)).toBe(false);
        }
      }),
      { seed: 15, numRuns: 60 },
    ));

  test('reach the start of a night of 1,000 hits, on a note that stays small', async () => {
    const campaign = fresh();
    const session = await start(campaign);
    for (let count = 0; count < 1000; count++) await session.log(hit(1), 'Ash 1');
    expect(campaign.note.length).toBeLessThan(50);
    while (session.can('undo')) await session.undo();
    expect(amounts(campaign)).toEqual([]);
    expect(campaign.note.length).toBeLessThanOrEqual(campaign.open().noteLimit);
    while (session.can('redo')) await session.redo();
    expect(amounts(campaign)).toHaveLength(1000);
  });

  test('go a row at a time through an entry that was changed by hand, or when the note is damaged', async () => {
    for (const tamper of [
      (it: MemoryCampaign) => (it.note = '{"undo":[7]'),
      (it: MemoryCampaign) => (it.book = { ...it.book, log: it.book.log.with(1, it.book.log[2]!) }),
    ]) {
      const campaign = fresh();
      await (await start(campaign)).log([...hit(5), ...hit(7)], 'Two');
      tamper(campaign);
      await (await start(campaign)).undo();
      expect(amounts(campaign)).toHaveLength(1);
    }
  });

  test('have nothing to redo after a new entry', async () => {
    const session = await start(fresh());
    await session.log(hit(5), 'Ash 5');
    await session.undo();
    await session.log(hit(7), 'Ash 7');
    expect(session.can('redo')).toBe(false);
  });
});

describe('numbers that another release showed', () => {
  /** It made 5 of a hit for 600, which now kills. */
  async function corrected() {
    const campaign = fresh();
    await (await start(campaign)).log(hit(600), 'Ash 600');
    campaign.shown = shownFor(campaign.book, [
      ['Name', 'Vigor', 'Wounds', 'Conditions'],
      ['Ash', 495, 28, ''],
    ]);
    return campaign;
  }
  const changed = ({ state }: Session) => state.corrections?.changed.map(({ name }) => name);

  test('are offered at each opening until the GM chooses, and are kept ahead of rows typed since', async () => {
    const campaign = await corrected();
    expect(changed(await start(campaign))).toEqual(['Ash']);
    const { log } = campaign.book;
    campaign.book = { ...campaign.book, log: [...log, ...logRows(log[0]!, hit(10))] };
    const session = await start(campaign);
    await session.settleCorrections('keep');
    expect(session.state.campaign?.creatures[0]).toMatchObject({ vigor: 485, wounds: 28, conditions: [] });
    expect([changed(session), changed(await start(campaign))]).toEqual([undefined, undefined]);
    await session.undo();
    expect(amounts(campaign)).toEqual([600, 10]);
  });

  test('keep their old maximum too, in one step of undo', async () => {
    const campaign = fresh();
    const { roster } = campaign.book;
    campaign.shown = shownFor(campaign.book, [
      ['Name', 'Vigor', 'Max Vigor', 'Conditions'],
      ['Ash', 505, 510, ''],
    ]);
    const session = await start(campaign);
    await session.settleCorrections('keep');
    expect(session.state.campaign?.creatures[0]).toMatchObject({ vigor: 505, maxVigor: 510 });
    await session.undo();
    expect([campaign.book.roster, amounts(campaign)]).toEqual([roster, []]);
  });

  test('are let go without a row, and no longer offered in a second tab', async () => {
    const campaign = await corrected();
    const [one, other] = [await start(campaign), await start(campaign)];
    await one.settleCorrections('accept');
    await other.refresh();
    expect([amounts(campaign), changed(one), changed(other)]).toEqual([[600], undefined, undefined]);
  });

  test.each([
    ['log', 1, 600, 7],
    ['roster', 1, 500, 900],
    ['rulings', 1, 'keep', 'drop'],
  ] as const)("are not offered after the GM's own edit of the %s", async (table, at, before, after) => {
    const campaign = await corrected();
    const rows = campaign.book[table];
    campaign.book = {
      ...campaign.book,
      [table]: rows.with(
        at,
        rows[at]!.map((cell) => (cell === before ? after : cell)),
      ),
    };
    expect(changed(await start(campaign))).toBeUndefined();
  });
});

describe('newcomers', () => {
  test('a second batch of goblins is numbered on, and escapes an earlier row for their side', async () => {
    const session = await start(fresh());
    await session.log([{ target: 'Foes', amount: 3 }], 'Foes 3');
    await addGoblins(session, 2, 1);
    expect(names(session)).toEqual(['Ash', 'Goblin 1', 'Goblin 2', 'Goblin 3', 'Goblin 4', 'Goblin 5']);
    expect(session.state.campaign?.creatures.slice(1).map(({ vigor }) => vigor)).toEqual([2, 2, 5, 5, 5]);
  });

  test('one who joins the party while bless runs brings no notice, and takes it from nobody', async () => {
    const session = await start(fresh());
    await session.log([{ target: 'Party', event: 'effect', amount: 9, details: 'bless' }], 'Bless');
    await session.command('Add Bo', ({ open }) => open.addCharacters([{ ...ASH, name: 'Bo' }]));
    expect(session.state).toMatchObject({ notice: undefined, report: 'Added Bo.' });
    expect(session.state.campaign?.creatures.map(({ effects }) => effects.length)).toEqual([1, 0, 0, 0]);
  });

  test('one that is typed into the sheet is offered its join', async () => {
    const campaign = fresh();
    const session = await start(campaign);
    await session.log([{ target: 'all', amount: 3 }], 'All 3');
    const { roster } = campaign.book;
    campaign.book = { ...campaign.book, roster: [...roster, ...rosterRows(roster[0]!, [{ ...ASH, name: 'Bo' }])] };
    await session.refresh();
    expect(session.state.notice?.text).toContain('Bo');
    await session.state.notice?.offer?.take();
    expect(session.state.campaign?.creatures.at(-1)?.vigor).toBe(500);
  });
});

test('a closed night carries effects and who is away, without those left behind', async () => {
  const campaign = fresh();
  const session = await start(campaign);
  await session.log(
    [
      ...hit(9),
      { target: 'all', event: 'effect', amount: 8, details: 'bless' },
      { target: 'Ash, Goblin 1', event: 'leave' },
    ],
    'Night',
  );
  const closing: Command = ({ open }) => open.closeNight({ leaving: ['Goblin 1', 'Goblin 2'] });
  expect(await session.closeNight((now) => carryOut(closing, now).splices)).toBe(true);
  expect(session.state.campaign?.creatures).toMatchObject([
    { name: 'Ash', vigor: 491, present: false, effects: [{ text: 'bless (8 rounds)' }] },
  ]);
  expect(session.state.campaign?.problems).toEqual([]);
  expect([campaign.nights.length, session.played]).toEqual([1, false]);
});

test("a new name keeps a note that the GM has since typed beside the creature's row", async () => {
  const campaign = fresh();
  campaign.book = { ...campaign.book, log: [[...campaign.book.log[0]!, 'My notes']] };
  const session = await start(campaign);
  await session.log(hit(5), 'Ash 5');
  campaign.book = { ...campaign.book, log: campaign.book.log.with(1, campaign.book.log[1]!.with(-1, 'the ford')) };
  await session.refresh();
  await session.command('Rename', ({ open }) => open.rename('Ash', 'Ash, the Bold'));
  expect(campaign.book.log[1]?.filter(Boolean)).toEqual(['Ash, the Bold', 5, 'the ford']);
});

describe('a change of rule set', () => {
  async function hurtUnderHitPoints() {
    const roster = [
      ['Name', 'Hit Dice', 'HP', 'Con'],
      ['Ash', '5d10+10', 40, 14],
    ];
    const campaign = new MemoryCampaign(newBook('hp', { roster }));
    const session = await start(campaign);
    await session.log(hit(12), 'Ash 12');
    return { campaign, session, ash: () => session.state.campaign?.creatures[0] };
  }

  test('plays the log again, and can be undone and redone, after a reload too', async () => {
    const { campaign, session, ash } = await hurtUnderHitPoints();
    await session.changeRules('wv');
    expect(ash()).toMatchObject({ vigor: 30 - 12, wounds: 28 });
    await (await start(campaign)).undo();
    await session.refresh();
    expect(ash()).toMatchObject({ hp: 40 - 12 });
    await session.redo();
    expect([campaign.book.rules, amounts(campaign)]).toEqual(['wv', [12]]);
  });

  test('is refused while the log carries hit points that the new rules would forget', async () => {
    const { campaign, session } = await hurtUnderHitPoints();
    await session.closeNight((now) => carryOut(({ open }) => open.closeNight(), now).splices);
    expect(await session.changeRules('wv')).toBe(false);
    expect(session.state.notice?.text).toMatch(/Row 2 of the log does not work under Wounds and Vigor\. Rest/);
    expect(campaign.book.rules).toBe('hp');
  });
});
