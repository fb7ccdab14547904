import type { CellNotes } from '../input/cell-notes.ts';
import { remembered } from '../input/remembered.ts';
import { keysOf } from '../input/table.ts';
import { takePhrases, Vocabulary, wordsOf } from '../input/words.ts';
import { bracketed, lowered, NEXT_ITEM, splitClauses, withoutBrackets } from './clauses.ts';
import type { Immunity } from './creature.ts';
import { DAMAGE_TYPES, findDefenceType, FIVE_ENERGIES, WEAPON_TYPES, type DamageType } from './damage-types.ts';
import { CONDITION_WORDS, conditionsStoppedBy } from './known-effects.ts';

const MINDLESS = [...conditionsStoppedBy('mind-affecting'), 'mind-affecting'] as const;
const UNSTOPPABLE = ['paralyzed', 'asleep', 'sleep', 'stunned', 'poison'] as const;
const UNLIVING = [
  ...MINDLESS,
  ...UNSTOPPABLE,
  ...(['nonlethal', 'bleed', 'ability damage', 'ability drain', 'energy drain'] as const),
  ...(['fatigued', 'exhausted', 'diseased', 'disease', 'death', 'fortitude'] as const),
];

/**
 * The entries of `Immune` that are neither one damage type nor one condition. A kind of creature has what both editions
 * give it: undead, constructs and plants differ on criticals, so none is implied.
 */
const ENTRIES = {
  'critical hits': ['critical hits'],
  nonlethal: ['nonlethal'],
  bleed: ['bleed'],
  disease: ['diseased', 'disease'],
  poison: ['poison'],
  death: ['death'],
  sleep: ['asleep', 'sleep'],
  magic: ['magic'],
  'ability damage': ['ability damage'],
  'ability drain': ['ability drain'],
  'energy drain': ['energy drain'],
  fatigue: ['fatigued'],
  fear: [...conditionsStoppedBy('fear'), 'fear'],
  'mind-affecting': MINDLESS,
  weapons: WEAPON_TYPES,
  energy: FIVE_ENERGIES,
  amorphous: ['critical hits', 'precision'],
  'undead traits': UNLIVING,
  'construct traits': UNLIVING,
  'plant traits': [...MINDLESS, ...UNSTOPPABLE],
  'ooze traits': ['critical hits', 'precision', ...UNSTOPPABLE],
  'elemental traits': ['critical hits', 'precision', 'bleed', ...UNSTOPPABLE],
  'swarm traits': ['critical hits'],
  'incorporeal traits': ['critical hits'],
} satisfies Record<string, readonly Immunity[]>;

export function immunitiesOf(entry: keyof typeof ENTRIES): readonly Immunity[] {
  return ENTRIES[entry];
}

const kind = (name: string) => [name, `${name} immunities`];

const ENTRY_WORDS = new Vocabulary(keysOf(ENTRIES), {
  'critical hits': ['crit', 'crits', 'critical', 'criticals', 'critical hit', 'crit hit', 'crit hits'],
  nonlethal: ['subdual', 'NL'],
  bleed: ['bleeding'],
  disease: ['diseases', 'diseased'],
  poison: ['poisons'],
  sleep: ['magic sleep', 'magical sleep'],
  'ability damage': ['ability', 'ability score', 'con', 'constitution'],
  'ability drain': ['drain', 'ability score drain', 'con drain', 'constitution drain'],
  'energy drain': ['level drain', 'negative level', 'negative levels', 'neg levels'],
  'mind-affecting': ['mind-effecting', 'mind-influencing', 'mind'],
  weapons: ['weapon', 'physical'],
  'undead traits': kind('undead'),
  'construct traits': kind('construct'),
  'plant traits': kind('plant'),
  'ooze traits': kind('ooze'),
  'elemental traits': kind('elemental'),
  'swarm traits': kind('swarm'),
  'incorporeal traits': kind('incorporeal'),
});

/** Known to change nothing here, though some are close to a word that would, or hold one. */
// prettier-ignore
const INERT = new Vocabulary([
  'flanking', 'polymorph', 'charm', 'compulsion', 'gaze', 'gazes', 'cold iron',
  'cold lethargy', 'magic missile', 'slowed by electricity',
  'lightning bolt', 'energy spells', 'light sensitivity', 'light blindness', 'light aversion',
]);
const NO_SLIP =
  /^(?:magic|light|sight|gold|wood|food|spells?|holy|unholy|divine|energy|haze|maze|blood|heal|hold|panic|fey)$/;

/** Surely meant to change damage, but it is not clear which. */
const VAGUE = /^(?:all|everything|yes|true|(?:all |elemental )?damage|heat|burning|non-?magical\b.*)$/;

/** Beside another word, these only say what kind of thing that word is. */
const BROAD = /^(?:weapons?|physical|energy)$/;
const FILLER =
  /\b(?:immun(?:e|ity|ities)(?!$)|vuln(?:erab(?:le|ility|ilities))?|weak(?:ness)?|to|vs|all|damage|dmg|effects?|attacks?|based|condition)\b/g;
const HALF_AGAIN = /\+? ?50 ?%|\b150 ?%|\bx ?1[.,]5\b|\b1[.,]5 ?x\b|\bhalf again\b/g;

/** `fire (120 points)` is a spell that runs out. */
const LIMITED = /^(?:partial|\d+ (?:points|hp))/;
const ASIDE = /^(?:see\b|ex$|su$|hit points only$)/;

interface ListWords<T> {
  find(phrase: string): readonly T[] | undefined;
  guess(phrase: string): string | undefined;
}

/** An entry applies only if every word of it is known: `nonmagical fire` is not `fire`. */
function readEntry<T>(entry: string, words: ListWords<T>, notes: CellNotes): readonly T[] {
  const whole = words.find(entry);
  if (whole && !/[([]/.test(entry)) return whole;
  if (VAGUE.test(entry)) {
    notes.leftOver(entry);
    return [];
  }
  const asides = bracketed(entry).filter((aside) => !ASIDE.test(aside));
  const outside = wordsOf(withoutBrackets(entry).replace(FILLER, ' '));
  const found: T[] = [];
  const phrases: string[] = [];
  const unknown = takePhrases(outside, (phrase) => {
    if (INERT.find(phrase)) return true;
    // Beside another word, `magic` only narrows it.
    const meaning = phrase === 'magic' && outside.length > 1 ? undefined : words.find(phrase);
    if (!meaning) return false;
    if (outside.length === 1 || !BROAD.test(phrase)) found.push(...meaning);
    phrases.push(phrase);
    return true;
  });
  if (phrases.length > 0 && unknown.length === 0) {
    const isLimited = asides.some((aside) => LIMITED.test(aside) || BROAD.test(outside.join(' ')));
    if (isLimited || found.length === 0) notes.leftOver(entry);
    else for (const aside of asides) notes.leftOver(aside);
    return isLimited ? [] : found;
  }
  const doubtful = [unknown.join(' '), ...unknown, ...asides].filter((word) => word.length > 2 && !NO_SLIP.test(word));
  const meant = [...new Set([...phrases, ...doubtful])].map((word) => words.guess(word)).find(Boolean);
  if (meant) notes.nearMiss(entry, (unknown.length > 0 && words.guess(outside.join(' '))) || meant);
  return [];
}

function readList<T>(text: string, words: ListWords<T>, notes: CellNotes): Set<T> {
  return new Set(splitClauses(text, NEXT_ITEM).flatMap((entry) => readEntry(entry.text, words, notes)));
}

const TYPES: ListWords<DamageType> = {
  find(phrase) {
    const type = findDefenceType(phrase);
    return type && [type];
  },
  guess: (phrase) => findDefenceType(DAMAGE_TYPES.guess(phrase) ?? ''),
};

const IMMUNITIES: ListWords<Immunity> = {
  find(phrase) {
    const entry = ENTRY_WORDS.find(phrase);
    if (entry) return ENTRIES[entry];
    return TYPES.find(phrase) ?? (CONDITION_WORDS.find(phrase) && conditionsStoppedBy(phrase));
  },
  guess: remembered(
    (phrase) =>
      ENTRY_WORDS.find(phrase) ??
      findDefenceType(DAMAGE_TYPES.nearest(phrase) ?? '') ??
      ENTRY_WORDS.guess(phrase) ??
      TYPES.guess(phrase) ??
      CONDITION_WORDS.guess(phrase),
  ),
};

/** A line break or a plus parts entries as a comma does. */
function entries(field: string, text: string): string {
  return lowered(field, text.replace(/\n|\+(?= ?[a-z])/gi, ','));
}

/** Entries that no rule asks about, such as flanking, are passed over. */
export function parseImmunities(text: string, notes: CellNotes): Set<Immunity> {
  const written = entries('Immune', text).replace(
    /\b(energy|ability|level) ?(?:and|or|&|\/) ?(energy|ability|level) drain/,
    '$1 drain, $2 drain',
  );
  return readList(written, IMMUNITIES, notes);
}

/** Entries that are no kind of damage, such as sunlight, are passed over. */
export function parseVulnerabilities(text: string, notes: CellNotes): Set<DamageType> {
  return readList(entries('Vulnerable', text).replace(HALF_AGAIN, ''), TYPES, notes);
}
