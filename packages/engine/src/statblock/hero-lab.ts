import { arrangeCarried } from './carried.ts';
import { childrenOf, type Element } from './xml-tree.ts';

const names = (elements: readonly Element[], key = 'name') =>
  elements.map(({ attributes }) => attributes[key] || attributes.name).join(', ');

const isSpellResistance = ({ attributes }: Element) => /^spell resistance/i.test(attributes.name ?? '');

function weaponText({ attributes: { name = '', attack, damage, crit } }: Element): string {
  const critical = crit && `/${crit}`.replace(/^\/20\b/, '').replace(/\/[x×]2$/, '');
  const bracket = damage?.replace(/^[\dd+-]+/, `$&${critical ?? ''}`);
  return `${name.replace(/,/g, '')} ${attack}${bracket ? ` (${bracket})` : ''}`;
}

function attacksOf(weapons: readonly Element[]) {
  const held = ['bothhands', 'mainhand', 'offhand'].flatMap((hand) =>
    weapons.filter((it) => it.attributes.equipped === hand),
  );
  return arrangeCarried(weapons.map(weaponText), held.map(weaponText));
}

/** Spells as a stat block lists them. */
function spellsOf(character: Element): string {
  const slots = (caster = '', level = '') =>
    childrenOf(
      childrenOf(character, 'spellclasses', '*').find((it) => it.attributes.name?.startsWith(caster)),
      '*',
    ).find((it) => it.attributes.level === level)?.attributes.maxcasts;
  const lists = new Map<string, Map<string, string[]>>();
  for (const [tag, kind] of [
    ['spellsknown', 'Known'],
    ['spellsmemorized', 'Prepared'],
  ] as const) {
    for (const { attributes } of childrenOf(character, tag, 'spell').sort(
      (a, b) => Number(b.attributes.level) - Number(a.attributes.level),
    )) {
      const { name = '', level, class: caster, casterlevel, dc, unlimited, castsleft } = attributes;
      const heading = `Spells ${kind} (CL ${casterlevel})`;
      const daily = kind === 'Known' ? slots(caster, level) : undefined;
      const rank = `${level} (${unlimited || (level === '0' && !daily) ? 'at will' : daily ? `${daily}/day` : kind.toLowerCase()})-`;
      const list = lists.get(heading) ?? new Map<string, string[]>();
      const entry = `${name.replace(/^(.*), (.*)$/, '$2 $1')} (${Math.max(Number(castsleft) || 1, 1)}, DC ${dc})`;
      lists.set(heading, list.set(rank, [...(list.get(rank) ?? []), entry.replace('(1, ', '(')]));
    }
  }
  return [...lists]
    .flatMap(([heading, list]) => [heading, ...[...list].map(([rank, entries]) => rank + entries.join(', '))])
    .join('\n');
}

/** A `<character>` of Hero Lab's export, as a row of a monster table. */
export function readCharacter(character: Element): Record<string, string | undefined> {
  const at = (...path: string[]) => childrenOf(character, ...path);
  const of = (tag: string) => at(tag)[0]?.attributes ?? {};
  const named = (group: string, start: string) => at(group, '*').find((it) => it.attributes.name?.startsWith(start));
  const score = (start: string) => {
    const { text, modified } = childrenOf(named('attributes', start), 'attrvalue')[0]?.attributes ?? {};
    return text && !/\d/.test(text) ? '-' : (modified ?? text);
  };
  const specials = (tag: string, key?: string) => names(at(tag, 'special'), key);
  const [melee, ranged] = [attacksOf(at('melee', 'weapon')), attacksOf(at('ranged', 'weapon'))];
  const armor = of('armorclass');
  const attacks = at('attack', 'special');
  const resistances = at('resistances', 'special');
  return {
    Name: character.attributes.name,
    CR: of('challengerating').text?.replace('CR ', ''),
    Race: of('race').name,
    Class: at('classes', 'class')
      .map(({ attributes: { name, level } }) => `${name?.replace(/ \(.*/, '').toLowerCase()} ${level}`)
      .join('/'),
    Size: of('size').name,
    Type: names(at('types', 'type').filter((it) => it.attributes.active !== 'no')).toLowerCase(),
    Subtypes: names(at('subtypes', 'subtype')).toLowerCase(),
    Init: of('initiative').total,
    Senses: specials('senses'),
    Aura: specials('auras'),
    AC: armor.ac,
    Touch: armor.touch,
    'Flat-footed': armor.flatfooted,
    'AC Mods': Object.entries({
      armor: armor.fromarmor,
      shield: armor.fromshield,
      natural: armor.fromnatural,
      deflection: armor.fromdeflect,
    })
      .flatMap(([kind, bonus]) => (Number(bonus) ? `${bonus} ${kind}` : []))
      .join(', '),
    HP: of('health').hitpoints,
    HD: of('health').hitdice,
    ...Object.fromEntries(['Fort', 'Ref', 'Will'].map((save) => [save, named('saves', save)?.attributes.save])),
    'HP Mods': specials('health').replace(/ \((?:Ex|Su)\)/g, ''),
    'Defensive Abilities': specials('defensive'),
    DR: specials('damagereduction', 'shortname'),
    Immune: specials('immunities', 'shortname'),
    Resist: names(
      resistances.filter((it) => !isSpellResistance(it)),
      'shortname',
    ),
    SR: /\d+/.exec(names(resistances.filter(isSpellResistance)))?.[0],
    Weaknesses: specials('weaknesses', 'shortname'),
    Speed: at('movement', 'speed')[0]?.attributes.text,
    Melee: melee.line,
    Ranged: ranged.line,
    'Special Attacks': [...attacks, ...at('spelllike', 'special')]
      .map(({ attributes }) => attributes.name?.replace(/, (?![^(]*\))/g, ' '))
      .concat(melee.others)
      .join(', '),
    Spells: spellsOf(character),
    ...Object.fromEntries(['Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha'].map((name) => [name, score(name)])),
    'Base Attack': of('attack').baseattack,
    CMB: of('maneuvers').cmb,
    CMD: of('maneuvers').cmd,
    Feats: names(at('feats', 'feat').filter((it) => !it.attributes.profgroup)),
    SQ: specials('otherspecials')
      .replace(/ \((?:Ex|Su|Sp)\)/g, '')
      .slice(0, 2_000),
    Gear: names(at('defenses', 'armor').filter((it) => it.attributes.equipped && !it.attributes.natural)),
    'Other Gear': at('magicitems', 'item')
      .filter((it) => /^(?:potion|wand|scroll) of/i.test(it.attributes.name ?? ''))
      .map(({ attributes: { name, quantity } }) => (Number(quantity) > 1 ? `${name} (${quantity})` : name))
      .join(', ')
      .slice(0, 2_000),
    'Special Abilities': attacks
      .map((it) => `${it.attributes.name} ${childrenOf(it, 'description')[0]?.text ?? ''}`)
      .join('\n'),
  };
}
