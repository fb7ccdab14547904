import { BONUS, readWhole } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { fold, Vocabulary } from '../input/words.ts';
import { splitClauses, tidy } from './clauses.ts';
import type { Defences } from './creature.ts';
import { parseDefences } from './defences.ts';
import {
  CONDITION_WORDS,
  EFFECT_NAMES,
  KNOWN_BUFFS,
  KNOWN_CONDITIONS,
  type BuffName,
  type ConditionName,
} from './known-effects.ts';

// prettier-ignore
const STATS = new Vocabulary(
  [
    'attack', 'melee attack', 'ranged attack', 'damage', 'melee damage', 'ranged damage',
    'AC', 'melee AC', 'ranged AC', 'saves', 'Fort', 'Ref', 'Will', 'Con',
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
    Con: ['constitution'],
  },
);
export type Stat = (typeof STATS.words)[number];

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

/** What an effect does while it lasts. */
export interface Changes {
  readonly bonuses: readonly Bonus[];
  readonly conditions: readonly ConditionName[];
  readonly defences: readonly Defences[];
  readonly temp: number;
  readonly fastHealing: number;
  readonly extraAttack: boolean;
}

/** `haste`, `stoneskin: DR 10/adamantine`, or a label such as `marked for death`. */
export interface Effect {
  /** A known name in its usual spelling, or any other as written. */
  readonly name: string;
  /** The form in which names are compared. */
  readonly key: string;
  /** Its changes in words, written or known. Empty for a label. */
  readonly summary: string;
  /** The changes were written, and are not the name's own. */
  readonly written: boolean;
  readonly changes: Changes;
}

const LONGEST_NAME = 60;
const EXPECTED =
  'changes such as attack +1 morale, saves -2, Con +4, temp 12, DR 5/-, resist fire 20, immune fire, ' +
  'fast healing 2, extra attack or a condition';

const DEFENCE =
  /^(?:(dr|damage reduction)|(resist(?:ance)?)|(immun(?:e|ity))|vulnerab(?:le|ility))(?![a-z])(?: to)?:? ?(.+)/;
/** `fire resistance 20`. */
const TYPE_FIRST = /^([a-z]+) (resist(?:ance)?|immun(?:e|ity)|vulnerab(?:le|ility))\b/;

/** `attack +1 morale`, or as a rulebook has it: `+1 morale bonus to attack and damage`. */
function readBonuses(field: string, clause: string): Bonus[] | undefined {
  const [, before = '', sign, digits, after = ''] =
    /^([a-z /&.]*?):? ?([+-]) ?(\d+) ?([a-z /&().]*)$/.exec(clause) ?? [];
  if (!sign) return undefined;
  const words = after.replace(/\b(?:bonus|penalty|to(?! hit)|on)\b|[()]/g, ' ').match(/\S+/g) ?? [];
  for (let typed = 0; typed <= words.length; typed++) {
    const type = BONUS_TYPES.find(words.slice(0, typed).join(' '));
    const rest = words.slice(typed).join(' ');
    if (!type || (before && rest)) continue;
    const stats = (before || rest).split(/\band\b|[/&]/).map((it) => STATS.find(it));
    if (!stats.every((it) => it !== undefined)) continue;
    const by = readWhole(`A bonus in ${field}`, sign + digits, BONUS);
    if (by < 0 && stats.includes('Con')) refuse(field, clause, 'a bonus to Con, or a "con penalty" row for a penalty');
    return stats.map((to) => ({ to, by, type }));
  }
  return undefined;
}

function readChanges(field: string, text: string): Changes {
  const bonuses: Bonus[] = [];
  const conditions: ConditionName[] = [];
  const defences: Defences[] = [];
  const changes = { bonuses, conditions, defences, temp: 0, fastHealing: 0, extraAttack: false };
  for (const { text: clause } of splitClauses(text.toLowerCase(), /[,;]/g)) {
    const condition = CONDITION_WORDS.find(clause);
    const [, dr, resist, immune, what] = DEFENCE.exec(clause.replace(TYPE_FIRST, '$2 $1')) ?? [];
    const words = fold(clause.replace(/\+?\d+/, ''));
    const amount = () =>
      readWhole(
        `An amount in ${field}`,
        /-?\d+/.exec(clause)?.[0] ?? refuse(`A change in ${field}`, clause, EXPECTED),
        { min: 1 },
      );
    if (condition) conditions.push(condition);
    else if (what) {
      const column = dr ? 'dr' : resist ? 'resist' : immune ? 'immune' : 'vulnerable';
      defences.push(parseDefences({ [column]: what }));
    } else if (/^temp(?:orary)?(?:hp|hitpoints|vigou?r)?$/.test(words)) changes.temp = amount();
    else if (words === 'fasthealing') changes.fastHealing = amount();
    else if (fold(clause) === 'extraattack') changes.extraAttack = true;
    else bonuses.push(...(readBonuses(field, clause) ?? refuse(`A change in ${field}`, clause, EXPECTED)));
  }
  return changes;
}

const conditionBonuses = new Map<ConditionName, readonly Bonus[]>();

/** What a condition does to rolls and AC. */
export function bonusesOf(condition: ConditionName): readonly Bonus[] {
  if (!conditionBonuses.has(condition))
    conditionBonuses.set(condition, readChanges(condition, KNOWN_CONDITIONS[condition].changes ?? '').bonuses);
  return conditionBonuses.get(condition)!;
}

/** The key of the effect that a name stands for. */
export function effectKey(name: string): string {
  return fold(EFFECT_NAMES.find(name) ?? name) || name.trim();
}

/** Reads a name, with or without changes after a colon. Any save must have been taken out first. */
export function parseEffect(field: string, text: string): Effect {
  const whole = tidy(field, text).replace(/^[ ,;]+|[ ,;:]+$/g, '');
  const [, given = '', changes = ''] = /^([^:]*)(?::[ ,;]*(.*))?$/.exec(whole) ?? [];
  if (given.trim() === '') refuse(field, text, `an effect's name, such as "haste" or "stoneskin: DR 10/adamantine"`);
  // As a label these would change nothing, which is not what their writer meant.
  if (
    /[,;]/.test(given) ||
    (!changes && /[+-] ?\d|\d ?\/|^(?:resist|immune|temp|fast healing)\b.*\d|\d+ ?(?:r|min|h|d)/i.test(given))
  )
    refuse(
      field,
      text,
      'one name, then any changes after a colon, such as "war chant: attack +1", and its time in Amount',
    );
  if (given.length > LONGEST_NAME) refuse(field, text, `a name of at most ${LONGEST_NAME} characters`);

  const known = EFFECT_NAMES.find(given);
  const name = known ?? given.trim();
  const own = known && (known in KNOWN_BUFFS ? KNOWN_BUFFS[known as BuffName] : known);
  const summary = changes.replace(/,[ ,]*/g, ', ') || own || '';
  return { name, key: effectKey(name), summary, written: changes !== '', changes: readChanges(field, summary) };
}

/** The text that reads back as this effect. */
export function effectText({ name, summary, written }: Effect): string {
  return written ? `${name}: ${summary}` : name;
}
