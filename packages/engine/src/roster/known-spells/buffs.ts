import { ALIGNMENTS, opposite, type Alignment } from '../../creature/creature-type.ts';
import { each, KNOWN_BUFFS, type Buff, type BuffName } from '../../creature/known-buffs.ts';
import { hours, minutes, rounds, spell, takenFor, targets, timeOf, type Spells } from './spell.ts';

const MIND = 'SR, mind-affecting';
const MENTAL_CONTROL = 'its ward against mental control';

/** A known buff for its own time. Changes that depend on the level are written out. */
function cast(name: BuffName, level: number): string {
  const { changes, lasts }: Buff = KNOWN_BUFFS[name];
  return `${typeof changes === 'string' ? name : `${name}: ${changes(level)},`} ${timeOf(lasts!(level))}`;
}

const onOne = (name: BuffName) => (l: number) => cast(name, l);
const onSelf = (name: BuffName) => (l: number) => `self, ${cast(name, l)}`;
const onAll = (name: BuffName) => (l: number) => `${cast(name, l)}, area`;
const onOneALevel = (name: BuffName) => (l: number) => `${cast(name, l)}, ${targets(l)}`;

/** Each of these has a mass form. */
const ALSO_MASS = [
  ...(
    ["bear's endurance", "bull's strength", "cat's grace", "eagle's splendor", "fox's cunning", "owl's wisdom"] as const
  ).map((name) => [name, 'SR'] as const),
  ...(['enlarge person', 'reduce person'] as const).map((name) => [name, 'SR, humanoids only'] as const),
].flatMap(([name, marks]) => [
  [name, spell(onOne(name), marks)] as const,
  [`mass ${name}`, spell(onOneALevel(name), marks)] as const,
]);

const NOUNS = { good: 'good', evil: 'evil', lawful: 'law', chaotic: 'chaos' } as const;
const AURAS = { good: 'holy aura', evil: 'unholy aura', lawful: 'shield of law', chaotic: 'cloak of chaos' };

function wardsAgainst(foe: Alignment) {
  const ward = `protection from ${NOUNS[foe]}` as const;
  const notRun = [takenFor(foe), MENTAL_CONTROL, 'its ward against the summoned'];
  const aura = AURAS[opposite(foe)];
  return Object.entries({
    [ward]: spell(onOne(ward), '', ...notRun),
    [`magic circle against ${NOUNS[foe]}`]: spell((l) => `${ward} ${minutes(10 * l)}, area`, '', ...notRun),
    [aura]: spell(
      (l) => `${aura}: AC +4 deflection, saves +4 resistance, ${rounds(l)}, ${targets(l)}`,
      'SR',
      'its spell resistance',
      MENTAL_CONTROL,
      'what it does to attackers',
    ),
  });
}

// prettier-ignore
export const BUFF_SPELLS: Spells = {
  ...Object.fromEntries([...ALSO_MASS, ...ALIGNMENTS.flatMap(wardsAgainst)]),
  aid: spell((l) => `aid: ${KNOWN_BUFFS.aid.changes}, temp 1d8+${each(l, 10)}, ${timeOf(KNOWN_BUFFS.aid.lasts(l))}`, `${MIND}, living only`),
  bane: spell((l) => `${onAll('bane')(l)}, Will DC negates`, 'SR, fear'),
  barkskin: spell(onOne('barkskin'), 'SR, living only'),
  bless: spell(onAll('bless'), MIND),
  blur: spell(onOne('blur'), 'SR'),
  'death ward': spell(onOne('death ward'), 'SR, living only', 'lifting the penalties of negative levels', 'a save where none is allowed'),
  'delay poison': spell((l) => `delay poison: immune poison, ${hours(l)}`, 'SR', 'the poison that takes hold when it ends'),
  displacement: spell(onOne('displacement'), 'SR'),
  'divine favor': spell(onSelf('divine favor'), ''),
  'divine power': spell(onSelf('divine power'), ''),
  'false life': spell((l) => `self, false life: temp 1d10+${each(l, 10)}, ${hours(l)}`, ''),
  'good hope': spell(onOneALevel('good hope'), `${MIND}, living only`),
  haste: spell(onOneALevel('haste'), 'SR'),
  heroism: spell(onOne('heroism'), MIND),
  'greater heroism': spell(onOne('greater heroism'), MIND),
  invisibility: spell(onOne('invisible'), 'SR'),
  'greater invisibility': spell(onOne('greater invisibility'), 'SR'),
  'mage armor': spell(onOne('mage armor'), ''),
  'mirror image': spell(onSelf('mirror image'), ''),
  prayer: spell((l) => `${onAll('prayer')(l)}, against foes: prayer: attack -1, damage -1, saves -1, ${rounds(l)}`, MIND),
  'protection from energy': spell(onOne('protection from energy'), 'SR'),
  'resist energy': spell(onOne('resist energy'), 'SR'),
  'see invisibility': spell((l) => `self, see invisibility: see invisibility, ${minutes(10 * l)}`, ''),
  shield: spell(onSelf('shield'), '', 'stopping magic missiles'),
  'shield of faith': spell(onOne('shield of faith'), 'SR'),
  slow: spell((l) => `${onOneALevel('slow')(l)}, Will DC negates`, 'SR'),
  'spell resistance': spell((l) => `spell resistance: SR ${12 + l}, ${minutes(l)}`, 'SR'),
  stoneskin: spell(onOne('stoneskin'), 'SR'),
  'true seeing': spell(onOne('true seeing'), 'SR'),
};
