import { describe, expect, test } from 'vitest';
import { block, entry, older, read } from '../../test/stat-blocks.ts';
import { useAction } from '../api/action.ts';
import { listSpells, spellAction } from '../api/spells.ts';
import { orThrow } from '../input/refusal.ts';

describe('spells', () => {
  const LISTS = `Melee dagger +6 (1d4)
Special Attacks hand of the apprentice (7/day)
Spell-Like Abilities (CL 3rd; concentration +5)
Constant—mage armor
At will—ray of frost, greater teleport (self plus 50 lbs. only)
2/day—cure light wounds
Wizard Spells Prepared (CL 11th; concentration +17)
6th—maximized fireball (DC 19), circle of death (DC 22)
5th—quickened magic missile, empowered fireball (DC 19)
2nd—false life (already cast), scorching ray (2), hold personD (DC 18)
1st—magic missile, magic missile, burning hands
0 (at will)—light
Opposition Schools illusion, transmutation`;

  test.each([
    ['as printed', (text: string) => text],
    ['without line breaks', (text: string) => text.replaceAll('\n', ' ')],
    ['wrapped', (text: string) => text.replace(/(.{28,}?) /g, '$1\n')],
  ])('%s', (_, layout) => {
    const made = entry(layout(block({ offence: LISTS })));
    expect(made?.actions?.split('; ')).toEqual([
      'ray of frost (ranged touch +7, 1d3 cold, CL 3)',
      'cure light wounds (heal 1d8+3, CL 3, 2/day)',
      'maximized fireball (10d6 fire, Reflex DC 19 half, CL 11, maximized, 1/day)',
      'quickened magic missile (5d4+5 force, CL 11, swift, 1/day)',
      'empowered fireball (10d6 fire, Reflex DC 19 half, CL 11, empowered, 1/day)',
      'scorching ray (ranged touch +7, 4d6 fire, 3 rays, CL 11, 2/day)',
      'hold person (paralyzed 11 rounds, Will DC 18 ends, CL 11, 1/day)',
      'magic missile (5d4+5 force, CL 11, 2/day)',
    ]);
    expect(made?.leftOut).toBe('circle of death, burning hands, hand of the apprentice (7/day), mage armor');
  });

  test.each([
    ['fireball (cold, DC 18)', /^fireball \(10d6 cold, Reflex DC 18 half/],
    ['scorching ray (2 rays only)', /^(?!.*3 rays).*2 rays/],
    ['slow (DC 18, single target only)', /^(?!.*area).*1 target/],
    ['extended mage armor', /24 hours/],
  ])('%s is as printed', (spell, actions) => {
    expect(entry(block({ offence: `Spell-Like Abilities (CL 12th)\nAt will—${spell}` }))?.actions).toMatch(actions);
  });

  test('a remark that is not understood leaves its spell out', () => {
    const made = entry(block({ offence: 'Spell-Like Abilities (CL 9th)\nAt will—fireball (DC 15, at night)' }));
    expect([made?.actions, made?.leftOut]).toEqual([undefined, 'fireball']);
  });

  test('potions and wands are counted, at the lowest level unless another is printed', () => {
    const after =
      'Combat Gear potions of cure moderate wounds (2), scroll of maze, wand of fireball (CL 7th, 9 charges)';
    expect(entry(block({ after }))).toMatchObject({
      actions: expect.stringMatching(
        /^potion of cure moderate wounds \(self, heal 2d8\+3,.*; wand of fireball \(7d6 fire, Reflex DC 14 half/,
      ),
      uses: 'potion of cure moderate wounds (2); wand of fireball (9)',
      leftOut: 'scroll of maze',
    });
  });

  test('spells too many for the cell keep only their numbers', () => {
    const names = listSpells()
      .filter((name) => !name.endsWith('energy'))
      .slice(0, 45);
    const offence = `Wizard Spells Prepared (CL 15th)\n5th—${names.map((name) => `${name} (DC 20)`).join(', ')}`;
    const made = entry(block({ offence }));
    expect(made?.actions?.split('; ')).toHaveLength(45);
    expect(made?.leftOut).toBeUndefined();
  });

  test('a caster whose spells are not printed says so', () => {
    const [made] = read('Name,Class,HP,Con\nOdo,wizard 3,12,10');
    expect(made?.entry.leftOut).toBe('spells (none are printed)');
  });

  test("a domain's ray has its dice in the list", () => {
    const made = entry(block({ offence: 'Domain Spell-Like Abilities (CL 6th)\n6/day—acid dart (1d6+3 acid)' }));
    expect(made?.actions).toBe('acid dart (ranged touch +7, 1d6+3 acid, CL 6, 6/day)');
  });

  test('sleep passes over one with too many Hit Dice', () => {
    const roster = [
      {
        name: 'Odo',
        hitDice: '1d6',
        con: 10,
        actions: orThrow(spellAction({ name: 'sleep', casterLevel: 1, dc: 14 })),
      },
      { name: 'Pup', hitDice: '4d8', con: 10, will: 1 },
      { name: 'Wolf', hitDice: '5d8', con: 10, will: 1 },
    ];
    const cast = (targets: string) =>
      orThrow(useAction({ roster }, { user: 'Odo', action: 'sleep', targets, rolls: [2] }));
    expect(JSON.stringify(cast('Pup'))).toContain('it is asleep (10 rounds).');
    expect(JSON.stringify(orThrow(useAction({ roster }, { user: 'Odo', action: 'sleep', targets: 'Wolf' })))).toContain(
      'too few Hit Dice left for Wolf',
    );
  });

  test('a bare list is named', () => {
    const made = entry(block({ offence: 'Spell-Like Abilities Battle Rage (4/day), Detect Good (At will)' }));
    expect(made?.leftOut).toBe('battle rage');
  });

  test('those known share the slots of their level', () => {
    const [made] = read(
      block({ offence: 'Sorcerer Spells Known (CL 6th)\n3rd (4/day)—lightning bolt (DC 16)\nBloodline draconic' }),
    );
    expect(made?.entry.actions).toBe('lightning bolt (6d6 electricity, Reflex DC 16 half, CL 6, uses 3rd level)');
    expect(made?.entry.uses).toBe('3rd level (4/day)');
    expect(made?.entry.leftOut).toBeUndefined();
  });

  test("a 3.5 creature's paragraphs", () => {
    const after = `Combat
Breath Weapon (Su): 20-foot cone, once every 2d4 rounds, damage 4d6 cold, Reflex DC 16 half.
Spell-Like Abilities: At will—darkness; 3/day—fireball (DC 14), slay living (DC 17). Caster level 8th. The save DCs are Charisma-based.`;
    expect(entry(older({ specials: 'Spell-like abilities, breath weapon, roar', after }))).toMatchObject({
      actions:
        'breath weapon (4d6 cold, Reflex DC 16 half, every 2d4 rounds); fireball (8d6 fire, Reflex DC 14 half, CL 8, 3/day)',
      leftOut: 'slay living, roar, darkness',
    });
  });

  test('a GM adds one by its name and caster level', () => {
    expect(orThrow(spellAction({ name: 'Fireball', casterLevel: 7, dc: 17, uses: 2 }))).toBe(
      'fireball (7d6 fire, Reflex DC 17 half, CL 7, 2/day)',
    );
    expect(spellAction({ name: 'fireball', casterLevel: 7 })).toMatchObject({ error: { field: 'dc' } });
    expect(spellAction({ name: 'firebal', casterLevel: 7 })).toMatchObject({
      error: { problem: { suggestion: 'fireball' } },
    });
  });

  test.each([1, 7, 20, 60])('every one can be read at caster level %d', (casterLevel) => {
    const refused = listSpells().map((name) => spellAction({ name, casterLevel, dc: 15, touch: 0, energy: 'fire' }));
    expect(refused.flatMap((result) => (result.ok ? [] : result.error.message))).toEqual([]);
  });
});
