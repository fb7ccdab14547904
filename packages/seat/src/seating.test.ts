import { listRuleSets, type LogEntry, type RosterEntry, type RuleSetId } from '@woundbook/engine';
import type { Proposal } from '@woundbook/engine/sheet';
import { bookOf, hostTable, Table } from '@woundbook/tracker/testing/seats';
import { logEntries } from '@woundbook/workbook';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ASH, BRYN, OGRE } from '../testing/party.ts';
import { Seating } from './seating.ts';

/** A table whose messages wait in two queues until they are delivered. */
async function game(roster: readonly RosterEntry[] = [ASH, BRYN, OGRE], rules?: RuleSetId) {
  const host = await hostTable(bookOf(roster, rules), 'run');
  function phone(id: string) {
    const [up, down, bytes] = [[], [], []] as [string[], string[], string[]];
    const seating = new Seating(
      (text) => up.push(text),
      () => {},
    );
    const send = (text: string) => [down, bytes].forEach((list) => list.push(text));
    const toGm = (text: string) => host.table.hear(id, text, send);
    function deliver() {
      for (const text of up.splice(0)) toGm(text);
      for (const text of down.splice(0)) seating.hear(text);
    }
    function request(body: Parameters<Seating['request']>[0]) {
      seating.request(body, 0);
      deliver();
    }
    seating.sync();
    deliver();
    return { seating, up, down, bytes, toGm, deliver, request, seat: () => host.table.seats.get(id)! };
  }
  async function seated(character: string) {
    const it = phone(`phone of ${character}`);
    it.request({ kind: 'join', player: 'Sam', character });
    await host.table.accept(it.seat());
    it.deliver();
    return it;
  }
  const log = (...entries: LogEntry[]) => host.session.log(entries, 'An entry');
  return { host, phone, seated, log, logged: () => logEntries(host.stored.book.log) };
}

const takes = (amount: number): Proposal => ({ kind: 'damage', amount: String(amount) });
const ASHS_TURN: LogEntry[] = [
  { target: 'Ash', event: 'initiative', amount: 12 },
  { target: 'Ash', event: 'turn' },
];

describe('a seat', () => {
  test("until it is admitted it learns only the party's names, and can propose nothing", async () => {
    const { phone, host, logged } = await game();
    const stranger = phone('stranger');
    stranger.request(takes(5));
    await host.table.accept(stranger.seat());
    expect(stranger.seating.state).toEqual({ settled: 1, verdict: 'declined', characters: ['Ash', 'Bryn'] });
    expect(logged()).toEqual([]);
  });

  test('it cannot speak for another, or take another character', async () => {
    const { seated } = await game();
    const sam = await seated('Ash');
    for (const body of [{ ...takes(5), target: 'Bryn' }, { kind: 'rest' }, 'nonsense'])
      sam.toGm(JSON.stringify({ has: '', requests: [{ number: 9, body }] }));
    sam.toGm('{');
    sam.request({ kind: 'join', player: 'Sam', character: 'Bryn' });
    expect(sam.seat()).toMatchObject({ waiting: [], place: { character: 'Ash' } });
  });

  test('once it is ended it is told no more, and what it proposed lapses', async () => {
    const { seated, host, log } = await game();
    const sam = await seated('Ash');
    sam.request(takes(5));
    host.table.setPlace(sam.seat(), undefined);
    sam.deliver();
    const sent = sam.bytes.length;
    await log({ target: 'Ash', amount: 3 });
    expect([sam.seating.state?.view, sam.seating.requests, sam.bytes.length]).toEqual([undefined, [], sent]);
  });

  test('a trusted one has its check go straight in, and its damage still waits', async () => {
    const { seated, host, log, logged } = await game();
    const sam = await seated('Ash');
    host.table.setPlace(sam.seat(), { ...sam.seat().place!, trusted: true });
    await log({ target: 'Ash', amount: 31 }, ...ASHS_TURN);
    sam.deliver();
    const { name, dice } = sam.seating.state!.sheet!.owes[0]!;
    sam.request({ kind: 'due', name, round: 1, rolls: { [dice[0]!.label]: 15 } });
    sam.request(takes(5));
    await expect.poll(() => sam.seat().waiting.length).toBe(1);
    expect(logged().slice(3)).toMatchObject([{ target: 'Ash', event: 'act', roll: 15 }]);
  });

  test('initiative that comes before a fight starts none, and is kept for it', async () => {
    const { seated, host, logged } = await game();
    const sam = await seated('Ash');
    sam.request({ kind: 'initiative', total: 17 });
    await host.table.accept(sam.seat());
    expect([logged(), host.table.earlyInitiative('Ash')]).toEqual([[], [17, 'Sam']]);
  });

  test('only the one who is asked can answer, once, with what a d20 can show', async () => {
    const { seated, host } = await game();
    const [sam, other] = [await seated('Ash'), await seated('Bryn')];
    const answers: number[] = [];
    host.table.ask('Ash', 'Reflex', (total) => answers.push(total));
    sam.deliver();
    const { id } = sam.seating.state!.ask!;
    for (const [who, total] of [
      [other, 3],
      [sam, 21],
      [sam, 14],
      [sam, 20],
    ] as const)
      who.toGm(JSON.stringify({ has: '', requests: [], answer: { ask: id, total } }));
    expect(answers).toEqual([14]);
  });

  test('a proposal counts once through a slow store, a double Enter and a reload of the tracker', async () => {
    const { seated, host, logged } = await game();
    const sam = await seated('Ash');
    host.stored.delay = 5;
    sam.request(takes(5));
    await Promise.all([host.table.accept(sam.seat()), host.table.accept(sam.seat())]);
    const { id, place, settled, verdict } = sam.seat();
    sam.down.length = 0;
    host.table = new Table(host.session);
    host.table.restore({ id, place, settled, verdict });
    sam.seating.sync();
    sam.deliver();
    expect([logged().length, sam.seat().waiting, sam.seating.outcome?.verdict]).toEqual([1, [], 'accepted']);
  });
});

test('whatever is lost, late or repeated, each proposal counts once and the phone ends up to date', async () => {
  const step = fc.tuple(fc.constantFrom('propose', 'accept', 'sync', 'up', 'down'), fc.nat(), fc.boolean());
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 50, size: 'max' }), async (steps) => {
      const { seated, host, logged } = await game([{ ...ASH, maxVigor: 5000 }]);
      const sam = await seated('Ash');
      const proposed: number[] = [];
      for (const [what, nth, repeated] of steps) {
        if (what === 'propose' && !sam.seating.isFull)
          sam.seating.request(takes(proposed.push(proposed.length + 1)), 0);
        else if (what === 'accept') await host.table.accept(sam.seat());
        else if (what === 'sync') sam.seating.sync();
        const queue = what === 'up' ? sam.up : what === 'down' ? sam.down : [];
        const at = nth % queue.length;
        const text = repeated ? queue[at] : queue.splice(at, 1)[0];
        if (text && what === 'up') sam.toGm(text);
        else if (text) sam.seating.hear(text);
      }
      sam.up.length = sam.down.length = 0;
      for (let round = 0; round < 7; round++) {
        sam.seating.sync();
        sam.deliver();
        await host.table.accept(sam.seat());
      }
      expect(logged().map(({ amount }) => amount)).toEqual(proposed);
      expect(sam.seating.requests).toEqual([]);
      expect(sam.seating.state?.sheet?.pools[0]?.value).toBe(5000 - (proposed.length * (proposed.length + 1)) / 2);
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe('every byte that a seat is sent', () => {
  const word = fc.stringMatching(/^zq[a-z]{3,8}$/);
  const secrets = fc.record({
    ac: fc.integer({ min: 5, max: 40 }),
    hp: fc.integer({ min: 2000, max: 4000 }),
    dr: fc.integer({ min: 1, max: 15 }),
    dc: fc.integer({ min: 21, max: 40 }),
    penalty: fc.integer({ min: 1, max: 9 }),
    initiative: fc.integer({ min: 1, max: 9 }),
    label: word,
    lurker: word,
    /** How many secret entries come after each open one. */
    asides: fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }),
  });
  type Secrets = typeof secrets extends fc.Arbitrary<infer T> ? T : never;
  const moves = fc.array(fc.tuple(fc.nat(7), fc.integer({ min: 1, max: 20 })), { minLength: 4, maxLength: 14 });

  /** The ogre is so large, and already so scratched, that it looks the same whatever hits it. */
  async function bytesSent(rules: RuleSetId, played: readonly [number, number][], secret: Secrets) {
    const { ac, hp, dr, dc, penalty, label, lurker, asides } = secret;
    const { phone, seated, host, log } = await game(
      [
        ASH,
        { ...BRYN, ac, attack: `${label} +${penalty} (1d6)` },
        { ...OGRE, ac, hp, con: 400 + dr, dr: `${dr}/magic`, ref: penalty, attack: `${label} +${dr} (2d6)` },
        { ...OGRE, name: lurker, ac, hp },
        { ...OGRE, name: `${lurker} chief`, side: '', encounter: `${label} cave`, hp },
      ],
      rules,
    );
    await log(
      { target: lurker, event: 'hide' },
      { target: 'Ogre', amount: '30 force', dice: '1d6' },
      { target: 'Ogre', event: 'initiative', amount: 10 + secret.initiative },
      { target: lurker, event: 'initiative', amount: 3 * secret.initiative },
      { target: 'Bryn', event: 'initiative', amount: 2 },
      { target: 'Ash', event: 'initiative', amount: 30 },
      { target: 'Ash', event: 'turn' },
    );
    const [sam, watcher, stranger] = [await seated('Ash'), await seated(''), phone('stranger')];
    const propose = async (proposal: Proposal) => {
      sam.request(proposal);
      await host.table.accept(sam.seat(), label);
      host.table.decline(sam.seat());
    };
    const OPEN: ((die: number) => Promise<unknown>)[] = [
      (die) => propose({ kind: 'attack', target: 'Ogre', weapon: 0, rolls: { 'attack (1d20)': Math.min(die, 18) } }),
      () => propose({ kind: 'action', action: 'burning hands', targets: ['Ogre'] }),
      (die) => propose({ kind: 'heal', amount: String(die) }),
      (die) => log({ target: 'Ash', amount: `${die} fire`, dice: 1, details: `Will DC ${dc + 5} half`, roll: 2 }),
      (die) => log({ target: 'Ash', amount: die, dice: 1, source: 'Ogre' }),
      (die) => log({ target: 'Ash', event: 'temp', amount: die, source: `${label} amulet` }),
      (die) => log({ target: 'Ash', event: 'effect', amount: die, details: 'shaken', source: lurker }),
      () => log({ event: 'rounds', amount: 1 }, { target: 'Ash', event: 'turn' }),
    ];
    const SECRET: LogEntry[] = [
      { target: 'Ash', event: 'effect', amount: dr, details: `${label}: AC -${penalty}, attack -${dr}, Will -${dr}` },
      { target: lurker, amount: dr, dice: 1 },
      { target: 'Ogre', event: 'effect', amount: penalty, details: 'haste' },
      { target: 'Ogre', event: 'temp', amount: dc },
    ];
    for (const [at, [move, die]] of played.entries()) {
      await OPEN[move]!(die);
      for (let nth = 0; nth < asides[at % asides.length]!; nth++) expect(await log(SECRET[(at + nth) % 4]!)).toBe(true);
      sam.deliver();
    }
    return [sam, watcher, stranger].map(({ bytes }) => bytes);
  }

  test.each(listRuleSets().map(({ id }) => id))('under %s, is the same whatever is hidden from it', (rules) =>
    fc.assert(
      fc.asyncProperty(moves, secrets, secrets, async (played, one, other) => {
        const sent = await bytesSent(rules, played, one);
        expect(await bytesSent(rules, played, other)).toEqual(sent);
        expect(sent[0]!.at(-1)).toMatch(/"Ogre".*"longsword"|"Ogre".*"swings":\[\]/);
      }),
      { seed: 2, numRuns: 20, endOnFailure: true },
    ),
  );
});
