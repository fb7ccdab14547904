import { describe, expect, test } from 'vitest';
import { ok, refusal } from '../../test/play.ts';
import { duel, odds, sampleFight, simulate, type Fight, type LogEntry, type RosterEntry } from '../index.ts';

/** 20 vigor or hit points and 20 wounds. Whoever has the higher `init` always goes first. */
const one = (name: string, side: string, entry: Partial<RosterEntry> = {}): RosterEntry => ({
  name,
  side,
  level: 4,
  maxVigor: 20,
  hp: 20,
  con: 10,
  ac: 10,
  touch: 10,
  fort: 4,
  ref: 4,
  will: 4,
  ...entry,
});
const mage = (actions: string, entry: Partial<RosterEntry> = {}) => one('Mage', 'A', { init: 100, actions, ...entry });
const post = (entry: Partial<RosterEntry> = {}) => one('Post', 'B', entry);

const run = (fight: Fight, fights = 2000) => ok(simulate(fight, { fights, ready: true }));
const about = (figure: number) => expect.closeTo(figure, 1.1) as unknown;

/** The rows of one fight, without those that only keep its order and time. */
function deeds(fight: Fight): LogEntry[] {
  const { log } = ok(sampleFight(fight, { ready: true }))!;
  return log.filter(({ event = '' }) => !['initiative', 'turn', 'rounds', 'end fight'].includes(event));
}
const used = (fight: Fight) => deeds(fight).flatMap(({ event, details }) => (event === 'use' ? [details] : []));

test('[common.withdrawal] a wounded character withdraws while an ally is fit, and returns when that ally is wounded too', () => {
  // Each sting takes 20 vigor and 10 wounds of 20.
  const wasp = one('Wasp', 'B', { init: 100, maxVigor: 900, actions: 'sting (30 force, 2/day)' });
  const roster = [one('Ash', 'Party'), one('Bryn', 'Party'), wasp];
  const { withdrawals, log } = ok(sampleFight({ roster }))!;
  const [first, second] = log.filter(({ source }) => source === 'Wasp').map(({ target }) => target);
  expect(second).not.toBe(first);
  expect(withdrawals).toMatchObject([
    { name: first, returns: false },
    { name: first, returns: true },
  ]);
});

test('[common.withdrawal/held] but not from a grapple, nor behind a helpless ally', () => {
  const wasp = one('Wasp', 'B', { init: 100, actions: 'sting (30 force, 1/day)' });
  const roster = [one('Ash', 'Party'), one('Bryn', 'Party'), wasp];
  const stung = (...log: LogEntry[]) =>
    run({ roster, log: [{ target: 'Ash', amount: 30 }, ...log] }, 100).creatures[0]!.dead > 0;
  expect(stung()).toBe(false);
  expect(stung({ target: 'Ash', event: 'effect', details: 'grappled' })).toBe(true);
  expect(stung({ target: 'Bryn', event: 'effect', details: 'paralyzed' })).toBe(true);
});

describe('the first round of a named encounter', () => {
  const options = { encounter: 'Lair' };
  const roster = (traits = '') => [
    one('Ogre', 'Foes', { ...options, init: 100, attack: 'club +0/+0 (99)', traits }),
    post({ side: 'Party', ac: 13, flatFooted: 13 }),
  ];
  const rounds = (traits?: string) => ok(simulate({ roster: roster(traits) }, options)).rounds;
  // A swing hits on a 13, or an 11 in a charge, and one hit ends the fight.
  const roundsAfterTheFirst = 1 / (1 - 0.6 ** 2);

  test('[common.charge] is one attack at +2', () => {
    expect(rounds()).toEqual(about(1 + 0.5 * roundsAfterTheFirst));
  });

  test('[common.pounce] is a full attack at +2, with pounce', () => {
    expect(rounds('pounce')).toEqual(about(1 + 0.5 ** 2 * roundsAfterTheFirst));
  });

  test('[common.charge/tired] is no charge for the fatigued', () => {
    const charges = (...log: LogEntry[]) =>
      ok(sampleFight({ roster: roster(), log }, options))!.log.some(({ details }) => details === 'charging');
    expect([charges(), charges({ target: 'Ogre', event: 'effect', details: 'fatigued' })]).toEqual([true, false]);
  });
});

test('[common.risk] a fight that is lost counts, though nobody dies', () => {
  const { sides } = run({ roster: [mage('sting (30 force)'), post({ morale: 'yields when wounded' })] }, 100);
  expect(sides.map(({ anyDead, risk }) => [anyDead, risk])).toEqual([
    [0, 0],
    [0, 1],
  ]);
});

describe('a caster', () => {
  const SPELLS = 'blast (15 fire, area, 1/day); bolt (20 force, 1/day)';

  test('blasts a crowd, and bolts a lone foe', () => {
    expect(used({ roster: [mage(SPELLS), post({ count: 3 })] })[0]).toBe('blast');
    expect(used({ roster: [mage(SPELLS), post()] })[0]).toBe('bolt');
  });

  test('leaves the immune out of a blast, and never casts it at them alone', () => {
    const imps = one('Imp', 'B', { count: 4, immune: 'fire' });
    const [, blast] = deeds({ roster: [mage('blast (15 fire, area, 1/day)'), imps, post({ count: 2 })] });
    expect(blast!.target!.split(', ').sort()).toEqual(['Post 1', 'Post 2']);
    expect(used({ roster: [mage(SPELLS), imps] })).toEqual(['bolt']);
  });

  test('spends its one bolt on the foe whom no weapon can hurt', () => {
    const roster = [
      mage('bolt (40 force, 1/day)', { attack: 'swarm (9)' }),
      post({ count: 5 }),
      one('Shade', 'B', { traits: 'incorporeal' }),
    ];
    expect(run({ roster }, 50).sides[0]!.wins).toBe(1);
  });

  test('trips a foe with legs, and never one without a body', () => {
    const slick = mage('slick (prone 1 round, Reflex DC 30 negates, 1/day)');
    expect(used({ roster: [slick, post()] })).toEqual(['slick']);
    expect(used({ roster: [slick, post({ traits: 'incorporeal' })] })).toEqual([]);
  });

  test.each(['arrow (4 acid plus 4 acid each round for 2 rounds, 1/day)', 'arrow (confused 5 rounds, 1/day)'])(
    'counts what %s goes on to do, which is more than a bolt of 6',
    (arrow) => {
      expect(used({ roster: [mage(`bolt (6 force, 1/day); ${arrow}`), post()] })[0]).toBe('arrow');
    },
  );

  test('wards off the energy that its foe deals, and no other', () => {
    const wards = ['cold', 'fire'].map((it) => `${it} ward (self, ${it} ward: resist ${it} 10 5 rounds, 1/day)`);
    expect(used({ roster: [mage(wards.join('; ')), post({ attack: 'swarm (8 fire)' })] })).toEqual(['fire ward']);
  });

  test('keeps a spell when its weapon would finish the foe as well', () => {
    expect(used({ roster: [mage('bolt (90 force, 1/day)', { attack: 'swarm (40)' }), post()] })).toEqual([]);
  });

  test('buffs first, once, unless a blow would be decisive', () => {
    const hitting = (damage: number) => mage('might (self, might: damage +9 1 hour)', { attack: `swarm (${damage})` });
    expect(used({ roster: [hitting(8), post()] })).toEqual(['might']);
    expect(used({ roster: [hitting(20), post()] })).toEqual([]);
  });

  test('does not hold one who is held', () => {
    const roster = [mage('hold (paralyzed 9 rounds)', { attack: 'swarm (10)' }), post()];
    expect(used({ roster })).toEqual(['hold']);
  });

  test('turns negative energy on wounds once vigor is gone, and so does a touch', () => {
    expect(run({ roster: [mage('inflict (5d1+15 negative)'), post()] }, 5).rounds).toBe(1 + 20 / 5);
    expect(run({ roster: [mage('', { attack: 'swarm (5d1+15 negative)' }), post()] }, 5).rounds).toBe(1 + 20 / 5);
  });

  test('burns the undead with a cure', () => {
    const ghoul = post({ type: 'undead', con: '-' });
    expect(run({ rules: 'hp', roster: [mage('cure (heal 10)'), ghoul] }, 5).rounds).toBe(2);
  });
});

describe('a healer', () => {
  const roster = [mage('cure (heal 3d8+7, 1/day)', { attack: 'swarm (5)' }), one('Ash', 'A'), post()];

  test('raises the fallen before it attacks, with wounds', () => {
    const log: LogEntry[] = [
      { target: 'Ash', amount: 31 },
      { target: 'Ash', event: 'act', roll: 1 },
    ];
    expect(deeds({ roster, log })[1]).toMatchObject({ target: 'Ash', event: 'heal', details: 'positive, wounds' });
  });

  test('gives vigor to the badly hurt, and lets a scratch be', () => {
    const hurt = (amount: number) => deeds({ roster, log: [{ target: 'Ash', amount }] });
    expect(hurt(22)[1]).toMatchObject({ target: 'Ash', event: 'heal', details: 'positive' });
    expect(hurt(8).map(({ event }) => event)).not.toContain('heal');
  });
});

test('rage leaves the turn free, and haste adds a swing', () => {
  const fighter = (actions: string) => mage(actions, { attack: 'club +99 (10/20)' });
  const rounds = (actions: string) =>
    run({ rules: 'hp', roster: [fighter(actions), post({ hp: 59, immune: 'critical hits' })] }).rounds;
  expect(rounds('')).toBeCloseTo(6 / 0.95, 1);
  expect(rounds('rage (self, rage 9 rounds, free, 1/day)')).toBeCloseTo(5 / 0.95, 1);
  expect(rounds('haste (self, haste 9 rounds, swift, 1/day)')).toBeLessThan(3.5);
});

test('a rend follows two claws, and never comes alone', () => {
  const troll = (attack: string) => mage('rend (30, after 2 claws hit)', { attack });
  expect(used({ roster: [troll('2 claws +99 (1)'), post()] })).toContain('rend');
  expect(used({ roster: [troll('claw +99 (1), bite +99 (1)'), post()] })).toEqual([]);
});

test('precision dice need a flank, or a foe off its guard', () => {
  const rogue = one('Rogue', 'A', { init: 50, attack: 'rapier +99 (1 plus 1d6 sneak attack)' });
  const sneaks = (roster: RosterEntry[], ready: boolean) =>
    ok(sampleFight({ roster: [rogue, post(), ...roster] }, { ready }))!.log.filter(({ amount }) =>
      /precision/.test(String(amount)),
    ).length;
  expect(sneaks([], true)).toBe(0);
  expect(sneaks([], false)).toBe(1);
  expect(sneaks([one('Ash', 'A', { init: 100, attack: 'club +0 (1)' })], true)).toBeGreaterThan(3);
  expect(sneaks([one('Ash', 'A', { init: 100, attack: 'longbow +0 (1)' })], true)).toBe(0);
});

test('a sword passes over a swarm, and the wounded do not strain themselves for nothing', () => {
  const ants = one('Ants', 'B', { size: 'Fine', traits: 'swarm' });
  const roster = [mage('', { attack: 'longsword +9 (1d8+9)' }), ants];
  expect(deeds({ roster: [...roster, post()] }).filter(({ target }) => target === 'Ants')).toEqual([]);
  const hopeless = run({ roster, log: [{ target: 'Mage', amount: 35 }] }, 5);
  expect(hopeless).toMatchObject({ draw: 1, creatures: [{ dead: 0, unconscious: 0 }, {}] });
  expect(hopeless.notes[0]).toBe('Nothing on the side of A can hurt Ants, so the fight cannot be won.');
});

test.each(['wv', 'war', 'hp'] as const)('under %s a downed troll is not dead, unless it was burnt', (rules) => {
  const dead = (type: string) =>
    run({ rules, roster: [mage(`bolt (90 ${type})`), post({ regeneration: '5 (fire)' })] }, 5).creatures[1]!.dead;
  expect([dead('force'), dead('fire')]).toEqual([0, rules === 'war' ? 0 : 1]);
});

test.each(['wv', 'hp'] as const)('under %s a bleeding wound goes on bleeding', (rules) => {
  const { rounds } = run({ rules, roster: [mage('cut (10 bleed, 1/day)'), post()] }, 5);
  expect(rounds).toBe(rules === 'wv' ? 4 : 3);
});

test('one who is paralyzed for good is out of the fight, and is left alone', () => {
  const { rounds, creatures } = run({ roster: [mage('gaze (paralyzed)', { attack: 'swarm (1)' }), post()] }, 5);
  expect([rounds, creatures[1]!.dead]).toEqual([1, 0]);
});

describe('under Wounds and Armor, after the fight', () => {
  const log: LogEntry[] = [{ target: 'Post', event: 'wound', amount: 15 }];
  const after = (blow: number, others: RosterEntry[] = []) =>
    run({ rules: 'war', roster: [mage(`bolt (${blow} force)`), post(), ...others], log }, 50).creatures[1];

  test('5 wounds bleed away in 5 minutes, which is too soon for one who is out for 6', () => {
    expect(after(26)).toMatchObject({ dead: 1, bledOut: 1, unconscious: 0 });
    expect(after(24)).toMatchObject({ dead: 0, bledOut: 0, unconscious: 1 });
  });

  test('an ally who comes round first stops the bleeding', () => {
    expect(after(26, [one('Squire', 'B', { hp: 25 })])).toMatchObject({ dead: 0 });
  });
});

describe('the log', () => {
  const roster = [mage('bolt (20 force, 2/day)'), post()];

  test('leaves its effects, and its spent uses', () => {
    const dead = (row: LogEntry) => run({ roster, log: [row] }, 5).creatures[1]!.dead;
    expect(dead({ target: 'Post', event: 'effect', details: 'bless' })).toBe(1);
    expect(dead({ target: 'Post', event: 'effect', details: 'ward: immune force' })).toBe(0);
    expect(dead({ target: 'Mage', event: 'use', details: 'bolt' })).toBe(0);
  });

  test('says who is present', () => {
    const rooms = [one('Mage', ''), one('Orc', '', { encounter: 'Hall' }), one('Rat', '', { encounter: 'Cellar' })];
    const names = (log: LogEntry[], encounter?: string) =>
      ok(simulate({ roster: rooms, log }, { fights: 1, encounter })).creatures.map(({ name }) => name);
    expect(names([{ target: 'Cellar', event: 'join' }])).toEqual(['Mage', 'Rat']);
    expect(names([{ target: 'Cellar', event: 'join' }], 'hall ')).toEqual(['Mage', 'Orc']);
    expect(refusal(simulate({ roster: rooms })).message).toContain('an encounter to fight (Hall and Cellar)');
    expect(refusal(simulate({ roster: rooms }, { encounter: 'Hal' })).message).toContain('Did you mean "Hall"?');
  });
});

test('a save that is needed and blank is refused by name', () => {
  const { message } = refusal(simulate({ roster: [mage('blast (1d6 fire, Reflex DC 15 half)'), post({ ref: '' })] }));
  expect(message).toContain("Post's Ref is blank");
});

test('what was left out is named, and flagged where it could change the headline', () => {
  const roster = [
    mage('bolt (40 force)', { leftOut: 'teleport' }),
    post({ attack: 'bite +1 (1 plus poison)', leftOut: 'gaze' }),
  ];
  expect(run({ roster }, 50)).toMatchObject({
    leftOut: [
      { creature: 'Mage', what: ['teleport'], matters: false },
      { creature: 'Post', what: ['gaze', 'poison'], matters: true },
    ],
    caveat: 'This fight could be harder with what was left out of Post.',
  });
});

describe('odds and duels', () => {
  test('with a rider, odds are simulated and say so', () => {
    const attacks = 'swarm (1 plus 10 Con damage, Fort DC 15 negates)';
    const { exact, rounds, notes } = ok(odds({ roster: [post()] }, { attacks, rounds: 2 }));
    expect([exact, ...rounds.map(({ dead }) => dead)]).toEqual([false, about(0.5), about(0.75)]);
    expect(notes[0]).toContain('riders are beyond exact chances');
  });

  test('a lasting ward is exact, and one that runs out is simulated', () => {
    const warded = (amount: number) =>
      ok(
        odds(
          { roster: [post()], log: [{ target: 'Post', event: 'effect', amount, details: 'ward: DR 9/-' }] },
          { attacks: 'swarm (10)', rounds: 3 },
        ),
      );
    expect(warded(9)).toMatchObject({ exact: true, rounds: [{}, {}, { means: { vigor: 17 } }] });
    expect(warded(2)).toMatchObject({ exact: false, rounds: [{}, {}, { means: { vigor: 8 } }] });
  });

  test('odds name the damage that they leave out', () => {
    const { notes, caveat } = ok(odds({ roster: [post()] }, { attacks: 'sword +5 (1d8 plus 2d6 vs evil)' }));
    expect(notes).toEqual(['Left out: 2d6 vs evil.']);
    expect(caveat).not.toBe('');
  });

  test('a duel with actions is simulated and says so', () => {
    const { exact, fighters, notes } = ok(duel({ roster: [mage('bolt (40 force)'), post({ attack: 'swarm (99)' })] }));
    expect([exact, fighters[0]!.wins]).toEqual([false, 1]);
    expect(notes[0]).toContain('actions are beyond exact chances');
  });
});

test('[common.sleep/ally] a sleeper is woken by the next ally to act, unless that one is mindless', () => {
  const afterSleep = (ally: Partial<RosterEntry>) => {
    const roster = [
      one('Ash', 'A', { init: -100, attack: 'swarm (9)' }),
      one('Bryn', 'A', { init: 100, attack: 'swarm (1)', ...ally }),
      post(),
    ];
    return deeds({ roster, log: [{ target: 'Ash', event: 'effect', amount: 50, details: 'sleep' }] }).slice(0, 2);
  };
  expect(afterSleep({})).toMatchObject([{ target: 'Ash', event: 'end' }, { source: 'Ash' }]);
  expect(afterSleep({ int: '-' })).toMatchObject([{ source: 'Bryn' }, { source: 'Bryn' }]);
});
