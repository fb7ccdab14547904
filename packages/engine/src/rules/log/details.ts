import { SIZES } from '../../creature/creature.ts';
import { DAMAGE_TYPES, QUALITIES, type DamageType } from '../../creature/damage-types.ts';
import { takeSave, type Save } from '../../creature/save.ts';
import { readWhole } from '../../input/cell.ts';
import { LIMITS } from '../../input/limits.ts';
import { refuse } from '../../input/refusal.ts';
import { list, plain, Vocabulary } from '../../input/words.ts';
import { ACTIONS, CONDITIONS } from '../conditions.ts';

// prettier-ignore
const WORDS = new Vocabulary(
  [
    'crit', 'threat', 'x3', 'unmultiplied', 'nonlethal', 'half', 'spell', 'area', 'automatic', 'riders logged', 'attack', 'ranged', 'block',
    'flat-footed', 'helpless', 'environment', 'disintegrate', 'coup de grace', 'harm', 'positive', 'heal spell',
    'caster level 12', 'wounds', 'vigor', 'hp', 'temp', 'temp wounds', 'bleed', 'armor hp', 'block hp',
    'interrupted', 'bed', 'damage', 'drain', 'penalty', 'levels', 'treated', 'untreated',
    ...ACTIONS, ...CONDITIONS, ...SIZES,
  ],
  {
    crit: ['critical', 'critical hit', 'confirmed'],
    threat: ['unconfirmed', 'critical threat', 'crit threat'],
    nonlethal: ['subdual'],
    half: ['halved', 'saved', 'half damage', 'save for half'],
    attack: ['attack roll', 'ray', 'touch', 'melee'],
    block: ['blocked', 'blocking'],
    'flat-footed': ['surprise', 'surprised'],
    environment: ['environmental'],
    'coup de grace': ['coup de grâce'],
    positive: ['positive energy'],
    wounds: ['wound', 'wound points'],
    vigor: ['vigour', 'vigor points'],
    hp: ['hit points'],
    temp: ['temporary', 'temp hp', 'temp vigor'],
    'armor hp': ['armor', 'armour', 'armour hp'],
    bed: ['bed rest'],
    damage: ['con damage'],
    drain: ['con drain'],
    penalty: ['con penalty'],
    levels: ['level', 'negative level', 'negative levels'],
    standard: ['standard action'],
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
  /** 0 if not given. */
  readonly multiplier: number;
  /** 0 if not given. */
  readonly casterLevel: number;
  readonly types: readonly DamageType[];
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

/** In an amount these are kinds of damage; as details they describe the weapon. */
const ALIGNED = new Map([
  ['holy', 'good'],
  ['unholy', 'evil'],
]);

/** `cold iron` has to be tried before `cold`. */
const LONGEST_PHRASE = 3;

const MULTIPLIER =
  /(?<![a-z])(?:[x*] ?(\d[\d.]*)|(?<![\d.])(\d[\d.]*) ?x(?![a-z]))|(?<=crit|critical) ?[x*]? ?(\d[\d.]*) ?x?(?![a-z])/g;
const CASTER_LEVEL = /\b(?:caster[ -]?level|cl) ?(\d[\d.]*)(?:st|nd|rd|th)?/g;

/** Takes the one number that `pattern` finds out of the text. */
function takeNumber(text: string, pattern: RegExp, field: string, min: number, max: number): [string, number] {
  const found = [...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean));
  if (found.length === 0) return [text, 0];
  if (new Set(found).size > 1) refuse('Details', text, `one ${field}`);
  return [text.replace(pattern, ','), readWhole(`The ${field}`, found[0], { min, max })];
}

/** Reads words with or without commas between them. `rarities` are what else overcomes some roster's DR. */
export function readDetails(text: string, event: Allowed, rarities: Vocabulary<string>): Details {
  const { rest: name, save } = event.saves ? takeSave('Details', text) : { rest: text, save: undefined };
  const lower = plain(event.named ? '' : name)
    .toLowerCase()
    .replace(/\s+/g, ' ');
  const [withoutLevel, casterLevel] = takeNumber(lower, CASTER_LEVEL, 'caster level', 1, LIMITS.dice);
  const [rest, multiplier] = takeNumber(withoutLevel, MULTIPLIER, 'multiplier', 2, LIMITS.multiplier);
  const words = new Set<DetailWord>();
  const types = new Set<DamageType>();
  const qualities = new Set<string>();

  const unusable = (phrase: string): never => {
    const choices = event.typed ? [...event.details, 'a damage type', 'what overcomes DR'] : event.details;
    const cause = WORDS.find(phrase) ? `which "${event.name}" does not take under these rules` : undefined;
    return refuse('A detail', phrase, choices.length > 0 ? list(choices) : `no details for "${event.name}"`, cause);
  };
  const take = (phrase: string): boolean => {
    const word = WORDS.find(phrase);
    if (word && event.details.includes(word)) return Boolean(words.add(word));
    if (!event.typed) return false;
    const type = DAMAGE_TYPES.find(phrase);
    // Fire stops a troll's regeneration, but it is still a damage type and not one of the rarities.
    const quality = ALIGNED.get(phrase) ?? QUALITIES.find(phrase) ?? (type ? undefined : rarities.find(phrase));
    if (quality) qualities.add(quality);
    else if (type) types.add(type);
    return Boolean(type ?? quality);
  };

  if (multiplier && !take('x3')) unusable(`x${multiplier}`);
  if (casterLevel && !take('caster level 12')) unusable(`caster level ${casterLevel}`);
  for (const piece of rest.split(/[,;/+&()]|\band\b/)) {
    const tokens = piece.match(/[\p{L}\p{N}]+/gu) ?? [];
    for (let at = 0; at < tokens.length;) {
      let length = Math.min(LONGEST_PHRASE, tokens.length - at);
      while (length > 0 && !take(tokens.slice(at, at + length).join(' '))) length--;
      at += length || unusable(piece.trim());
    }
  }
  if (save && words.has('half'))
    refuse('Details', text, 'the save alone, with "saved" or "failed" in Roll', { code: 'ambiguous' });
  return { text, name, save, words, multiplier, casterLevel, types: [...types], qualities: [...qualities] };
}

/** Which of some words that exclude each other was given. */
export function oneOf<Word extends DetailWord>(details: Details, choices: readonly Word[]): Word | undefined {
  const [first, second] = choices.filter((word) => details.words.has(word));
  return second ? refuse('Details', details.text, `only one of ${list(choices)}`) : first;
}

export function exactlyOneOf<Word extends DetailWord>(details: Details, choices: readonly Word[]): Word {
  return oneOf(details, choices) ?? refuse('Details', details.text, list(choices));
}
