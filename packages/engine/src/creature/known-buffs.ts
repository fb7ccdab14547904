import { ROUNDS_A_MINUTE, ROUNDS_AN_HOUR } from './time.ts';

export interface Buff {
  /** As a GM would write them, with `ENERGY` for the one that its caster chooses. The level may be unknown. */
  readonly changes: string | ((level?: number) => string);
  /** In rounds, at a caster level. */
  readonly lasts?: (level: number) => number;
}

const rounds = (level: number) => level;
const minutes = (level: number) => level * ROUNDS_A_MINUTE;
const tensOfMinutes = (level: number) => 10 * minutes(level);
const hours = (level: number) => level * ROUNDS_AN_HOUR;

/** One for each `per` levels: at least 1, and at most `most`. */
export const each = (level: number, most: number, per = 1) => Math.max(Math.min(Math.floor(level / per), most), 1);

const enhances = (score: string) => ({ changes: `${score} +4 enhancement`, lasts: minutes });
const protection = (from: string) => ({
  changes: `AC +2 deflection, saves +2 resistance, against ${from}`,
  lasts: minutes,
});
const rage = (score: number) => ({
  changes: `Str +${score} morale, Con +${score} morale, Will +${score / 2} morale, AC -2`,
});

/** The commonest buffs and hexes. With no level, each is as at the lowest that has it. Written changes replace these. */
// prettier-ignore
export const KNOWN_BUFFS = {
  aid: { changes: 'attack +1 morale, saves vs fear +1 morale', lasts: minutes },
  bane: { changes: 'attack -1, saves vs fear -1, fear', lasts: minutes },
  barkskin: { changes: (l = 3) => `AC +${Math.max(each(l + 3, 5, 3), 2)} natural`, lasts: tensOfMinutes },
  "bear's endurance": enhances('Con'),
  bless: { changes: 'attack +1 morale, saves vs fear +1 morale', lasts: minutes },
  blur: { changes: 'miss 20%', lasts: minutes },
  "bull's strength": enhances('Str'),
  "cat's grace": enhances('Dex'),
  charging: { changes: 'melee attack +2, AC -2' },
  cover: { changes: 'AC +4, Ref +2' },
  'deadly aim': { changes: 'deadly aim' },
  'death ward': { changes: 'saves vs death +4 morale, immune negative, immune energy drain', lasts: minutes },
  displacement: { changes: 'miss 50%', lasts: rounds },
  'divine favor': { changes: (l = 1) => `attack +${each(l, 3, 3)} luck, damage +${each(l, 3, 3)} luck`, lasts: () => minutes(1) },
  'divine power': { changes: (l = 7) => `attack +${each(l, 6, 3)} luck, damage +${each(l, 6, 3)} luck, temp ${l}, extra attack`, lasts: rounds },
  "eagle's splendor": enhances('Cha'),
  'enlarge person': { changes: 'Str +2 size, Dex -2 size, attack -1 size, AC -1 size, CMB +1 size, CMD +1 size, larger', lasts: minutes },
  'fighting defensively': { changes: 'attack -4, AC +2 dodge' },
  "fox's cunning": enhances('Int'),
  'good hope': { changes: 'attack +2 morale, damage +2 morale, saves +2 morale, Init +2 morale', lasts: minutes },
  'greater heroism': { changes: (l = 11) => `attack +4 morale, saves +4 morale, immune fear, temp ${each(l, 20)}`, lasts: minutes },
  'greater invisibility': { changes: 'attack +2, unseen, miss 50%', lasts: rounds },
  'greater rage': rage(6),
  haste: { changes: 'attack +1, AC +1 dodge, Ref +1 dodge, extra attack', lasts: rounds },
  heroism: { changes: 'attack +2 morale, saves +2 morale', lasts: tensOfMinutes },
  'inspire courage': { changes: 'attack +1 competence, damage +1 competence, saves vs fear +1 morale, mind-affecting' },
  invisible: { changes: 'attack +2, unseen, miss 50%', lasts: minutes },
  'mage armor': { changes: 'AC +4 armor', lasts: hours },
  'mirror image': { changes: (l = 3) => `images 1d4+${each(l, 7, 3)}`, lasts: minutes },
  "owl's wisdom": enhances('Wis'),
  'power attack': { changes: 'power attack' },
  prayer: { changes: 'attack +1 luck, damage +1 luck, saves +1 luck, mind-affecting', lasts: rounds },
  'protection from chaos': protection('chaotic'),
  'protection from energy': { changes: (l = 5) => `absorb ENERGY ${12 * each(l, 10)}`, lasts: tensOfMinutes },
  'protection from evil': protection('evil'),
  'protection from good': protection('good'),
  'protection from law': protection('lawful'),
  rage: rage(4),
  'reduce person': { changes: 'Str -2 size, Dex +2 size, attack +1 size, AC +1 size, CMB -1 size, CMD -1 size, smaller', lasts: minutes },
  'resist energy': { changes: (l = 3) => `resist ENERGY ${10 * each(l + 1, 3, 4)}`, lasts: tensOfMinutes },
  shield: { changes: 'AC +4 shield', lasts: minutes },
  'shield of faith': { changes: (l = 1) => `AC +${Math.min(2 + Math.floor(l / 6), 5)} deflection`, lasts: minutes },
  slow: { changes: 'attack -1, AC -1, Ref -1, staggered', lasts: rounds },
  stoneskin: { changes: (l = 15) => `DR 10/adamantine, up to ${10 * each(l, 15)}`, lasts: tensOfMinutes },
  'total defense': { changes: 'AC +4 dodge' },
  'true seeing': { changes: 'true seeing', lasts: minutes },
} as const satisfies Record<string, Buff>;

export type BuffName = keyof typeof KNOWN_BUFFS;

export const OTHER_BUFF_NAMES: { readonly [Name in BuffName]?: readonly string[] } = {
  bless: ['blessed'],
  charging: ['charge'],
  'divine favor': ['divine favour'],
  'enlarge person': ['enlarged'],
  'greater invisibility': ['improved invisibility'],
  haste: ['hasted'],
  invisible: ['invisibility'],
  'mage armor': ['mage armour'],
  'mirror image': ['mirror images'],
  rage: ['raging', 'enraged'],
  slow: ['slowed'],
  'total defense': ['total defence'],
};
