import { expect, test } from 'vitest';
import { readMonsters } from './index.ts';

const entries = (source: string) => [...readMonsters(source)].map(({ entry }) => entry);

const HERO_LAB = `<?xml version="1.0" encoding="ISO-8859-1"?>
<document><public><character name="Brann &amp; Co" role="pc">
<race name="Dwarf"/><size name="Medium"/><challengerating text="CR 4"/>
<classes><class name="Cleric (Warpriest)" level="5"/></classes><types><type name="Humanoid" active="yes"/></types>
<health hitdice="5d8+10" hitpoints="38" currenthp="12"/>
<attributes>
  <attribute name="Strength"><attrvalue text="14" modified="14"/></attribute>
  <attribute name="Constitution"><attrvalue text="12/14" base="12" modified="14"/></attribute>
</attributes>
<saves><save name="Fortitude Save" save="+6"/><save name="Reflex Save" save="+0"/><save name="Will Save" save="+7"/></saves>
<defensive><special name="Evasion (Ex)"/></defensive>
<damagereduction><special name="Damage Reduction (2/-)"/></damagereduction>
<resistances><special name="Energy Resistance, Fire (10)"/></resistances>
<armorclass ac="16" touch="10" flatfooted="16" fromarmor="+6"/><initiative total="+1"/>
<attack baseattack="+3"><special name="Channel Positive Energy 3d6 (4/day) (DC 13) (Su)"/></attack>
<melee>
  <weapon name="Dagger" attack="+5" damage="1d4+2" crit="19-20/×2"/>
  <weapon name="+1 Flaming Waraxe, Dwarven" attack="+6" damage="1d10+3" crit="20/x3" equipped="mainhand"/>
</melee>
<defenses><armor name="Breastplate" equipped="yes"/><armor name="Full Plate"/></defenses>
<spellsmemorized>
  <spell name="Hold Person" level="2" dc="15" casterlevel="5" castsleft="0"/>
  <spell name="Restoration, Lesser" level="2" dc="15" casterlevel="5" castsleft="1"/>
</spellsmemorized>
<minions><character name="Mule"><health hitdice="2d8" hitpoints="9"/></character></minions>
</character></public></document>`;

test("Hero Lab's XML, with a companion", () => {
  const [brann, mule] = entries(HERO_LAB);
  // prettier-ignore
  expect(brann).toEqual({
    name: 'Brann & Co', size: 'Medium', type: 'humanoid', race: 'Dwarf', class: 'cleric 5', cr: 4,
    hitDice: '5d8+10', hp: 38, str: 14, con: 14, baseAttack: 3, init: 1, fort: 6, ref: 'zero', will: 7,
    ac: 16, touch: 10, flatFooted: 16, armorBonus: 6, armorHp: 30, armorHardness: 10,
    dr: '2/-', resist: 'Fire 10', traits: 'evasion',
    attack: '+1 Flaming Waraxe Dwarven +6 (1d10+3/x3 plus 1d6 fire) or Dagger +5 (1d4+2/19-20)',
    actions:
      'channel positive energy (heal 3d6, area, Will DC 13 half, 4/day); hold person (paralyzed 5 rounds, Will DC 15 ends, CL 5, 1/day); lesser restoration (restore 1d4, ends fatigued, CL 5, 1/day)',
  });
  expect(mule).toMatchObject({ name: 'Mule', hp: 9 });
});

test("Hero Lab keeps rage, fast healing and spell resistance in lists of its own, and a bomb's touch in none", () => {
  const xml = `<document><character name="Gorm"><attack baseattack="+2"/><maneuvers cmb="+5" cmd="16"/>
    <health hitdice="2d12" hitpoints="18"><special name="Fast Healing 2 (Ex)"/></health>
    <resistances><special name="Spell Resistance (13)"/></resistances>
    <ranged><weapon name="Bomb" attack="+3" damage="1d6+2 fire" crit="20/x2"/></ranged>
    <magicitems><item name="Potion of Cure Light Wounds" quantity="2"/></magicitems>
    <otherspecials><special name="Rage (8 rounds/day) (Ex)"/></otherspecials></character></document>`;
  expect(entries(xml)[0]).toMatchObject({
    fastHealing: 2,
    sr: 13,
    cmb: 5,
    cmd: 16,
    attack: 'Bomb +3 touch (1d6+2 fire)',
    uses: 'rage rounds (8/day); potion of cure light wounds (2)',
  });
});

test("a web page's entity in XML is read", () => {
  const xml = '<ArrayOfMonster><Monster><Name>Imp</Name><HD>(2d8&plus;2)</HD></Monster></ArrayOfMonster>';
  expect(entries(xml)[0]?.hitDice).toBe('2d8+2');
});

test('an old portfolio holds stat blocks', () => {
  const text = 'ODO\tCR 1\nN Medium Undead\nInit &#150;1\nhp 9 (2d8)\nStr 10, Dex 8, Con &#151;, Int 10';
  const xml = `<document><portfolio><hero heroname="Odo"><statblock>${text}</statblock></hero></portfolio></document>`;
  expect(entries(xml)).toMatchObject([{ name: 'Odo', init: -1, con: '-' }]);
});

test("Combat Manager's XML, misspelt tag and all", () => {
  const [boar] = readMonsters(`\ufeff<?xml version="1.0"?><ArrayOfMonster><Monster><Name>Fen Boar</Name><CR>1/2</CR>
    <HP>30</HP><HD>(4d10+8)</HD><Ref>0</Ref><AbilitiyScores>Str 16, Dex 12, Con 14</AbilitiyScores><Speed>40 ft.</Speed>
    <SpellLikeAbilities>(CL 3rd) 1/day-magic missile, fog cloud</SpellLikeAbilities></Monster></ArrayOfMonster>`);
  expect(boar?.entry).toMatchObject({
    cr: '1/2',
    con: 14,
    ref: 'zero',
    actions: 'magic missile (2d4+2 force, CL 3, 1/day)',
    leftOut: 'fog cloud',
  });
  expect(boar?.text).toContain('\nSpeed: 40 ft.\n');
});

test.each([
  ['cut short', HERO_LAB.slice(0, 900), 'broken XML'],
  ['with an entity of its own', '<!DOCTYPE d [<!ENTITY a "aa">]><document><character name="&a;"/></document>', '&a;'],
  ['nested without end', `<document>${'<a>'.repeat(50_000)}`, 'broken XML'],
  ['about something else', '<?xml version="1.0"?><recipes/>', 'holds no creature'],
])('XML %s is refused', (_, text, cause) => {
  expect(() => entries(text)).toThrow(cause);
});

const MYTH_WEAVERS = `[URL=https://example.com/sheet.html#id=1][B][SIZE=+1]Orla Finch[/SIZE][/B][/URL]
Female LG Half-Orc Fighter, [B]Level[/B] 5, [B]Init[/B] -1, [B]HP[/B] 31/44, [B]DR[/B] 1/-, [B]Speed[/B] 30
[B]AC[/B] 16, [B]Touch[/B] 10, [B]Flat-footed[/B] 16, [B]CMD[/B] 20, [B]Fort[/B] 6, [B]Ref[/B] 0, [B]Will[/B] 1, [B]Base Attack Bonus[/B] 5
[B]  Greatsword [/B] +9 (2d6+6, 19-20/x2)
[B]  Longbow (20) [/B] 4 (1d8, x3)
[B]  Breastplate[/B] (+6 Armor)
[B]Abilities[/B] Str 18, Dex 10, Con 14, Int 10, Wis 10, Cha 8
[B]Condition[/B] None`;

test.each([MYTH_WEAVERS, MYTH_WEAVERS.replace(/\[.*?\]/g, '')])('Myth-Weavers blocks among others', (text) => {
  const [orla, rat, second] = entries(`${text}\n\nRat CR 1\nN Tiny animal\nhp 4 (1d8)\n\n${text}`);
  expect(orla).toMatchObject({
    name: 'Orla Finch',
    race: 'Half-Orc',
    class: 'fighter',
    level: 5,
    hp: 44,
    con: 14,
    init: -1,
  });
  expect(orla).toMatchObject({ ac: 16, fort: 6, ref: 'zero', dr: '1/-', armorHp: 30 });
  expect(orla?.attack).toBe('Greatsword +9 (2d6+6, 19-20/x2) or Longbow +4 (1d8, x3)');
  expect([rat?.name, second?.name]).toEqual(['Rat', 'Orla Finch (2)']);
});

test.each([
  ['Name,Feats,HP,Con\nRat,Run,4,10\nCat,Run, Dodge,5,11', 'Row 3 of the source'],
  ['Name,HP,Con\n"Lucky" Jack,4,10', 'Line 2 of the source'],
  ['Name,HP,Con\nRat,4,10\n"Cat,5,11\nDog,6,12', 'quotation mark out of place'],
])('CSV whose cells would shift is refused: %j', (text, cause) => {
  expect(() => entries(text)).toThrow(cause);
});

test("CSV with spaces after its commas, and another program's guard", () => {
  expect(entries(`Name, HP, Con, Melee\n"Rat, Dire", 4, 10, "'+1 bite +2 (1d4), claw +2 (1)"`)).toEqual([
    { name: 'Rat, Dire', hp: 4, con: 10, attack: '+1 bite +2 (1d4), claw +2 (1)' },
  ]);
});

test('CSV with a creature to a column', () => {
  expect(entries('Name,Raider,Ogre\nHD,2d10,6d8\nCon,12,16')).toMatchObject([
    { con: 12 },
    { name: 'Ogre', hitDice: '6d8' },
  ]);
});
