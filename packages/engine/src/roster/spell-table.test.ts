import { describe, expect, test } from 'vitest';
import { hp, ok, outcome, swing, UNDEAD, war } from '../../test/play.ts';
import { listSpells, spellAction, useAction, type ActionRequest, type RosterEntry } from '../index.ts';
import type { QuickFunction } from '../sheet/declaration.ts';
import { SHEET_FUNCTIONS } from '../sheet/index.ts';
import { parseAction } from './action.ts';
import { SPELLS } from './spell-table.ts';

const MAGE = { name: 'Mage', side: 'Party', hp: 20, level: 12, con: 10 };
const DEFENCES = { ac: 10, touch: 10, flatFooted: 10, fort: 0, ref: 0, will: 0, str: 14, hp: 200 };

interface Scene {
  readonly ash?: Partial<RosterEntry>;
  readonly before?: Parameters<typeof hp.campaign>[1];
  readonly rules?: typeof hp;
}

/** Mage casts at Ash, who has 200 hit points, 5 Hit Dice and saves of +0. `asked` are the dice, in order. */
function cast(actions: string, rolls: ActionRequest['rolls'] & {}, { ash, before = [], rules = hp }: Scene = {}) {
  const campaign = rules.campaign({ ...DEFENCES, side: 'Foes', ...ash }, before, {}, [{ ...MAGE, actions }]);
  const after = (count: number) =>
    ok(
      useAction(campaign, {
        user: 'Mage',
        action: actions.split(' (')[0]!,
        targets: 'Ash',
        rolls: rolls.slice(0, count),
      }),
    );
  const asked = rolls.map((_, at) => after(at)).flatMap((it) => (it.done ? 'nothing' : it.needs.dice));
  const result = after(rolls.length);
  if (!result.done) throw new Error(`Still needs ${result.needs.name} ${result.needs.dice} after ${asked.join()}`);
  return { ...outcome({ ...campaign, log: [...(campaign.log as object[]), ...result.entries] }), asked };
}

const D20 = '1d20';
const [FAILS, SAVES, HITS] = [2, 19, 15];

describe('[common.spells] every known spell', () => {
  test.each([1, 7, 20])('does the same at level %i in its short form and written out', (level) => {
    for (const name of listSpells()) {
      const does = SPELLS[name]!.does(level);
      const energy = does.includes('ENERGY') ? 'cold' : undefined;
      const roll = { ray: 'ranged touch +5', touch: 'touch +5' }[does.split(',')[0]!];
      const short = parseAction(`${name} (${[roll, energy, `CL ${level}, DC 17`].filter(Boolean).join(', ')})`);
      const long = parseAction(ok(spellAction({ name, casterLevel: level, dc: 17, touch: 5, energy })));
      const [one, other] = [short, long].map((it) =>
        JSON.stringify([name, it.consequences, it.roll, it.area, it.targets]),
      );
      expect(one).toBe(other);
    }
  });
});

describe('[common.spells] a save leaves a lesser result', () => {
  test.each([
    ['disintegrate (ranged touch +5, CL 11, DC 17)', [HITS], '22d6', '5d6'],
    ['slay living (touch +5, CL 9, DC 17)', [HITS], '12d6+9', '3d6+9'],
  ])('%s rolls one set of dice or the other', (spell, hit, whole, lesser) => {
    expect(cast(spell, [...hit, FAILS, 70])).toMatchObject({ asked: [D20, D20, whole], hp: 130 });
    expect(cast(spell, [...hit, SAVES, 20])).toMatchObject({ asked: [D20, D20, lesser], hp: 180 });
  });

  test.each([
    ['finger of death', '3d6+13'],
    ['destruction', '10d6'],
  ])('%s deals 130 at level 13 or %s, and nothing to the undead', (name, lesser) => {
    const spell = `${name} (CL 13, DC 17)`;
    expect(cast(spell, [FAILS, 130]).hp).toBe(70);
    expect(cast(spell, [SAVES, 25])).toMatchObject({ asked: [D20, lesser], hp: 175 });
    expect(cast(spell, [], { ash: UNDEAD }).hp).toBe(200);
  });

  test.each(['cause fear', 'scare', 'fear'])('one who saves against %s is shaken for a round', (name) => {
    expect(cast(`${name} (CL 7, DC 17)`, [SAVES]).conditions).toMatch(/^shaken \(1 round/);
  });

  test('one who saves against ray of exhaustion is fatigued', () => {
    expect(cast('ray of exhaustion (ranged touch +5, CL 7, DC 17)', [HITS, SAVES]).conditions).toMatch(/^fatigued/);
  });
});

describe('[common.spells] rays and metamagic', () => {
  test('all three scorching rays may go at one foe', () => {
    expect(cast('scorching ray (ranged touch +5, CL 11)', [HITS, 14, HITS, 10, HITS, 6]).hp).toBe(170);
  });

  test('an empowered 1d8 that rolls 6 deals 9', () => {
    expect(cast('empowered searing light (ranged touch +5, CL 2)', [HITS, 6]).hp).toBe(191);
  });
});

describe('[common.spells] life and death', () => {
  test('harm leaves 1 hit point of 40', () => {
    expect(cast('harm (touch +5, CL 11, DC 17)', [HITS, FAILS], { ash: { hp: 40 } }).hp).toBe(1);
  });

  test.each(['heal (CL 11)', 'heal (heal 110)'])('%s restores 110 and ends blindness', (spell) => {
    const before = [150, { event: 'effect', details: 'blinded' }];
    expect(cast(spell, [], { before })).toMatchObject({ hp: 160, conditions: '' });
  });

  test('only the undead save against a cure', () => {
    const spell = 'cure light wounds (CL 5, DC 17)';
    expect(cast(spell, [10, SAVES], { ash: UNDEAD }).hp).toBe(195);
    expect(cast(spell, [10], { before: [30] }).hp).toBe(180);
  });

  test('chill touch saps the living and turns the undead, whom it never heals', () => {
    const spell = 'chill touch (touch +5, CL 3, DC 17)';
    const hurt = { ash: UNDEAD, before: [30] };
    expect(cast(spell, [HITS, 4, FAILS])).toMatchObject({ hp: 196, losses: [{ score: 'Str', points: 1 }] });
    expect(cast(spell, [HITS, FAILS, 5], hurt)).toMatchObject({ hp: 170, conditions: 'turned (5 rounds)' });
    expect(cast('chill touch (touch +5, 1d6 negative)', [], hurt).hp).toBe(170);
  });

  test('under Wounds and Armor, lesser restoration heals a wound for each point', () => {
    const before = [{ event: 'wound', amount: 5 }];
    expect(cast('lesser restoration (CL 3)', [3], { rules: war, before }).wounds).toBe(18);
  });
});

describe('[common.spells] spells that depend on their target', () => {
  const withDice = (count: number) => ({ ash: { hitDice: `${count}d10` } });

  test('web grapples', () => {
    expect(cast('web (CL 3, DC 17)', [FAILS]).conditions).toMatch(/^web/);
    expect(cast('web (CL 3, DC 17)', [FAILS]).ac).toBe(8);
  });

  test('cloudkill kills 3 HD outright, 6 HD on a failed save, and only saps 7 HD', () => {
    const spell = 'cloudkill (CL 9, DC 17)';
    expect(cast(spell, [], withDice(3)).conditions).toBe('dead');
    expect(cast(spell, [FAILS], withDice(6)).conditions).toBe('dead');
    expect(cast(spell, [FAILS, 4], withDice(7))).toMatchObject({ asked: [D20, '1d4'], hp: 186 });
  });

  test('hold person allows a later save, and does nothing to a dragon', () => {
    const spell = 'hold person (CL 7, DC 17)';
    expect(cast(spell, [FAILS]).effects[0]).toMatchObject({ changes: expect.stringContaining('Will DC 17 ends') });
    expect(cast(spell, [], { ash: { type: 'dragon' } }).conditions).toBe('');
  });

  test('color spray has three tiers', () => {
    const spell = 'color spray (CL 1, DC 17)';
    expect(cast(spell, [FAILS, 5, 7, 8], withDice(2)).conditions).toMatch(/unconscious/);
    expect(cast(spell, [FAILS, 2, 3], withDice(4)).conditions).toMatch(/blinded \(2 rounds.*stunned \(3 rounds/);
    expect(cast(spell, [FAILS], withDice(5)).conditions).toBe('stunned (1 round)');
  });

  test.each([
    ['holy smite', 'good', 'evil', [], 'blinded'],
    ['unholy blight', 'evil', 'good', [2], 'sickened'],
    ['chaos hammer', 'chaotic', 'lawful', [2], 'slow'],
    ["order's wrath", 'lawful', 'chaotic', [], 'dazed'],
  ])('%s spares the %s and deals d6s to %s outsiders', (name, own, opposed, time, condition) => {
    const spell = `${name} (CL 8, DC 17)`;
    const plain = cast(spell, [20, FAILS, ...time]);
    expect([plain.asked[0], plain.hp, plain.conditions]).toEqual(['4d8', 180, expect.stringContaining(condition)]);
    const outsider = cast(spell, [30, SAVES], { ash: { type: 'outsider', traits: opposed } });
    expect(outsider).toMatchObject({ asked: ['8d6', D20], hp: 185, conditions: '' });
    expect(cast(spell, [], { ash: { traits: own } }).hp).toBe(200);
  });

  test.each([
    ['searing light (ranged touch +5, CL 8)', [HITS, 30], '8d6'],
    ['sunbeam (CL 13, DC 17)', [30, FAILS], '13d6'],
    ['sunburst (CL 15, DC 17)', [30, FAILS], '15d6'],
    ['wall of fire (CL 8)', [30], '(2d6+8)x2'],
  ])('%s deals more to the undead', (spell, rolls, dice) => {
    expect(cast(spell, rolls, { ash: UNDEAD })).toMatchObject({ asked: expect.arrayContaining([dice]), hp: 170 });
  });

  test('one save against holy word serves for all that it does', () => {
    const spell = 'holy word (CL 15, DC 17)';
    expect(cast(spell, [SAVES, 25, 3])).toMatchObject({ asked: [D20, '3d6+15', '1d4'], hp: 175 });
    expect(cast(spell, [], withDice(16)).conditions).toBe('');
  });
});

describe('[common.spells] spells with several parts', () => {
  test('prayer helps a friend and hinders a foe', () => {
    expect(cast('prayer (CL 5)', [], { ash: { side: 'Party' } }).will).toBe(1);
    expect(cast('prayer (CL 5)', []).will).toBe(-1);
  });

  test('chain lightning has a target more than its level, and names the lower DC', () => {
    const { targets, leftOut } = parseAction('chain lightning (CL 11, DC 17)');
    expect([targets, leftOut]).toEqual([12, [expect.stringContaining('DC 2 lower')]]);
  });

  test('each of four meteors has its own save', () => {
    expect(cast('meteor swarm (CL 17, DC 17)', [20, FAILS, 20, SAVES, 20, SAVES, 20, FAILS]).hp).toBe(140);
  });

  test('fire storm sets alight one who fails', () => {
    expect(cast('fire storm (CL 15, DC 17)', [50, FAILS]).conditions).toMatch(/^burning/);
    expect(cast('fire storm (CL 15, DC 17)', [50, SAVES])).toMatchObject({ hp: 175, conditions: '' });
  });

  test('a save against greater shout halves the damage and the deafness, and stops the stun', () => {
    const saved = cast('greater shout (CL 15, DC 17)', [40, SAVES, 12]);
    expect(saved).toMatchObject({ hp: 180, conditions: 'deafened (6 rounds)' });
  });

  test('greater heroism gives +4 and a temporary point a level, and stops fear', () => {
    const before = [{ event: 'effect', details: 'greater heroism (CL 13)' }];
    expect(cast('fear (CL 7, DC 17)', [], { before })).toMatchObject({ temp: 13, will: 4 });
  });

  test('mirror image makes at most eight', () => {
    expect(hp({}, [{ event: 'effect', details: 'mirror image: images 9' }]).effects[0]!.left).toBe('8 images left');
  });
});

describe('[common.spells] known effects', () => {
  const figure = SHEET_FUNCTIONS.find(({ id }) => id === 'WOUNDS_GET') as QuickFunction;

  /** Ash's hit points, of 40, after a club at +0 that would deal 4. His AC is 15, or 11 without his Dex. */
  function afterClub(effect: { target: string; details: string }, natural: number, traits = '') {
    const thug = { ...MAGE, name: 'Thug', attack: 'club +0 (1d6)', traits };
    const campaign = hp.campaign({ ac: 15, flatFooted: 11 }, [{ event: 'effect', ...effect }], {}, [thug]);
    const { entries } = swing(campaign, { attacker: 'Thug', rolls: [natural, 4], seed: 1 });
    return outcome({ ...campaign, log: [...(campaign.log as object[]), ...entries] }).hp;
  }

  test('an invisible attacker hits with a 9, since it has +2 and its target no Dex', () => {
    expect([9, 8].map((it) => afterClub({ target: 'Thug', details: 'invisibility' }, it))).toEqual([36, 40]);
  });

  test('protection from evil turns a 15 aside, unless the attacker is good', () => {
    const ward = { target: 'Ash', details: 'protection from evil' };
    expect(['evil', '', 'good'].map((it) => afterClub(ward, 15, it))).toEqual([40, 40, 36]);
  });

  test.each([
    ['deafened', -4],
    ['shaken', -2],
    ['good hope', 2],
  ])('%s changes initiative by %i', (details, by) => {
    const roster = [
      ['Name', 'HP', 'Level', 'Con', 'Init'],
      ['Ash', 40, 5, 10, 1],
    ];
    const log = [
      ['Target', 'Event', 'Details'],
      ['Ash', 'effect', details],
    ];
    expect(ok(figure.call([roster, log, 'Ash', 'Init', 'hp']))).toEqual([[1 + by]]);
  });
});

describe('[common.spells] a spell as a GM jots it down', () => {
  test('a cure with bare dice heals, and a fireball with them burns', () => {
    expect(cast('cure light wounds (1d8+5)', [9], { before: [30] }).hp).toBe(179);
    const tough = { ash: { resist: 'fire 10', dr: '5/-' } };
    expect(cast('fireball (10d6, DC 17)', [30, FAILS], tough).hp).toBe(180);
  });

  test('a bare DC is for the save that the spell allows, with what that leaves', () => {
    const { asked, hp } = cast('disintegrate (ranged touch +5, 22d6, DC 17)', [HITS, SAVES, 20]);
    expect([asked.at(-1), hp]).toEqual(['5d6', 180]);
  });

  test('a save that is written wins', () => {
    expect(cast('fireball (CL 7, Reflex DC 17 negates)', [24, SAVES]).hp).toBe(200);
    expect(cast('fireball (CL 7, Will DC 17)', [24, FAILS], { ash: { will: 15 } }).hp).toBe(188);
  });

  test('a bare bonus with a ray is against touch AC', () => {
    expect(cast('scorching ray (+5, CL 3)', [5, 14], { ash: { ac: 25 } }).hp).toBe(186);
  });

  test.each(['empower', 'maximize'])('%s, without its ending, makes 30 of a 5d6 that rolls 20', (feat) => {
    expect(cast(`${feat} fireball (CL 5, DC 17)`, [20, FAILS]).hp).toBe(170);
  });

  test.each(['fireball (CL 7, DC 17, 2)', 'false life (1d10+5)', 'lay on hands (3d6)', 'barkskin (+4)'])(
    '%s could be read in two ways, and says so',
    (actions) => expect(hp({ actions }, []).remarks).toMatchObject([{ code: 'ambiguous' }]),
  );
});

describe('[common.spells] a spell that was saved with its dice', () => {
  test('keeps them, and meets spell resistance only if the spell allows it', () => {
    const golem = { ash: { immune: 'magic' } };
    expect(cast('fireball (7d6 fire, Reflex DC 17 half)', [24, SAVES])).toMatchObject({ asked: ['7d6', D20], hp: 188 });
    expect(cast('fireball (7d6 fire, Reflex DC 17 half)', [], golem).hp).toBe(200);
    expect(cast('acid arrow (ranged touch +5, 2d4 acid)', [HITS, 5], golem).hp).toBe(195);
  });
});
