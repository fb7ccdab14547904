import { describe, expect, test } from 'vitest';
import { ok, refusal } from '../../test/play.ts';
import { convert, track, type RosterEntry } from '../index.ts';

const numbers = (hp: number) => `XP 135
NE Small humanoid
Init +2
AC 16, touch 13, flat-footed 14
hp ${hp} (1d10+1)
Fort +3, Ref +2, Will -1
Melee hatchet +3 (1d4+1/x3)
Str 12, Dex 15, Con 12
`;
const block = (name: string, hp = 6) => `${name} CR 1/3\n${numbers(hp)}`;

/** Each creature as `encounter: count name`. */
function cast(text: string, library?: RosterEntry[]): string[] {
  return ok(convert(text, { library })).creatures.map(
    ({ entry: { encounter = '', count = 1, name }, problems }) =>
      `${encounter}: ${count} ${name}${problems[0] ? '?' : ''}`,
  );
}

describe("a chapter's headings", () => {
  test.each([
    ['Encounter 1', 'Encounter 1'],
    ['ENCOUNTER 2b (EL 4)', 'ENCOUNTER 2b'],
    ['Encounter A: Gate', 'Gate'],
    ['Encounter Three – The Ford (CR 3)', 'The Ford'],
    ['## **Encounter: The toll bridge**', 'The toll bridge'],
    ['encounter 4: cellar', 'cellar'],
    ['Encounter 2 (CR 3): Yard', 'Yard'],
    ['Room 12 Guard Post', 'Guard Post'],
    ['B4. The Crypt (CR 6)', 'B4. The Crypt'],
    ['B4. THE CRYPT', 'B4. THE CRYPT'],
    ["C12a: Warden's office (CR 1/2)", "C12a. Warden's office"],
    ['A3. Under the bridge', 'A3. Under the bridge'],
    ['2. The old mill', '2. The old mill'],
    ['7. Hall of Masks', '7. Hall of Masks'],
    ['A. Gate (CR 2 or 4)', 'A. Gate'],
  ])('%s starts the encounter %s', (heading, name) => {
    const text = `${block('Rat')}${heading}\nThe door is ajar.\n${block('Runt')}${block('Eel')}`;
    expect(cast(text)).toEqual([': 1 Rat', `${name}: 1 Runt`, `${name}: 1 Eel`]);
  });

  test.each([
    'encounter a patrol on the road',
    'encounter 2 goblins',
    'Encounter Level: 5',
    'Area B4. They hide there, and wait.',
    '1. Charm Ray\n2. Sleep Ray',
    'A. The door is locked.',
    'B4. They hide there until they hear the',
  ])('%j is no heading', (line) => {
    expect(cast(`${block('Rat')}${line}\n${block('Eel')}`)).toEqual([': 1 Rat', ': 1 Eel']);
  });

  test('one rat beside a block of two makes three', () => {
    const counts = ok(convert(`A1. Cellar\n${block('Rat')}${block('Rat (2)')}`)).creatures.map((it) => it.entry.count);
    expect(counts).toEqual([undefined, 2]);
  });

  test('one that is used twice gives two encounters', () => {
    const text = `Encounter: Ambush\n${block('Rat')}Encounter: ambush\n${block('Rat')}`;
    expect(cast(text)).toEqual(['Ambush: 1 Rat', 'ambush (2): 1 Rat (2)']);
  });

  test('one straight above the numbers names the creature too', () => {
    const [{ entry } = {}] = ok(convert(`B2. Runts (3) (CR 1)\n${numbers(6)}`)).creatures;
    expect(entry).toMatchObject({ name: 'Runts', count: 3 });
  });

  test('the title and a room with no creature are said to be passed over, in a sheet too', () => {
    const text = `The Sunken Mill\nPart One\nA1. Pit (CR 1)\nA trap.\nA2. Loft (CR 1)\n${block('Rat')}`;
    const { encounters, passedOver, table } = ok(convert(text.split('\n').map((line) => [line])));
    expect(encounters).toEqual(['A2. Loft']);
    expect(passedOver).toEqual([
      '"The Sunken Mill" and 1 more line stand before the first encounter.',
      '"A1. Pit (CR 1)" has no creature.',
    ]);
    const cell = (header: string) => table[1]![table[0]!.indexOf(header)];
    expect([cell('Encounter'), cell('Notes')]).toEqual(['A2. Loft', expect.stringContaining('A1. Pit')]);
  });

  test.each(['', 'Name,HD,Con\n'])("a table's rows may stand under them, with %j after the second", (header) => {
    const text = `Encounter: Attic\nName,HD,Con\nBat,1d8,10\nEncounter: Cellar\n${header}Rat,1d8,10`;
    expect(cast(text)).toEqual(['Attic: 1 Bat', 'Cellar: 1 Rat']);
  });

  test('its encounters can be called in by name', () => {
    const text = `B4. Rats, Bats and Eels (CR 2)\n${block('Rat')}Encounter: Eels\n${block('Eels (2)')}${block('Bat')}`;
    const { table, encounters } = ok(convert(text));
    const { creatures } = ok(track({ roster: table, log: encounters.map((target) => ({ target, event: 'join' })) }));
    expect(creatures.map((it) => [it.present, it.problems])).toEqual(Array.from({ length: 4 }, () => [true, []]));
  });
});

describe('how many there are', () => {
  test.each(['Runts (4)', '4 Runts', 'Runts x4', 'Runts ×4', 'Runts (x4)', '4x Runts'])('%s is four', (name) => {
    expect(cast(block(name))).toEqual([': 4 Runts']);
    expect(cast(`Encounter 1\n${name}\n${numbers(6)}`)).toEqual(['Encounter 1: 4 Runts']);
  });

  test('a count may stand apart from its block', () => {
    expect(cast(`Encounter 1\n4 Wolves\nThey are hungry.\n${block('Wolf')}`)).toEqual(['Encounter 1: 4 Wolf']);
  });

  test('a group that is met again is named for its place, and not with a second number', () => {
    const text = `B1. Gate\n${block('Runts (4)')}B2. Yard\n3 runts\nThey talk of\n2 runts`;
    expect(cast(text)).toEqual(['B1. Gate: 4 Runts', 'B2. Yard: 3 runts (B2)']);
  });

  test('a line of gear with a count leaves its block whole', () => {
    const text = `Encounter 1\n${block('Runt').replace('Str 12', 'Potions (2)\nStr 12')}`;
    expect(ok(convert(text)).creatures).toMatchObject([{ entry: { name: 'Runt', con: 12 } }]);
  });
});

describe('a short form', () => {
  const FIRST = `Encounter 1\n${block('Runt')}Encounter 2\n`;

  test.each([
    'Runts (3)\nhp 7 each (see page 12)',
    'RUNTS (3) CR 1/3\nXP 135 each\nhp 7 each (Bestiary 156)\nTACTICS\nMorale They flee.',
    'Runts (3): hp 7 each; see page 12.',
    '3 Runts (hp 7 each)',
    'Runt x3\nhp 7',
    'Runts (3): 7 hp each; Monster Manual 133.',
  ])('%j has the numbers of the earlier block, and its own hit points', (short) => {
    const [first, second, third] = ok(convert(`${FIRST}${short}\n${block('Eel')}`)).creatures;
    expect(first!.entry).toMatchObject({ hp: 6, encounter: 'Encounter 1' });
    expect(second).toMatchObject({ short: true, entry: { count: 3, hp: 7, ac: 16, encounter: 'Encounter 2' } });
    expect(third!.entry).toMatchObject({ name: 'Eel', hp: 6, encounter: 'Encounter 2' });
  });

  test('a count alone is enough, and one of nothing known is named', () => {
    expect(cast(`${FIRST}2 Runts\n3 Harpies`)).toEqual(['Encounter 1: 1 Runt', 'Encounter 2: 2 Runts']);
    expect(ok(convert(`${FIRST}2 Runts\n3 Harpies`)).passedOver).toEqual([expect.stringContaining('"3 Harpies"')]);
  });

  test.each([
    ['Wolves', 'Wolf'],
    ['Harpies', 'Harpy'],
    ['Zombies', 'Zombie'],
    ['Dire Rats', 'Rat, Dire'],
    ['Spearmen', 'Spearman'],
    ['Succubi', 'Succubus'],
  ])("%s are the library's %s", (several, name) => {
    const library = [{ name, hp: 13, level: 2, con: 15, ac: 14, side: 'Party' }];
    const [{ entry } = {}] = ok(convert(`Encounter 1\n${several} (2)\nhp 11 each`, { library })).creatures;
    expect(entry).toEqual({ name: several, count: 2, hp: 11, level: 2, con: 15, ac: 14, encounter: 'Encounter 1' });
  });

  test('monks are not monkeys, and a problem stays with its own creature', () => {
    const library = [{ name: 'Monkey', hp: 4, level: 1, con: 10 }];
    expect(cast(`${FIRST}Monks (2)\nhp 9 each`, library)).toEqual(['Encounter 1: 1 Runt', 'Encounter 2: 2 Monks?']);
  });

  test('a block in an appendix lends its numbers, and is not met itself', () => {
    const text = `Encounter 1\nRunts (2)\nhp 6 each (see page 60)\nAppendix\n${block('Runt')}${block('Eel')}`;
    expect(cast(text)).toEqual(['Encounter 1: 2 Runts', ': 1 Eel']);
  });

  test('what sets it apart is named', () => {
    const short = 'Runt CR 1\nAdvanced runt (Bestiary 294)\nhp 8\nMelee pike +5 (1d8)';
    expect(ok(convert(FIRST + short)).creatures[1]!.notes.join()).toMatch(/Advanced runt.*Melee pike/);
  });

  test('a character with bare hit points is no short form', () => {
    const [hero] = ok(convert('Encounter 1\nMaren\nhp 44\nAC 21\nLevel 5\nStr 18, Dex 14, Con 14')).creatures;
    expect(hero).toMatchObject({ entry: { name: 'Maren', hp: 44, ac: 21 } });
    expect(hero).not.toHaveProperty('short');
  });

  test('a library that is no list of entries is refused', () => {
    expect(refusal(convert(FIRST, { library: [null as never] })).field).toBe('library');
  });
});
