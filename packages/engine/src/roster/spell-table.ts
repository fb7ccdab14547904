import { each } from '../creature/known-buffs.ts';

/**
 * What a spell does at a caster level, in the words of the `Actions` column. `ray` and `touch` stand for an attack roll
 * that has yet to be given its bonus, `DC` for one yet to be given its number, and `ENERGY` for the caster's choice.
 * A save with `DC?` is dropped where the caster has no DC.
 */
type Does = (level: number) => string;

export interface Spell {
  readonly does: Does;
  /** What it is however it is written: `SR`, its descriptors, whom it is for, and any rule of its own. */
  readonly marks: string;
  /** Each part of it that is not run, or is taken for granted, in a few words. */
  readonly notRun?: readonly string[];
}

const blast = (most: number, dice: string) => (l: number) => `${each(l, most)}${dice}, Reflex DC half`;
const lasting =
  (what: string, unit: string, more: string, times = 1) =>
  (l: number) =>
    `${what} ${l * times} ${l * times === 1 ? unit : `${unit}s`}${more}`;
const holds = (more = '') => lasting('paralyzed', 'round', `${more}, Will DC negates`);
const judgement = (l: number) => `${each(l, 5, 2)}d8 spell, area, Will DC half`;

const WOUNDS = ['light', 'moderate', 'serious', 'critical'].flatMap((degree, at): [string, Does][] => {
  const amount = (l: number, most: number) => `${at + 1}d8+${each(l, most + 5 * at)}`;
  return [
    [`cure ${degree} wounds`, (l) => `heal ${amount(l, 5)}`],
    [`mass cure ${degree} wounds`, (l) => `heal ${amount(l, 25)}, area`],
    [`inflict ${degree} wounds`, (l) => `touch, ${amount(l, 5)} negative, Will DC half`],
    [`mass inflict ${degree} wounds`, (l) => `${amount(l, 25)} negative, area, Will DC half`],
  ];
});

// prettier-ignore
const DOES: Readonly<Record<string, Does>> = {
  // Damage.
  'acid arrow': () => 'ray, 2d4 acid',
  'acid fog': () => '2d6 acid, area',
  'acid splash': () => 'ray, 1d3 acid',
  'blade barrier': blast(15, 'd6 force'),
  'burning hands': blast(5, 'd4 fire'),
  'call lightning': () => '3d6 electricity, 1 target, Reflex DC half',
  'call lightning storm': () => '5d6 electricity, 1 target, Reflex DC half',
  'chain lightning': blast(20, 'd6 electricity'),
  'chaos hammer': judgement,
  'chill touch': () => 'touch, 1d6 negative',
  'cone of cold': blast(15, 'd6 cold'),
  'delayed blast fireball': blast(20, 'd6 fire'),
  disintegrate: (l) => `ray, ${2 * each(l, 20)}d6 spell, Fort DC for 5d6`,
  'fire storm': blast(20, 'd6 fire'),
  fireball: blast(10, 'd6 fire'),
  'flame strike': (l) => `${each(l + 1, 8, 2)}d6 fire plus ${each(l, 7, 2)}d6 spell, Reflex DC half`,
  'flaming sphere': () => '3d6 fire, 1 target, Reflex DC negates',
  'freezing sphere': blast(15, 'd6 cold'),
  harm: (l) => `touch, ${10 * each(l, 15)} negative, Will DC half`,
  'holy smite': judgement,
  'horrid wilting': (l) => `${each(l, 20)}d6 spell, area, Fort DC half`,
  'ice storm': () => '3d6 spell plus 2d6 cold, area',
  'incendiary cloud': () => '6d6 fire, Reflex DC half',
  'lightning bolt': blast(10, 'd6 electricity'),
  'magic missile': (l) => `${each(l + 1, 5, 2)}d4+${each(l + 1, 5, 2)} force`,
  'meteor swarm': () => '24d6 fire, Reflex DC half',
  "order's wrath": judgement,
  'polar ray': (l) => `ray, ${each(l, 25)}d6 cold`,
  'produce flame': (l) => `ray, 1d6+${each(l, 5)} fire`,
  'ray of frost': () => 'ray, 1d3 cold',
  'scorching ray': (l) => `ray, 4d6 fire${l < 7 ? '' : `, ${each(l + 1, 3, 4)} rays`}`,
  'searing light': (l) => `ray, ${each(l, 5, 2)}d8 spell`,
  'shocking grasp': (l) => `touch, ${each(l, 5)}d6 electricity`,
  shout: () => '5d6 sonic plus deafened 2d6 rounds, area, Fort DC half',
  'greater shout': () => '10d6 sonic plus stunned 1 round, area, Fort DC half',
  'sound burst': () => '1d8 sonic plus stunned 1 round, area, Fort DC negates',
  sunbeam: () => '4d6 spell plus blinded permanently, Reflex DC half',
  sunburst: () => '6d6 spell plus blinded permanently, Reflex DC half',
  'unholy blight': judgement,
  'vampiric touch': (l) => `touch, ${each(l, 10, 2)}d6 spell`,
  'wall of fire': (l) => `2d6+${each(l, 20)} fire, area`,
  destruction: (l) => `10d6 spell plus ${Math.max(10 * l - 35, 1)} spell, Fort DC negates`,
  'finger of death': (l) => `3d6+${l} spell plus ${Math.max(9 * l - 10, 1)} spell, Fort DC negates`,
  implosion: (l) => `${10 * l} spell, Fort DC negates`,
  'slay living': (l) => `touch, 3d6+${l} spell plus 9d6 spell, Fort DC negates`,
  'wail of the banshee': (l) => `${10 * l} spell, area, Fort DC negates`,
  // Healing.
  ...Object.fromEntries(WOUNDS),
  'breath of life': (l) => `heal 5d8+${each(l, 25)}`,
  heal: (l) => `heal ${10 * each(l, 15)}`,
  'mass heal': (l) => `heal ${10 * each(l, 25)}, area`,
  regenerate: (l) => `heal 4d8+${each(l, 35)}`,
  // Con and levels.
  cloudkill: () => '1d4 Con damage, area, Fort DC half',
  'energy drain': () => 'ray, 2d4 negative levels',
  enervation: () => 'ray, 1d4 negative levels',
  poison: () => 'touch, 1d3 Con damage, Fort DC negates',
  // Disabling.
  bane: lasting('bane', 'minute', ', area, Will DC negates'),
  'bestow curse': () => 'touch, curse: attack -4, saves -4, Will DC negates',
  'blindness/deafness': () => 'blinded permanently, Fort DC negates',
  'cause fear': () => 'frightened 1d4 rounds, up to 5 HD, Will DC negates',
  'color spray': () => 'stunned 1 round, area, Will DC negates',
  daze: () => 'dazed 1 round, up to 4 HD, Will DC negates',
  'daze monster': () => 'dazed 1 round, up to 6 HD, Will DC negates',
  'deep slumber': lasting('asleep', 'minute', ', up to 10 HD, Will DC negates'),
  grease: () => 'prone 1 round, area, Reflex DC negates',
  scare: lasting('frightened', 'round', ', up to 5 HD, Will DC negates'),
  sleep: lasting('asleep', 'minute', ', up to 4 HD, Will DC negates'),
  'crushing despair': lasting('despair: attack -2, damage -2, saves -2,', 'minute', ', area, Will DC negates'),
  doom: lasting('shaken', 'minute', ', Will DC negates'),
  entangle: lasting('entangled', 'minute', ', area, Reflex DC negates'),
  fear: lasting('panicked', 'round', ', area, Will DC negates'),
  'flesh to stone': () => 'petrified permanently, Fort DC negates',
  'ghoul touch': () => 'touch, paralyzed 1d6+2 rounds, Fort DC negates',
  glitterdust: lasting('blinded', 'round', ', area, Will DC negates'),
  'hideous laughter': lasting('laughter: prone, dazed,', 'round', ', Will DC negates'),
  'hold monster': holds(),
  'hold person': holds(),
  'mass hold monster': holds(', area'),
  'mass hold person': holds(', area'),
  'ray of exhaustion': lasting('ray, exhausted', 'minute', ', Fort DC negates'),
  slow: lasting('slow', 'round', ', area, Will DC negates'),
  'stinking cloud': () => 'nauseated 1d4+1 rounds, area, Fort DC negates',
  'touch of fatigue': lasting('touch, fatigued', 'round', ', Fort DC negates'),
  'waves of exhaustion': () => 'exhausted, area',
  'waves of fatigue': () => 'fatigued, area',
  web: lasting('entangled', 'minute', ', area, Reflex DC negates', 10),
  // Buffs.
  aid: (l) => `temp 1d8+${each(l, 10)}, ${lasting('aid', 'minute', '')(l)}`,
  barkskin: (l) => lasting(`barkskin: AC +${Math.max(each(l + 3, 5, 3), 2)} natural,`, 'minute', '', 10)(l),
  "bear's endurance": lasting("bear's endurance", 'minute', ''),
  bless: lasting('bless', 'minute', ', area'),
  "bull's strength": lasting("bull's strength", 'minute', ''),
  "cat's grace": lasting("cat's grace", 'minute', ''),
  'divine favor': (l) => `self, divine favor: attack +${each(l, 3, 3)} luck, damage +${each(l, 3, 3)} luck, 1 minute`,
  'false life': (l) => `self, temp 1d10+${each(l, 10)}`,
  'good hope': lasting('good hope', 'minute', ', area'),
  haste: lasting('haste', 'round', ', area'),
  heroism: lasting('heroism', 'minute', '', 10),
  'greater heroism': (l) => `temp ${each(l, 20)}, ${lasting('greater heroism: attack +4 morale, saves +4 morale,', 'minute', '')(l)}`,
  'mage armor': lasting('mage armor', 'hour', ''),
  prayer: lasting('prayer', 'round', ', area'),
  shield: lasting('self, shield', 'minute', ''),
  'shield of faith': (l) => lasting(`shield of faith: AC +${Math.min(2 + Math.floor(l / 6), 5)} deflection,`, 'minute', '')(l),
  stoneskin: lasting('stoneskin', 'minute', '', 10),
};

const MARKS: Readonly<Record<string, string>> = {
  disintegrate: 'SR, objects, disintegrate',
  harm: 'SR, harm',
  heal: 'SR, heal spell',
  poison: 'SR, poison',
};

export const SPELLS: Readonly<Record<string, Spell>> = Object.fromEntries(
  Object.entries(DOES).map(([name, does]) => [name, { does, marks: MARKS[name] ?? 'SR' }]),
);

/** These kill outright or deal other dice in 3.5, so the table does not serve its creatures. */
export const CHANGED_SINCE_35 =
  /destruction|finger of death|implosion|slay living|banshee|flaming sphere|incendiary|^poison/;
