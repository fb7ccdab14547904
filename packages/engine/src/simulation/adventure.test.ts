import { describe, expect, test } from 'vitest';
import { FOES, PARTY } from '../../test/adventure.ts';
import { ok, refusal } from '../../test/play.ts';
import { adventure, listEncounters, openCampaign, simulate, startAdventure, wholeDay } from '../index.ts';
import type { AdventureOptions, Fight, Fix, LogEntry, RosterEntry } from '../index.ts';

const roster = [...PARTY, ...FOES];
const one = (name: string, entry: Partial<RosterEntry>): RosterEntry => ({ name, level: 3, con: 10, ac: 10, ...entry });

function report(fight: Fight, options: AdventureOptions = {}) {
  const [first] = ok(adventure(fight, { fights: 400, ...options })).encounters;
  return first && !first.problem ? first : expect.unreachable(first?.problem?.message);
}

function applied(entries: readonly RosterEntry[], { changes }: Fix): RosterEntry[] {
  return entries.map((entry, at) => ({ ...entry, ...changes.find(({ row }) => row === at + 1)?.set }));
}

describe('the adventure report', { timeout: 60_000 }, () => {
  /** Ash deals 10 a round. Each rat has 9 hit points, or 10 vigor and 20 wounds. */
  const cellar = (rats: Partial<RosterEntry> = {}) => [
    one('Ash', { hp: 99, maxVigor: 99, attack: 'swarm (10)' }),
    one('Rat', { encounter: 'Cellar', count: 3, hp: 9, maxVigor: 10, actions: 'nip (1 force, 1/day)', ...rats }),
  ];

  test('3 rounds that become 9 are a slog', () => {
    expect(report({ roster: cellar() })).toMatchObject({
      foes: [{ name: 'Rat', count: 3 }],
      figures: { rounds: 9, wins: 1 },
      plain: { rounds: 3 },
      verdicts: ['slog'],
    });
  });

  test('a row is the simulation of that encounter, whichever others are asked for', () => {
    const options = { fights: 200, seed: 'dawn', fixes: false };
    const all = ok(adventure({ roster }, options)).encounters;
    expect(all.map(({ encounter }) => encounter)).toEqual(ok(listEncounters({ roster })));
    const dragon = report({ roster }, { ...options, encounters: ['dragon'] });
    expect(all).toContainEqual(dragon);
    for (const [rules, { anyDead, rounds }] of [
      ['wv', dragon.figures],
      ['hp', dragon.plain],
    ] as const)
      expect(ok(simulate({ rules, roster }, { fights: 200, seed: 'dawn', encounter: 'Dragon' }))).toMatchObject({
        rounds,
        sides: [{ anyDead }, {}],
      });
  });

  test('a fix, once made, gives the figures that it promised and clears the verdict', () => {
    const entries = cellar({ maxVigor: 5 });
    const fix = report({ roster: entries }).fix!;
    expect(fix).toMatchObject({ clears: true, verdicts: ['similar'] });
    expect(fix.change).toMatch(/^Rat: Morale fights on → yields when wounded; Max Vigor 5 → /);
    expect(report({ roster: applied(entries, fix) })).toMatchObject({ figures: fix.figures, verdicts: ['similar'] });
  });

  test.each(['wv', 'war'] as const)(
    'under %s, each fix in a chapter gives what it said, against the fight as written',
    (rules) => {
      const pikes = {
        encounter: 'Ambush',
        count: 4,
        hp: 25,
        init: 9,
        touch: 10,
        ref: 1,
        will: 1,
        attack: 'pike +12 (4d2/x4)',
      };
      const roster = [...PARTY, ...FOES, one('Pikeman', pikes)];
      const fixed = ok(adventure({ rules, roster }, { fights: 100 })).encounters.flatMap((it) =>
        !it.problem && it.fix?.change ? [{ ...it, fix: it.fix }] : [],
      );
      expect(fixed.length).toBeGreaterThan(0);
      for (const { encounter, fix } of fixed) {
        const options = { encounters: [encounter], fights: 100, fixes: false };
        expect(report({ rules, roster: applied(roster, fix) }, options)).toMatchObject({
          figures: fix.figures,
          verdicts: fix.verdicts,
        });
      }
    },
  );

  test('a fix keeps the author’s cells, and the fight under hit points stays the author’s', () => {
    const entries = cellar();
    const { fix, plain } = report({ roster: entries });
    expect(fix!.changes[0]!.set.asWritten).toMatch(/^Morale: blank; Max Vigor: 10\b/);
    expect(fix!.text).toContain(`Rat's As Written becomes "${fix!.changes[0]!.set.asWritten}".`);
    const after = report({ roster: applied(entries, fix!) });
    expect(after.plain).toEqual(plain);
    expect(applied(applied(entries, fix!), { ...fix!, changes: after.restore })[1]).toMatchObject({
      morale: '',
      maxVigor: 10,
      asWritten: '',
    });
  });

  test.each(['Count: 3; HP: 19', 'count 3, hp 19', 'Qty = 3, Hit Points: 19', 'Count: 3\nHP: 19;'])(
    'one rat that was written as %j takes two blows each, in the report and in the day',
    (asWritten) => {
      const roster = cellar({ count: 1, asWritten });
      expect(report({ roster }, { fixes: false })).toMatchObject({ figures: { rounds: 3 }, plain: { rounds: 6 } });
      const biting = cellar({ count: 1, asWritten: `${asWritten}; Attack: swarm (99)` });
      expect(ok(wholeDay({ roster: biting }, { fights: 5 }))).toMatchObject({
        figures: { wins: 1 },
        plain: { wins: 0 },
      });
    },
  );

  test('of the actions, only those that As Written names go back', () => {
    const rats = { actions: 'nip (1 force, 1/day); spit (2 acid, 1/day)', asWritten: 'Actions: spit (5 acid, 1/day)' };
    expect(report({ roster: cellar(rats) }, { fixes: false }).restore).toMatchObject([
      {
        set: { actions: 'nip (1 force, 1/day); spit (5 acid, 1/day)' },
        edits: [{ from: 'spit (2 acid, 1/day)', to: 'spit (5 acid, 1/day)' }],
      },
    ]);
  });

  test.each(['was 12', 'Cuont: 12', 'Count: lots', 'HP: 9; HP: 12', 'Count: 3, or so', 'Name: Mouse', 'Count: 500'])(
    'an As Written of %j stops its encounter',
    (asWritten) => {
      const [first] = ok(adventure({ roster: cellar({ asWritten }) }, { fights: 10 })).encounters;
      expect(first!.problem?.message).toMatch(/as written/i);
    },
  );

  test('a second fix takes the place of the first, and still keeps the author’s cells', () => {
    const spoilt = cellar({ maxVigor: 40, asWritten: 'Max Vigor: 10' });
    const [first, second] = [cellar(), spoilt].map((roster) => applied(roster, report({ roster }).fix!));
    expect(second).toEqual(first);
  });

  test('where the fight as written needs no fix, as it may under other rules, the fix is to put it back', () => {
    const { restore, fix } = report({ rules: 'war', roster: cellar({ hp: 90, asWritten: 'HP: 9' }) });
    expect(restore).toMatchObject([{ set: { hp: 9, asWritten: '' }, edits: [{ column: 'HP', from: '90', to: '9' }] }]);
    expect(fix).toMatchObject({ clears: true, changes: restore });
  });

  test('a fix that would kill a foe who is already hurt warns of it', () => {
    const changes = [{ row: 2, name: 'Rat', set: { count: 2, maxVigor: 1, maxWounds: 13 }, edits: [] }];
    const warnings = (log: LogEntry[]) => ok(ok(openCampaign({ roster: cellar(), log })).applyFix(changes)).warnings;
    expect(warnings([])).toEqual([]);
    expect(warnings([{ target: 'Rat 2', amount: 14 }])).toEqual(['Rat 2 is already hurt, and would be dead.']);
    expect(warnings([{ target: 'Rat 3', amount: 1 }])).toEqual(['Rat 3 has fought, and would be gone.']);
  });

  test('the mindless are never made to yield', () => {
    expect(report({ roster: cellar({ int: '-' }) }).fix!.change).not.toContain('Morale');
  });

  /** Ash needs three blows under either rule set, and falls to 30 damage or, with wounds, to 50. */
  const pit = (ogre: Partial<RosterEntry>) => [
    one('Ash', { hp: 30, maxVigor: 30, attack: 'swarm (10)' }),
    one('Ogre', { encounter: 'Pit', init: 50, hp: 30, maxVigor: 10, int: '-', attack: 'swarm (11)', ...ogre }),
  ];

  test('a defeat is a risk though nobody dies, and a fight that has lost it is made harder', () => {
    const { plain, figures, verdicts, fix } = report({ roster: pit({}) });
    expect([plain.wins, plain.risk, figures.risk, verdicts]).toEqual([0, 1, 0, ['safer']]);
    expect(fix).toMatchObject({ clears: true, figures: { risk: 1 } });
  });

  test.each([
    [{ attack: '' }, 'Ogre has no attack'],
    [{ leftOut: 'scent, swallow whole (2d6 acid, AC 15)' }, 'Ogre has swallow whole,'],
  ])('a foe with %j is not judged', (ogre, why) => {
    const { verdicts, fix, caveat } = report({ roster: pit(ogre) });
    expect([verdicts, fix]).toEqual([['cannot judge'], undefined]);
    expect(caveat).toContain(why);
  });

  test('three foes of CR 1 are worth 1,200 XP, as one of CR 4 is', () => {
    expect(report({ roster: cellar({ cr: '1' }) }, { fixes: false })).toMatchObject({ xp: 1200, cr: '4' });
  });

  test('it says so when nothing helps', () => {
    // Any blow at all wounds Ash, who then yields.
    const entries = [
      one('Ash', { hp: 45, maxVigor: 1, maxWounds: 11, morale: 'yields', attack: 'swarm (99)' }),
      one('Golem', { encounter: 'Vault', init: 50, hp: 9, int: '-', attack: 'swarm (9)' }),
    ];
    expect(report({ roster: entries })).toMatchObject({
      verdicts: ['deadlier'],
      fix: { clears: false, changes: [], text: 'No fix was found.' },
    });
  });

  test('the nearest to a fix, once made, is what it said, and is not offered again', () => {
    // No fix takes away the 30 wounds under a threshold, so Ash needs four blows where one did.
    const entries = cellar({ count: 1, con: 30, int: '-' });
    const fix = report({ roster: entries }).fix!;
    expect(fix).toMatchObject({ clears: false, verdicts: ['slog'], figures: { rounds: 4 } });
    expect(report({ roster: applied(entries, fix) })).toMatchObject({
      verdicts: ['slog'],
      figures: { rounds: 4 },
      fix: { changes: [] },
    });
  });

  test('a bad row spoils its own encounter and no other', () => {
    const entries = [...cellar(), one('Ogre', { encounter: 'Hall', hp: 30, con: 'lots' })];
    const [good, bad] = ok(adventure({ roster: entries }, { fights: 10 })).encounters;
    expect(good!.problem).toBeUndefined();
    expect(bad!.problem?.message).toMatch(/^Roster row 3: Con/);
  });

  test('its progress only rises', () => {
    const shares = [...startAdventure({ roster }, { fights: 100 })];
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeGreaterThan(0.8);
  });

  test.each<[string, Fight, string]>([
    ['no encounter', { roster: PARTY }, 'Encounter is blank'],
    ['no party', { roster: FOES }, 'The party is blank'],
  ])('%s is refused', (_, fight, cause) => {
    expect(refusal(adventure(fight)).message).toContain(cause);
  });
});

describe('the whole day', () => {
  /** Each ogre strikes once for 15 before it falls. */
  const ogres = ['Gate', 'Hall', 'Tower'].map((encounter) =>
    one(`${encounter} ogre`, { encounter, init: 50, hp: 5, maxVigor: 5, attack: 'swarm (15)' }),
  );
  const day = (ash: Partial<RosterEntry>) =>
    ok(
      wholeDay(
        { roster: [one('Ash', { hp: 20, maxVigor: 20, attack: 'swarm (99)', ...ash }), ...ogres] },
        { fights: 20 },
      ),
    );
  const wins = (ash: Partial<RosterEntry>) => day(ash).plain.encounters.map((it) => it.wins);

  test('wounds are carried, so the second ogre wins', () => {
    expect(wins({})).toEqual([1, 0, 0]);
    expect(day({}).figures).toMatchObject({ evening: 0, encounters: [{ allAlive: 1 }, {}, { allAlive: 0 }] });
  });

  test('cures are given between fights, while they last', () => {
    expect(wins({ actions: 'cure (heal 15, 1/day)' })).toEqual([1, 1, 0]);
    expect(day({ actions: 'cure (heal 15, 2/day)' })).toMatchObject({ figures: { evening: 1 }, plain: { evening: 1 } });
  });

  test('a caster keeps a spell for the last fight, where it would use both on the first', () => {
    const roster = [
      one('Ash', { hp: 99, attack: 'swarm (1)', actions: 'bolt (10 force, 2/day)' }),
      one('Ox', { encounter: 'Field', hp: 19 }),
      one('Shade', { encounter: 'Crypt', hp: 9, traits: 'incorporeal' }),
    ];
    expect(ok(wholeDay({ roster }, { fights: 5 })).plain.wins).toBe(1);
  });

  test('a party that can no longer hurt its foe leaves, beaten but alive', () => {
    const shade = one('Shade', { encounter: 'Crypt', hp: 30, traits: 'incorporeal', attack: 'swarm (5)' });
    const roster = [one('Ash', { hp: 20, attack: 'swarm (9)', actions: 'bolt (10 force, 1/day)' }), shade];
    expect(ok(wholeDay({ roster }, { fights: 5 })).figures).toMatchObject({ wins: 0, anyDead: 0 });
  });

  test('a spell that is spent stays spent, and a breath comes back', () => {
    expect(wins({ hp: 60, attack: '', actions: 'bolt (99 force, 2/day)' })).toEqual([1, 1, 0]);
    expect(wins({ hp: 60, attack: '', actions: 'breath (99 fire, every 9 rounds)' })).toEqual([1, 1, 1]);
  });
});
