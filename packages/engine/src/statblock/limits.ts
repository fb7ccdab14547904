import { refuse } from '../input/refusal.ts';
import type { Printed } from './printed.ts';
import { findSpellLists } from './spell-lists.ts';

/** The most that is converted at once. */
export const IMPORT_LIMITS = {
  characters: 20_000_000,
  /** Of text that is no CSV or XML file, which is copied several times on its way to being blocks. */
  pastedCharacters: 10_000_000,
  pastedPieces: 500_000,
  creatures: 30_000,
  /** Lines, cells and tags of text, each of which is held apart. */
  pieces: 1_000_000,
  /** Characters of attacks, spells, feats and defences, which take far longer to read than the rest. */
  ruleCharacters: 6_000_000,
  xmlElements: 250_000,
} as const;

export const FIELD = 'source';

function limit(count: number, most: number, what: string): void {
  if (count > most)
    refuse(FIELD, count, `at most ${most} ${what}, so convert it in parts`, {
      cause: `or more, counted in ${what}`,
      code: 'too-large',
    });
}

export function limitCreatures(count: number): void {
  limit(count, IMPORT_LIMITS.creatures, 'creatures');
}

export function limitCharacters(count: number): void {
  limit(count, IMPORT_LIMITS.characters, 'characters');
}

export function limitPasted(count: number): void {
  limit(count, IMPORT_LIMITS.pastedCharacters, 'characters of pasted text');
}

// prettier-ignore
const RULE_FIELDS = [
  'attack', 'ranged', 'specialAttacks', 'actions', 'feats', 'dr', 'resist', 'immune', 'vulnerable', 'traits',
  'qualities', 'regeneration',
] as const;

/** Gathers the creatures, so that too many rules are refused before any is read. */
export function withinRuleLimit(creatures: Iterable<Printed>): Printed[] {
  let count = 0;
  return Array.from(creatures, (printed) => {
    for (const key of RULE_FIELDS) count += printed.fields[key]?.length ?? 0;
    for (const { text } of findSpellLists(printed.fields.spells ?? '')) count += text.length;
    limit(count, IMPORT_LIMITS.ruleCharacters, 'characters of attacks, spells, feats and defences');
    return printed;
  });
}

/** Counts before the text is parted, and stops at the limit. */
function limitMatches(text: string, pattern: RegExp, most: number, what: string): void {
  if (text.length <= most) return;
  for (let count = 1; pattern.test(text); count++) limit(count, most, what);
}

/** The pattern is global, and matches what parts the text. */
export function limitPieces(text: string, separator: RegExp, most: number = IMPORT_LIMITS.pieces): void {
  limitMatches(text, separator, most, 'lines, cells and tags');
}

export function limitXml(text: string): void {
  limitMatches(text, /<(?!\/)/g, IMPORT_LIMITS.xmlElements, 'XML elements');
  limitMatches(text, /=\s*["']/g, IMPORT_LIMITS.pieces, 'XML attributes');
}
