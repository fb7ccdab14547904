import { BONUS, readWhole } from '../input/cell.ts';
import { Vocabulary } from '../input/words.ts';
import { SCORES } from './scores.ts';

const against = (what: string) => [`saves against ${what}`, `save vs ${what}`];

// prettier-ignore
const STATS = new Vocabulary(
  [
    'attack', 'melee attack', 'ranged attack', 'damage', 'melee damage', 'ranged damage',
    'AC', 'melee AC', 'ranged AC', 'saves', 'Fort', 'Ref', 'Will', 'Init', 'CMB', 'CMD',
    'saves vs fear', 'saves vs poison', 'saves vs disease', 'saves vs death',
  ],
  {
    attack: ['attacks', 'attack rolls', 'atk', 'to hit', 'hit'],
    'melee attack': ['melee attacks'],
    'ranged attack': ['ranged attacks'],
    damage: ['dmg', 'damage rolls', 'weapon damage'],
    AC: ['armor class', 'armour class'],
    saves: ['save', 'all saves', 'saving throws'],
    Fort: ['fortitude', 'fort save', 'fort saves', 'fortitude save', 'fortitude saves'],
    Ref: ['reflex', 'ref save', 'ref saves', 'reflex save', 'reflex saves'],
    Will: ['will save', 'will saves'],
    Init: ['initiative'],
    'saves vs fear': against('fear'),
    'saves vs poison': against('poison'),
    'saves vs disease': against('disease'),
    'saves vs death': against('death'),
  },
);
export type Stat = (typeof STATS.words | typeof SCORES.words)[number];

// prettier-ignore
const BONUS_TYPES = new Vocabulary(
  [
    'untyped', 'alchemical', 'armor', 'circumstance', 'competence', 'deflection', 'dodge', 'enhancement', 'insight',
    'luck', 'morale', 'natural', 'profane', 'racial', 'resistance', 'sacred', 'shield', 'size', 'trait',
  ],
  { untyped: [''], armor: ['armour'], enhancement: ['enh'], natural: ['natural armor', 'natural armour'] },
);
export type BonusType = (typeof BONUS_TYPES.words)[number];

/** `attack +1 morale`. A negative one is a penalty. */
export interface Bonus {
  readonly to: Stat;
  readonly by: number;
  readonly type: BonusType;
}

/** `attack +1 morale`, or as a rulebook has it: `+1 morale bonus to attack and damage`. */
export function readBonuses(field: string, clause: string): Bonus[] | undefined {
  const [, before = '', sign, digits, after = ''] =
    /^([a-z /&.]*?):? ?([+-]) ?(\d+) ?([a-z /&().]*)$/.exec(clause) ?? [];
  if (!sign) return undefined;
  const words = after.replace(/\b(?:bonus|penalty|to(?! hit)|on)\b|[()]/g, ' ').match(/\S+/g) ?? [];
  for (let typed = 0; typed <= words.length; typed++) {
    const type = BONUS_TYPES.find(words.slice(0, typed).join(' '));
    const rest = words.slice(typed).join(' ');
    if (!type || (before && rest)) continue;
    const stats = (before || rest).split(/\band\b|[/&]/).map((it) => STATS.find(it) ?? SCORES.find(it));
    if (!stats.every((it) => it !== undefined)) continue;
    const by = readWhole(`A bonus in ${field}`, sign + digits, BONUS);
    return stats.map((to) => ({ to, by, type }));
  }
  return undefined;
}
