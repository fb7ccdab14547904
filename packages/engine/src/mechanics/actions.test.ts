import { describe, expect, test } from 'vitest';
import { hp, ok, swing, UNDEAD, war, wv, type Row } from '../../test/play.ts';
import { cast, deeds, effect, fights, foe, names, READY } from '../../test/table.ts';
import { openCampaign, type RosterEntry, type SuppliedRoll } from '../index.ts';

const facing = (entry: Partial<RosterEntry>, ash: Partial<RosterEntry> = {}, rows: Row[] = [], play = wv) =>
  play.campaign({ ...READY, side: 'Party', ...ash }, rows, {}, [foe(entry)]);
const ashAfter = (actions: string, rolls: SuppliedRoll[], ash?: Partial<RosterEntry>) =>
  cast(facing({ actions }, ash), rolls).creatures[0]!;

describe('[common.spells] a spell', () => {
  test("[common.spells/level] without a CL is at its user's level", () => {
    expect(cast(facing({ actions: 'fireball (DC 17)' }), [20, 2]).entries[1]!.dice).toBe('7d6 fire');
  });

  test('with a lesser result rolls only the dice that the save calls for, and a critical doubles those', () => {
    const ray = facing({ actions: 'ruin (ranged touch +9, 12d6 spell, Fort DC 20 for 3d6)' });
    expect(cast(ray, [10, 15, 9]).entries.slice(1)).toMatchObject([{ amount: '9 spell', dice: '3d6 spell' }]);
    expect(cast(ray, [20, 10, 15, 6]).entries[1]!.details).toContain('crit');
    expect(cast(ray, [10, 14, 40]).creatures[0]).toMatchObject({ vigor: 0, wounds: 18 });
  });

  test('[common.spells/heal] heal gives a wound a level under wv, all of them under war, and ends ailments', () => {
    const rows = [
      { event: 'wound', amount: 12 },
      { event: 'str damage', amount: 3 },
      effect('blinded'),
      effect('bless'),
    ];
    const healer = { actions: 'heal (CL 11)' };
    const done = cast(facing(healer, {}, rows), [], { wounds: true });
    expect([done.creatures[0]!.wounds, done.creatures[0]!.losses, names(done)]).toEqual([27, [], ['bless']]);
    expect(cast(facing(healer, {}, rows, war), []).creatures[0]!.wounds).toBe(20);
  });

  test('harm leaves the last hit point', () => {
    expect(cast(facing({ actions: 'harm (touch +9, CL 11, DC 30)' }, {}, [], hp), [10, 2]).creatures[0]!.hp).toBe(1);
  });

  test('that picks its targets does nothing to a swarm', () => {
    expect(ashAfter('magic missile (CL 1)', [], { traits: 'swarm' }).vigor).toBe(30);
  });

  test('[common.metamagic] [common.metamagic/time] adds half to its dice, or takes their most, and lasts no longer', () => {
    const taken = (feats: string) => 30 - ashAfter(`zap (1d8+1 fire, ${feats})`, [6]).vigor!;
    expect(['empowered', 'maximized', 'maximized, empowered'].map(taken)).toEqual([9, 9, 12]);
    expect(ashAfter('hex (shaken 1d4 rounds, empowered)', [4]).effects[0]!.rounds).toBe(4);
  });
});

describe('[common.targets] an action that depends on its target', () => {
  const SMITE =
    'smite (5 spell, against good: nothing, against outsiders or undead: 9 spell, against over 8 HD: 1 spell)';

  test('[common.targets/alignment] takes the first case that fits', () => {
    const taken = (ash: Partial<RosterEntry>, ...rolls: number[]) => 30 - ashAfter(SMITE, rolls, ash).vigor!;
    expect([
      taken({}, 5),
      taken({ type: 'outsider' }, 9),
      taken({ type: 'outsider', traits: 'good' }),
      taken({ level: 9 }, 1),
    ]).toEqual([5, 9, 0, 1]);
  });

  test('[common.targets/blank] takes a blank Type for a humanoid, and a monstrous one for none', () => {
    const held = (type: string) =>
      ashAfter('grip (paralyzed 2 rounds, humanoids only)', [], { type }).conditions.length;
    expect(['', 'Humanoid (elf)', 'monstrous humanoid', 'Animal'].map(held)).toEqual([1, 1, 0, 0]);
  });

  test('spends its Hit Dice on the weakest first', () => {
    const campaign = wv.campaign(READY, [], {}, [
      foe({ actions: 'lull (asleep 9 rounds, 6 HD in all)' }),
      foe({ name: 'Rat', level: 2 }),
    ]);
    expect(cast(campaign, [], { targets: ['Ash', 'Rat'] }).entries.slice(1)).toMatchObject([{ target: 'Rat' }]);
  });
});

test('[common.restoration] [common.restoration/worst] restoring goes to the worst score, and ends what it names', () => {
  const rows = [{ event: 'str damage', amount: 2 }, { event: 'dex damage', amount: 5 }, effect('hex: fatigued')];
  const done = cast(facing({ actions: 'mend (restore 1d4, ends fatigued)' }, {}, rows), [4]);
  expect([done.creatures[0]!.losses.map(({ points }) => points), names(done)]).toEqual([[2, 1], []]);
});

test('[common.slain] a death effect kills on a failed save, but not the undead', () => {
  const GLARE = 'glare (dies, death, Will DC 16)';
  expect(
    [ashAfter(GLARE, [10]), ashAfter(GLARE, [11]), ashAfter(GLARE, [], UNDEAD)].map(
      ({ conditions }) => conditions.length,
    ),
  ).toEqual([1, 0, 0]);
});

describe('[common.uses] a pool', () => {
  const monk = { uses: 'Ki: 4/day, wand (50 charges)', actions: 'palm (1d6, uses 2 ki); kick (1d6, uses chi)' };
  const use = (details: string, amount?: number): Row => ({ event: 'use', details, amount });

  test('pays for an action while it can, and one that is misspelt is named', () => {
    expect(wv(monk, [use('palm')])).toMatchObject({
      actions: [{ usesLeft: 1 }],
      reminders: expect.stringContaining('no "chi"'),
    });
    expect(wv.troubled(monk, [use('ki', 3), use('palm')]).problems).toContain('no use of it left');
  });

  test('[common.uses/correct] can be given uses back, up to its size', () => {
    expect(wv(monk, [use('wand', 5), use('wand', -2), use('ki', -9)]).uses.map(({ left }) => left)).toEqual([4, 47]);
  });
});

describe('[common.auras] a stench', () => {
  const ghast = { actions: 'stench (aura, sickened 10 rounds, Fort DC 13 negates, once); gaze (aura, shaken 1 round)' };

  test('is owed once a turn, and never again by one who has saved', () => {
    const open = ok(openCampaign(facing(ghast, {}, [{ event: 'turn' }])));
    const owed = () => open.standing().fight!.owed.map(({ name }) => name);
    for (const [name, rolls] of [
      ['stench', [8]],
      ['gaze', []],
    ] as const) {
      const done = ok(open.settle({ creature: 'Ash', name, source: 'Foe', rolls }));
      ok(open.append(done.done ? done.entries : []));
    }
    expect([owed(), ok(open.status('Ash')).conditions.map(({ name }) => name)]).toEqual([[], ['shaken']]);
    ok(open.append([{ event: 'rounds' }, { target: 'Ash', event: 'turn' }]));
    expect(owed()).toEqual(['gaze']);
  });

  test('[common.auras/reach] reaches the blinded, as a gaze does not', () => {
    const open = ok(openCampaign(facing(ghast, {}, [effect('blinded'), { event: 'turn' }])));
    expect(open.standing().fight!.owed.map(({ name }) => name)).toEqual(['stench']);
  });

  test('kills in a simulation until it is saved against', () => {
    const { creatures } = fights(
      facing({ actions: 'doom (aura, 99 spell, Will DC 16 negates, once)' }, { attack: 'swarm (10)' }),
    );
    expect(creatures[0]!.dead).toBeCloseTo(0.5, 1.3);
  });
});

describe('[common.manoeuvres] manoeuvres', () => {
  const snake = { attack: 'bite +30 (2 plus grab)', actions: 'constrict (5, on grapple)' };
  const bite = (campaign: ReturnType<typeof facing>, ...rolls: number[]) =>
    swing(campaign, { attacker: 'Foe', rolls: [10, 2, ...rolls] });
  const held = (...more: Row[]) => facing(snake, {}, [...bite(facing(snake), 11, 5).entries, ...more]);
  const settle = (campaign: ReturnType<typeof facing>, creature: string, name: string, ...rolls: number[]) => {
    const done = ok(ok(openCampaign(campaign)).settle({ creature, name, rolls }));
    return done.done ? done : expect.unreachable(done.text);
  };

  test('[common.grab] CMB 5 grabs CMD 20 on an 11, and constricts', () => {
    expect(names(bite(facing(snake), 10))).toEqual([]);
    const done = bite(facing(snake), 11, 5);
    expect([done.creatures[0]!.vigor, names(done), names(done, 1)]).toEqual([23, ['grappled'], ['grappled']]);
    expect(names(bite(facing(snake, { size: 'Large' })))).toEqual([]);
  });

  test('holding on is at +5 more against CMD 18, and deals the bite again; escaping frees both', () => {
    expect(settle(held(), 'Foe', 'hold on', 4, 2, 5).creatures[0]!.vigor).toBe(16);
    for (const done of [settle(held(), 'Foe', 'hold on', 3), settle(held(), 'Ash', 'escape', 13)])
      expect([names(done), names(done, 1)]).toEqual([[], []]);
    expect(names(settle(held(), 'Ash', 'escape', 12))).toEqual(['grappled']);
  });

  test('holding on deals no sneak attack to one who keeps its guard, when nobody flanks', () => {
    const sneak = { attack: 'bite +30 (2 plus grab plus 4d6 sneak attack)', cmb: 40, init: -50 };
    const rows = deeds(facing(sneak, { attack: 'dagger +0 (1)' }));
    expect(rows.some(({ details }) => details === 'hold on')).toBe(true);
    expect(rows.filter(({ amount }) => String(amount).includes('precision'))).toEqual([]);
  });

  test('[common.grab/fallen] one whose holder is dead is let go', () => {
    const open = ok(openCampaign(held({ target: 'Foe', amount: 99 }, { event: 'turn' })));
    expect(open.standing().fight!.owed).toMatchObject([{ name: 'let go', when: 'start' }]);
  });

  test('[common.grab/choice] in a simulation the snake holds on, and a greataxe tries to escape', () => {
    const tried = (attack: string) =>
      deeds(facing({ ...snake, cmb: 40, init: 50 }, { attack })).flatMap((it) =>
        it.event === 'ongoing' ? it.details : [],
      );
    expect(new Set(tried('greataxe +0 (1)'))).toEqual(new Set(['escape', 'hold on']));
    expect(new Set(tried('dagger +0 (1)'))).toEqual(new Set(['hold on']));
  });

  test('[common.trip] [common.trip/opportunity] one who is tripped stands up, and has one attack left', () => {
    const wolf = { attack: 'bite +30 (2 plus trip)', init: 50 };
    expect([14, 15].map((roll) => names(bite(facing(wolf), roll)))).toEqual([[], ['prone']]);
    const steady = facing(wolf, { traits: 'stability 4' });
    expect([18, 19].map((roll) => names(bite(steady, roll)))).toEqual([[], ['prone']]);
    expect(names(bite(facing(wolf, { traits: "can't be tripped" }), 20))).toEqual([]);
    const rows = deeds(
      facing({ attack: 'swarm (1)' }, { init: 50, attack: 'swarm (1), swarm (2)' }, [effect('prone')]),
    );
    expect(rows.slice(0, 6).map((it) => it.details?.replace('automatic', it.target!))).toEqual([
      'stand up',
      'prone',
      'Foe',
      'Ash',
      'Foe',
      'Foe',
    ]);
  });

  test('[common.manoeuvres/blank] none is run against a blank CMD, and the simulation says so', () => {
    const campaign = facing(snake, { cmd: undefined });
    expect(bite(campaign).text).toContain('not run');
    expect(fights(campaign, 5).notes.join()).toContain('grab (a foe has no CMD)');
  });
});

describe('[common.power-attack] Power Attack at Base Attack 8', () => {
  const strong = (attack: string) => ({ feats: 'Power Attack', baseAttack: 8, attack });

  test('[common.power-attack/off-hand] takes 3 for 9 in two hands, 6 in one and 3 in the other', () => {
    const dealt = (attack: string, ...rolls: number[]) =>
      swing(facing(strong(attack)), { attacker: 'Foe', full: true, powerAttack: true, rolls }).entries.map(
        ({ amount }) => amount,
      );
    expect(dealt('greatsword +10 (2)', 11, 2)).toEqual([11]);
    expect(dealt('greatsword +10 (2)', 10)).toEqual([]);
    expect(dealt('sword +10 (2), dagger +10 (2)', 11, 2, 11, 2)).toEqual([8, 5]);
  });

  test('[common.power-attack/effect] stays on as an effect, and a simulation uses it where it deals more', () => {
    expect(wv(strong('sword +10 (2)'), [effect('power attack')]).swings[0]!.modifier).toBe(-3);
    const first = (attack: string) => deeds(facing(strong(attack), { immune: 'critical hits' }))[0]!.amount;
    expect([first('sword +30 (2)'), first('sword +2 (40)')]).toEqual([8, 40]);
  });
});
