import { SIZES } from '../../creature/creature.ts';
import { DAMAGE_TYPES, QUALITIES, type DamageType } from '../../creature/damage-types.ts';
import { DESCRIPTORS, SINGLED_OUT, withImplied, type Descriptor } from '../../creature/descriptors.ts';
import { EFFECT_NAMES } from '../../creature/known-effects.ts';
import { LATER_SAVE, takeLesser, takeSave, type Save } from '../../creature/save.ts';
import { readWhole } from '../../input/cell.ts';
import { LIMITS } from '../../input/limits.ts';
import { refuse, refuseCell } from '../../input/refusal.ts';
import { list, plain, takePhrases, Vocabulary } from '../../input/words.ts';
import { ACTION_TYPES, CONDITIONS } from '../conditions.ts';

// prettier-ignore
const WORDS = new Vocabulary(
  [
    'crit', 'threat', 'x3', 'unmultiplied', 'nonlethal', 'half', 'spell', 'area', 'automatic', 'riders logged', 'attack', 'ranged', 'block',
    'flat-footed', 'helpless', 'environment', 'disintegrate', 'coup de grace', 'harm', 'positive', 'heal spell',
    'caster level 12', 'wounds', 'vigor', 'hp', 'temp', 'temp wounds', 'bleed', 'armor hp', 'block hp',
    'interrupted', 'bed', 'damage', 'drain', 'penalty', 'levels', 'treated', 'untreated',
    'str', 'dex', 'con', 'int', 'wis', 'cha',
    ...ACTION_TYPES, ...CONDITIONS, ...SIZES,
  ],
  {
    crit: ['critical', 'critical hit', 'crit hit', 'crits', 'confirmed'],
    unmultiplied: ['not multiplied'],
    threat: ['unconfirmed', 'critical threat', 'crit threat'],
    nonlethal: ['subdual', 'NL'],
    area: ['AoE', 'area of effect'],
    half: ['halved', 'saved', 'half damage', 'save for half'],
    attack: ['attack roll', 'atk', 'ray', 'touch', 'melee'],
    block: ['blocked', 'blocking'],
    'flat-footed': ['surprise', 'surprised', 'FF'],
    environment: ['environmental', 'env'],
    'coup de grace': ['coup de grâce', 'CdG'],
    positive: ['positive energy', 'pos'],
    wounds: ['wound', 'wound points'],
    vigor: ['vigour', 'vigor points'],
    hp: ['hit points'],
    temp: ['temporary', 'temp hp', 'temp vigor'],
    'armor hp': ['armor', 'armour', 'armour hp'],
    bed: ['bed rest'],
    damage: ['con damage', 'dmg', 'con dmg'],
    drain: ['con drain'],
    penalty: ['con penalty'],
    levels: ['level', 'negative level', 'negative levels'],
    str: ['strength'],
    dex: ['dexterity'],
    con: ['constitution'],
    int: ['intelligence'],
    wis: ['wisdom'],
    cha: ['charisma'],
    standard: ['standard action', 'std'],
    move: ['move action'],
    'two moves': ['double move', '2 moves'],
    full: ['full round', 'full attack', 'full round action'],
    swift: ['swift action', 'immediate'],
    fatigued: ['fatigue'],
    exhausted: ['exhaustion'],
    dazed: ['daze'],
    stunned: ['stun'],
    diseased: ['disease'],
  },
);

/** `x3` and `caster level 12` stand for any number. */
export type DetailWord = (typeof WORDS.words)[number];

export function findDetailWord(text: string): DetailWord | undefined {
  return WORDS.find(text);
}

export interface Details {
  readonly text: string;
  /** For an event that takes a name: the text, less any save. */
  readonly name: string;
  readonly save: Save | undefined;
  readonly words: ReadonlySet<DetailWord>;
  readonly descriptors: readonly Descriptor[];
  /** It says `spell`. */
  readonly isSpell: boolean;
  /** What a successful save leaves, as written. */
  readonly lesser: string | undefined;
  /** 0 if not given. */
  readonly multiplier: number;
  /** 0 if not given. */
  readonly casterLevel: number;
  readonly types: readonly DamageType[];
  /** Types that are only a part of the total: the fire of `flaming`, or `sneak attack`. */
  readonly added: readonly DamageType[];
  readonly qualities: readonly string[];
}

/** Which details a row's event can make use of. */
export interface Allowed {
  readonly name: string;
  readonly details: readonly DetailWord[];
  readonly typed?: boolean;
  /** Its details may hold a saving throw. */
  readonly saves?: boolean;
  /** Its details are a name, and no words. */
  readonly named?: boolean;
}

/** Weapon properties that add energy to a hit's total. */
const PROPERTIES = new Vocabulary<DamageType>(['fire', 'cold', 'electricity', 'acid', 'sonic'], {
  fire: ['flaming', 'flaming burst'],
  cold: ['frost', 'icy burst'],
  electricity: ['shock', 'shocking', 'shocking burst'],
  acid: ['corrosive', 'corrosive burst'],
  sonic: ['thundering'],
});
/** With nothing to show a weapon, these are as likely the damage's own type. */
const ALSO_TYPES = /^(?:frost|shock|shocking|corrosive)$/;

/** Said of hits, and known to change nothing that the Amount does not already hold. */
// prettier-ignore
const INERT = new Vocabulary([
  'damage', 'dmg', 'hit', 'lethal', 'normal', 'mundane', 'nonmagic', 'nonmagical', 'keen', 'masterwork', 'mwk', 'vorpal',
  'power attack', 'deadly aim', 'vital strike', 'charge', 'charging', 'flanking', 'attack of opportunity', 'AoO',
]);

const SAYS_SPELL = /(?:^|[,;]) ?spell ?(?=$|[,;])/i;

const UNCONFIRMED = /\b(?:un-?confirmed|not confirmed|(?:did not|didn't|failed to|no|failed) confirm(?:ation)?)\b/;

const OPPOSITES: readonly (readonly [RegExp, RegExp])[] = [
  [/(?<!non[ -]?)\blethal\b/, /\b(?:non[ -]?lethal|subdual)\b/],
  [/\bmelee\b/, /\branged\b/],
  [/\b(?:non[ -]?magic|mundane)/, /(?<!non[ -]?)\bmagic/],
  [UNCONFIRMED, /(?<!un-?|not )\bconfirmed\b/],
];

const MULTIPLIER =
  /(?<![a-z])(?:[x*] ?(\d[\d.]*)|(?<![\d.])(\d[\d.]*) ?x(?![a-z]))|(?<=crit|critical) ?[x*]? ?(\d[\d.]*) ?x?(?![a-z])/g;
const CASTER_LEVEL = /\b(?:caster[ -]?level|cl) ?(\d[\d.]*)(?:st|nd|rd|th)?/g;

/** Takes the one number that `pattern` finds out of the text. */
function takeNumber(text: string, pattern: RegExp, field: string, min: number, max: number): [string, number] {
  if (!/\d/.test(text)) return [text, 0];
  const found = [...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean));
  if (found.length === 0) return [text, 0];
  if (new Set(found).size > 1) refuseCell('details', text, `one ${field}`);
  return [text.replace(pattern, ','), readWhole(`The ${field}`, found[0], { min, max })];
}

function refuseDetail(phrase: string, unknown: string, event: Allowed): never {
  const choices = event.typed ? [...event.details, 'a damage type', 'what overcomes DR'] : event.details;
  const expected = choices.length > 0 ? list(choices) : `no details for "${event.name}"`;
  if (WORDS.find(phrase)) {
    const cause = `which "${event.name}" does not take under these rules`;
    refuse('A detail', phrase, expected, { cause, code: 'not-allowed', column: 'details' });
  }
  if (EFFECT_NAMES.find(phrase))
    refuse('A detail', phrase, 'that in an "effect" row of its own', { code: 'not-allowed', column: 'details' });
  const guess = (text: string) => {
    const word = WORDS.guess(text);
    if (word && event.details.includes(word)) return word;
    return event.typed ? (DAMAGE_TYPES.guess(text) ?? QUALITIES.guess(text)) : undefined;
  };
  const suggestion = guess(phrase) ?? (unknown === phrase ? undefined : guess(unknown));
  return refuse('A detail', phrase, expected, { code: 'unknown-word', column: 'details', suggestion });
}

/** Reads words with or without commas between them. `customBypasses` are what else overcomes some roster's DR. */
export function readDetails(text: string, event: Allowed, customBypasses: Vocabulary<string>): Details {
  const saves = event.saves && !(event.named && LATER_SAVE.test(text));
  const { rest: said, lesser } = saves ? takeLesser(text) : { rest: text, lesser: undefined };
  const { rest: whole, save } = saves ? takeSave('Details', said) : { rest: text, save: undefined };
  const name = event.saves && !event.typed ? whole.replace(SAYS_SPELL, '') : whole;
  const lower = plain(event.named ? '' : name)
    .toLowerCase()
    .replace(/\s+/g, ' ');
  const [withoutLevel, casterLevel] = takeNumber(lower, CASTER_LEVEL, 'caster level', 1, LIMITS.dice);
  const [rest, multiplier] = takeNumber(withoutLevel, MULTIPLIER, 'multiplier', 2, LIMITS.multiplier);
  const words = new Set<DetailWord>();
  const descriptors: Descriptor[] = [];
  const types = new Set<DamageType>();
  const qualities = new Set<string>();
  const properties = new Map<string, DamageType>();

  const take = (phrase: string): boolean => {
    const word = WORDS.find(phrase);
    if (word && event.details.includes(word)) return Boolean(words.add(word));
    const descriptor = event.saves && DESCRIPTORS.find(phrase);
    if (descriptor) return descriptors.push(descriptor) > 0;
    if (!event.typed) return false;
    const type = DAMAGE_TYPES.find(phrase);
    const property = PROPERTIES.find(phrase);
    if (property && property !== phrase) return Boolean(properties.set(phrase, property));
    // Fire stops a troll's regeneration, but it is still a damage type and no custom bypass.
    const quality = QUALITIES.find(phrase) ?? (type ? undefined : customBypasses.find(phrase));
    if (quality) qualities.add(quality);
    else if (type) types.add(type);
    return Boolean(type ?? quality ?? INERT.find(phrase));
  };

  // Where a threat is nothing until it is confirmed, an unconfirmed one is a plain hit.
  const isUnconfirmed = UNCONFIRMED.test(rest) && event.details.includes('crit');
  const isPlain = isUnconfirmed && !event.details.includes('threat');
  if (multiplier && !take('x3')) refuseDetail(`x${multiplier}`, '', event);
  if (casterLevel && !take('caster level 12')) refuseDetail(`caster level ${casterLevel}`, '', event);
  for (const piece of rest.replace(UNCONFIRMED, isPlain ? ',' : ',unconfirmed,').split(/[,;/+&()]|\band\b/)) {
    const [unknown] = takePhrases(piece.match(/[\p{L}\p{N}]+/gu) ?? [], take);
    if (unknown !== undefined) refuseDetail(piece.trim(), unknown, event);
  }
  if (OPPOSITES.some((pair) => pair.every((pattern) => pattern.test(rest))))
    refuseCell('details', text, 'words that agree with each other', { code: 'contradiction' });
  if (isUnconfirmed) words.delete('crit');
  if (save && words.has('half'))
    refuseCell('details', text, 'the save alone, with "saved" or "failed" in Roll', { code: 'ambiguous' });

  const added: DamageType[] = types.delete('precision') ? ['precision'] : [];
  for (const [phrase, type] of properties) {
    if (words.has('spell') || (qualities.size === 0 && ALSO_TYPES.test(phrase))) types.add(type);
    else added.push(type);
  }
  return {
    text,
    name,
    save,
    words,
    descriptors: withImplied([...descriptors, ...SINGLED_OUT.filter((it) => words.has(it))]),
    isSpell: words.has('spell') || name !== whole,
    lesser,
    multiplier: isPlain ? 0 : multiplier,
    casterLevel,
    types: [...types],
    added,
    qualities: [...qualities],
  };
}

export function fillsArea({ words, save }: Details): boolean {
  return words.has('area') || save?.kind === 'ref';
}

/** Which of some words that exclude each other was given. */
export function oneOf<Word extends DetailWord>(details: Details, choices: readonly Word[]): Word | undefined {
  const [first, second] = choices.filter((word) => details.words.has(word));
  return second
    ? refuseCell('details', details.text, `only one of ${list(choices)}`, { code: 'contradiction' })
    : first;
}

export function exactlyOneOf<Word extends DetailWord>(details: Details, choices: readonly Word[]): Word {
  return oneOf(details, choices) ?? refuseCell('details', details.text, list(choices));
}
